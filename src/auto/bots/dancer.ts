import { ZONES } from "../../content/zones";
import { floorKey } from "../../ecs/components";
import type { Command } from "../../game/command";
import { predict } from "../../game/predict";
import type { PlayerView, Scene } from "../../game/view";
import { TileType } from "../../map/tile";
import type { Aims } from "./appraise";
import { INTERACT } from "./bot";
import { Careful } from "./careful";
import type { Forecast } from "./forecast";
import { rehearse, wayTo } from "./walking";

const FARTHEST_FLIGHT = 20;
/** The share of a plain exchange's cost that it will pay to get away. */
const TOLL = 1 / 8;

/**
 * Careful, but leaves every bad fight by the nearest stairs, and comes back for the first blow. A fight is bad if a
 * plain exchange would kill it: fleeing milder ones wins less often.
 */
export class Dancer extends Careful {
  /** The monsters' health when it last fled each floor. It does not flee again until it has made a dent. */
  private readonly fledFrom = new Map<string, number>();

  protected override evade(view: PlayerView, scene: Scene, odds: Forecast, aims: Aims): Command | undefined {
    const { position, health } = scene.player;
    const floor = floorKey(view.player.floor);
    if (ZONES[view.zone].kind === "overworld" || odds.damage < health.current) return undefined;
    if (this.fledFrom.get(floor) === view.kills * 1000 + woundsOf(view)) return undefined;
    const way = wayTo(scene, view.map.find(TileType.StairsDown, TileType.StairsUp, TileType.Exit));
    if (!way || way.at(position) > FARTHEST_FLIGHT) return undefined;
    const line = rehearse(scene, way, FARTHEST_FLIGHT, aims);
    const exit = predict(line.scene, INTERACT);
    if (line.over || !exit.ok || !exit.leaves || exit.dies) return undefined;
    if (health.current - exit.after.player.health.current > odds.damage * TOLL) return undefined;
    if (!line.first) this.fledFrom.set(floor, view.kills * 1000 + woundsOf(view));
    return line.first ?? INTERACT;
  }
}

function woundsOf({ monsters }: PlayerView): number {
  return monsters.reduce((sum, { health }) => sum + health.max - health.current, 0);
}
