import type { ZoneId } from "../../content/zones";
import type { Command } from "../../game/command";
import type { StepResult } from "../../game/game";
import { predict } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { DIRECTIONS } from "../../map/geometry";
import type { Stream } from "../../random/stream";
import type { Bot } from "./bot";
import { chaseOrErrand } from "./chasing";
import { Memory } from "./memory";
import { slotOf } from "./tastes";

const LOW_HEALTH = 8;

/** A naive player: explores, takes what it finds, drinks when low, and walks into every monster. */
export class Bump implements Bot {
  private readonly memory = new Memory();

  constructor(
    private readonly dungeons: readonly ZoneId[],
    private readonly stream: Stream,
  ) {}

  next(view: PlayerView, last: StepResult): Command {
    this.memory.observe(view, last);
    const { hero, health } = view.player;
    const slot = Math.max(slotOf(hero, "heartroot"), health.current <= LOW_HEALTH ? slotOf(hero, "draught") : -1);
    if (slot >= 0 && predict(view, { type: "use", slot }).ok) return { type: "use", slot };
    const stumble: Command = { type: "move", direction: this.stream.pick(DIRECTIONS) };
    return (last.ok && chaseOrErrand(view, this.memory, this.dungeons)) || stumble;
  }
}
