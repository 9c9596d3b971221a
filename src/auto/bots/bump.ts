import type { ZoneId } from "../../content/zones";
import type { Command } from "../../game/command";
import type { StepResult } from "../../game/game";
import type { PlayerView } from "../../game/view";
import { DIRECTIONS } from "../../map/geometry";
import type { Stream } from "../../random/stream";
import { isDormant } from "../../systems/boss";
import type { Bot } from "./bot";
import { chooseErrand } from "./errands";
import { Memory } from "./memory";
import { slotOf } from "./tastes";
import { anyWayTo, stepAlong, wayTo } from "./walking";

const LOW_HEALTH = 8;
/** Turns of getting nowhere after which it tries the other thing: the errand for the chase, or the reverse. */
const PATIENCE = 40;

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
    if (slot >= 0) return { type: "use", slot };
    const stumble: Command = { type: "move", direction: this.stream.pick(DIRECTIONS) };
    if (!last.ok) return stumble;
    const { monsters } = this.memory.sceneOf(view);
    this.memory.expect(monsters);
    const prey = monsters.filter((monster) => !isDormant(monster)).map((monster) => monster.position);
    const round = Math.floor(this.memory.stalled / PATIENCE);
    const chase = round % 2 === 0 ? (round === 0 ? wayTo : anyWayTo)(view, prey) : undefined;
    if (chase) return stepAlong(view, chase) ?? stumble;
    const errand = chooseErrand(view, this.memory, this.dungeons);
    return (errand && (stepAlong(view, errand.way) ?? errand.deed)) ?? stumble;
  }
}
