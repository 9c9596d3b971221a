import { fromAbove } from "../../game/across";
import type { Command } from "../../game/command";
import { predict } from "../../game/predict";
import type { PlayerView, Scene } from "../../game/view";
import { distance, type Point } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Aims } from "./appraise";
import { INTERACT } from "./bot";
import { bestJump } from "./descent";
import { bestLoad, type Load, loadingMark, type Task } from "./loading";
import { rehearse, wayTo } from "./walking";

/** Steps that it will take in a fight to get to a chain. */
const NEAREST_CHAIN = 2;
/** What a climb must bring beyond its forecast cost: the monsters close round the hole meanwhile. */
const CLIMB_MARGIN = 2;

/** The tiles of this floor from which Enter climbs. */
export function climbsOf({ floor, rules }: Scene): Point[] {
  return [...floor.map.find(TileType.ChainFoot), ...(rules.numbers.freeClimb ? (floor.skylights ?? []) : [])];
}

/** What a bot thinks about the floors above and below: what to drop, whether to jump, and whether to climb back. */
export class Floors {
  private load: { readonly mark: string; readonly next?: Task } | undefined;
  private jump: { readonly mark: string; readonly task?: Task } | undefined;
  /** Each floor of this zone as it was last seen. */
  private seen: PlayerView[] = [];
  /** The floor that it has climbed out of, and means to go back to by a hole. */
  private returning: number | undefined;
  /** The floor above as it was when a climb came to nothing, so that it is not tried again. */
  private vainly: string | undefined;

  observe(view: PlayerView): void {
    if (this.seen.some(({ zone }) => zone !== view.zone)) this.seen = [];
    this.seen[view.depth] = view;
    if (this.returning !== view.depth + 1) this.returning = undefined;
  }

  /** The next thing to send down, if anything is worth it. */
  drop(view: PlayerView, thrift: number): Task | undefined {
    if (view.depth === view.floorCount - 1) return undefined;
    const mark = markOf(view);
    if (this.load?.mark !== mark) this.load = { mark, next: bestLoad(view, thrift).tasks[0] };
    return this.load.next;
  }

  /** The jump that is better than the stairs, or than the long way back to a fight that it has climbed out of. */
  descent(view: PlayerView): Task | undefined {
    if (view.depth === view.floorCount - 1) return undefined;
    const mark = `${markOf(view)} ${view.player.health.current}`;
    if (this.jump?.mark !== mark) this.jump = { mark, task: bestJump(view, this.returning ? -CLIMB_MARGIN : 0) };
    return this.jump.task;
  }

  /** The way out of a fight by a chain, if what was left upstairs would now pay for the trip. */
  climb(view: PlayerView, scene: Scene, aims: Aims): Command | undefined {
    const upstairs = this.seen[view.depth - 1];
    const { position, health } = scene.player;
    const chains = climbsOf(scene).filter((tile) => distance(tile, position) <= NEAREST_CHAIN);
    const way = upstairs && markOf(upstairs) !== this.vainly && wayTo(scene, chains);
    if (!way) return undefined;
    const line = rehearse(scene, way, NEAREST_CHAIN, aims);
    const exit = predict(line.scene, INTERACT);
    if (line.over || !exit.ok || !exit.arrival || exit.dies || exit.arrival.monsters.length > 0) return undefined;
    const cost = health.current - exit.after.player.health.current;
    if (this.loadFor(upstairs, exit.after, aims).gain <= cost + CLIMB_MARGIN) return undefined;
    if (!line.first) [this.returning, this.vainly] = [view.depth, markOf(upstairs)];
    return line.first ?? INTERACT;
  }

  private loadFor(upstairs: Scene, fight: Scene, { thrift }: Aims): Load {
    return bestLoad(fromAbove(upstairs, fight), thrift);
  }
}

function markOf(view: PlayerView): string {
  return `${view.zone} ${view.depth} ${loadingMark(view, view.falling.length)}`;
}
