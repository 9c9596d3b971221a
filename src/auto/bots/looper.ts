import { floorKey } from "../../ecs/components";
import type { Command } from "../../game/command";
import { predict } from "../../game/predict";
import type { PlayerView, Scene } from "../../game/view";
import type { Aims } from "./appraise";
import { INTERACT } from "./bot";
import { Careful } from "./careful";
import { bestJump, nextZone } from "./descent";
import type { Errand } from "./errands";
import { climbsOf } from "./floors";
import type { Forecast } from "./forecast";
import { rehearse, wayTo } from "./walking";

const FARTHEST_CHAIN = 4;
/** The health that it will give for a way up. */
const TOLL = 2;

/** Careful, but tries to win the fights under a chain by jumping in, striking and climbing out, over and over. */
export class Looper extends Careful {
  /** The floor and the monsters' health at each climb. It goes round again for as long as that is new. */
  private readonly left = new Set<string>();
  /** The floor that it last climbed out of. */
  private aloft: string | undefined;

  protected override evade(view: PlayerView, scene: Scene, odds: Forecast, aims: Aims): Command | undefined {
    const { position, health } = scene.player;
    const fight = `${view.zone} ${view.depth} ${odds.work}`;
    const way = !this.left.has(fight) && odds.damage > TOLL && wayTo(scene, climbsOf(scene));
    if (!way || way.at(position) > FARTHEST_CHAIN) return undefined;
    const line = rehearse(scene, way, FARTHEST_CHAIN, aims);
    const exit = predict(line.scene, INTERACT);
    if (line.over || !exit.ok || !exit.arrival || exit.dies) return undefined;
    if (health.current - exit.after.player.health.current > TOLL) return undefined;
    if (line.first) return line.first;
    this.left.add(fight);
    this.aloft = floorKey(view.player.floor);
    return INTERACT;
  }

  protected override errand(view: PlayerView): Errand | undefined {
    const isAloft = this.aloft !== undefined && this.floors?.isOver(this.aloft);
    const task = isAloft
      ? (this.floors?.build(view) ?? bestJump(view, nextZone(view, this.dungeons), -2 * TOLL))
      : undefined;
    const way = task && wayTo(view, [task.from]);
    return way ? { way, task: task.command } : super.errand(view);
  }
}
