// The plan for a run that was begun among the three lands, before release 3.0.0.

import { SURFACE, ZONES, type ZoneId } from "../content/zones";
import { pointOf } from "../map/cells";
import { TileType } from "../map/tile";
import { dealDungeons, planLayers, zonesIn } from "../world/plan";
import type { Waymark } from "../world/zone";
import { rulesFor } from "./rules";
import { type FloorSnapshot, type RunSnapshot, TILE_ZERO } from "./snapshot";

/** The layers that are left to a run, by the minor dungeons that it has entered. */
const LAYERS_LEFT = [[2, 1, 2], [2, 1], [2]];
const ALTARS = [TileType.Altar, TileType.ClaimedAltar, TileType.DarkAltar];

/**
 * Stacks the dungeons that a run has yet to dig, under the entrances nearest to the player. No tile changes: a trail to a
 * land that was never dug leads to the first layer, an entrance to any deeper one has fallen in, and an altar still leads out.
 */
export function planTheRest(run: RunSnapshot): RunSnapshot {
  const { seed } = run.options;
  const isDug = (zone: ZoneId): boolean => run.floors.some((floor) => floor.zone === zone);
  const here = run.floors.find(({ entities }) => entities.some(({ hero }) => hero))?.zone ?? SURFACE;
  const land = ZONES[here].kind === "overworld" ? here : landOf(run, here);
  const nearestFirst = run.floors.toSorted((a, b) => Number(b.zone === land) - Number(a.zone === land));
  const minors = new Set([...nearestFirst.flatMap(({ ways }) => ways.map(({ zone }) => zone)), ...dealDungeons(seed)]);
  const deck = [...minors].filter((zone) => ZONES[zone].kind === "minor" && !isDug(zone));
  const entered = run.route.filter(({ zone }) => ZONES[zone].kind === "minor").length;
  const sizes = isDug("boss") ? [] : (LAYERS_LEFT[entered] ?? []);
  const plan = planLayers(
    seed,
    sizes.map((size) => deck.splice(0, size)),
    rulesFor(run.options, []),
  );
  const first = zonesIn(plan, 0);
  const floors = run.floors.map((floor): FloorSnapshot => {
    const onward = first.find((zone) => !floor.ways.some((way) => way.zone === zone)) ?? first[0];
    const ways = [...floor.ways, ...liftOf(run, floor)].flatMap((way): Waymark | [] => {
      if (isDug(way.zone) || first.includes(way.zone)) return way;
      return ZONES[way.zone].kind === "overworld" && onward ? { ...way, zone: onward } : [];
    });
    return ways.length + floor.ways.length > 0 ? { ...floor, ways } : floor;
  });
  return { ...run, plan, floors };
}

function landOf({ floors }: RunSnapshot, dungeon: ZoneId): ZoneId | undefined {
  return floors.find(({ zone }) => zone === dungeon)?.ways[0]?.zone;
}

function liftOf(run: RunSnapshot, { zone, tiles }: FloorSnapshot): Waymark[] {
  const cell = Math.max(...ALTARS.map((type) => tiles.indexOf(String.fromCharCode(TILE_ZERO + type))));
  const land = landOf(run, zone);
  return cell >= 0 && land ? [{ ...pointOf(cell), zone: land }] : [];
}
