import { surfaceOf, ZONES, type ZoneId, zonesOfKind } from "../content/zones";
import type { Place } from "../game/snapshot";
import type { PlayerView } from "../game/view";
import type { Point } from "../map/geometry";
import { TileType } from "../map/tile";
import { inArena } from "../world/zone";

function waysTo(view: PlayerView, leadsOn: (zone: ZoneId) => boolean): Point[] {
  return view.floor.ways.filter((way) => leadsOn(way.zone));
}

/** The trail that leads east (1) or west (-1), if it has been found. */
function trail(view: PlayerView, side: number): Point[] {
  const row = zonesOfKind("overworld");
  return waysTo(view, (zone) => zone === row[row.indexOf(view.zone) + side]);
}

function lifts(view: PlayerView): Point[] {
  return view.map.find(TileType.ClaimedAltar, TileType.DarkAltar);
}

/** The known tiles that lead deeper: stairs, else the altar or arena; outdoors, an entrance still worth taking. */
export function waysDown(view: PlayerView): Point[] {
  const { seals } = view.player.hero;
  if (ZONES[view.zone].kind !== "overworld") {
    const ways = view.map.find(TileType.StairsDown, TileType.Altar);
    return inArena(view.floor, view.player.position) ? ways : [...ways, ...view.map.find(TileType.Threshold)];
  }
  const wanted = seals.length < view.rules.numbers.sealsNeeded ? "minor" : "boss";
  const entrances = waysTo(view, (zone) => ZONES[zone].kind === wanted && !seals.includes(zone));
  return entrances.length > 0 ? entrances : trail(view, 1);
}

/** The known tiles that lead up or out; outdoors, the trail back west. */
export function waysUp(view: PlayerView): Point[] {
  if (ZONES[view.zone].kind === "overworld") return trail(view, -1);
  const ways = [...view.map.find(TileType.StairsUp, TileType.Exit), ...lifts(view)];
  return ways.length > 0 ? ways : view.map.find(TileType.ChainFoot);
}

/** The known tiles on this floor from which Enter leads toward another floor. */
export function waysToward(view: PlayerView, { zone, depth }: Place): Point[] {
  if (zone === view.zone) return view.map.find(depth > view.depth ? TileType.StairsDown : TileType.StairsUp);
  if (ZONES[view.zone].kind !== "overworld") return lifts(view).length > 0 ? lifts(view) : waysUp(view);
  if (surfaceOf(zone) === view.zone) return waysTo(view, (to) => to === zone);
  const row = zonesOfKind("overworld");
  return trail(view, Math.sign(row.indexOf(surfaceOf(zone)) - row.indexOf(view.zone)));
}
