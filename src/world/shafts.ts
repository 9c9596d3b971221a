import { cheapest, distance, type Point, pointsOf } from "../map/geometry";
import { TileType } from "../map/tile";
import { isFirm, keepApproach, liesOver } from "./cellar";
import type { Draft } from "./draft";

/** A fall of two floors ends this near to a monster, or it is not worth digging. */
const NEAR_ENOUGH = 2;

/**
 * Digs a hole over a hole over a fight, where three rooms line up. It takes a hole that the middle floor has if it
 * can. Says whether there was a place.
 */
export function digShaft(top: Draft): boolean {
  const costOf = (tile: Point): number => {
    const middle = top.under(tile);
    const bottom = middle?.under(tile);
    if (!middle || !bottom || !liesOver(top, middle, tile) || !liesOver(middle, bottom, tile)) return Infinity;
    const isOpen = middle.map.typeAt(tile) === TileType.Hole;
    const steps = Math.min(...bottom.spawns.monsters.flatMap((each) => (each.tier === 0 ? distance(each, tile) : [])));
    if (steps > NEAR_ENOUGH || !bottom.canLandAt(tile) || !isFirm(bottom, tile)) return Infinity;
    if (!top.furnisher.canPut(tile, TileType.Hole) || !(isOpen || middle.furnisher.canPut(tile, TileType.Hole)))
      return Infinity;
    return Math.abs(steps - 1) + (isOpen ? 0 : 2);
  };
  const tile = cheapest(top.stream.shuffled(top.bare.rooms.flatMap(pointsOf)), costOf);
  const middle = tile && top.under(tile);
  if (!tile || !middle) return false;
  for (const floor of [top, middle]) {
    floor.map.set(tile, TileType.Hole);
    keepApproach(floor, tile);
  }
  middle.under(tile)?.furnisher.keepFirm(tile);
  return true;
}
