import { RELIC_IDS } from "../../content/relics";
import { RULES } from "../../content/rules";
import type { Command } from "../../game/command";
import type { PlayerView } from "../../game/view";
import { DIRECTIONS, toward } from "../../map/geometry";
import type { Stream } from "../../random/stream";
import { type Bot, INTERACT, WAIT } from "./bot";

/** Gives every kind of command, sensible or not, to find what the rules cannot take. */
export class Random implements Bot {
  private heading = 0;

  constructor(private readonly stream: Stream) {}

  next({ player, offer, rigging }: PlayerView): Command {
    const { stream } = this;
    const direction = stream.pick(DIRECTIONS);
    const slot = stream.between(0, RULES.packSlots);
    if (stream.chance(0.5)) {
      // It tends to keep going, or it would never get far from where it began.
      if (stream.chance(0.3)) this.heading = DIRECTIONS.indexOf(direction);
      return { type: "move", direction: DIRECTIONS[this.heading] ?? direction };
    }
    const target = toward(player.position, direction, stream.between(0, 6));
    return stream.pick<Command>([
      WAIT,
      INTERACT,
      INTERACT,
      INTERACT,
      { type: "shove", direction },
      { type: "jump", direction },
      { type: "use", slot },
      { type: "use", slot, target },
      { type: "drop", slot },
      { type: stream.pick(["lift", "put", "hang", "wedge"] as const), direction },
      { type: player.hero.load ? "put" : "lift", direction },
      { type: "throw", target },
      { type: "pull", target: rigging[0]?.position ?? target },
      { type: "undo" },
      { type: "claim", relic: stream.pick(offer.length > 0 ? offer : RELIC_IDS) },
    ]);
  }
}
