// Where a site's prize goes: so that what is best for the monsters is not what is best for it.

import type { LoadId } from "../content/loads";
import type { Bounds, Prize } from "../content/set-pieces/row";
import type { Impact } from "../content/terrain";
import { contains, distance, includes, neighbours, type Point, pointsOf, same } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import { type Cellar, isFirm, keepApproach, liesOver } from "./cellar";
import type { Draft } from "./draft";
import { freeTiles } from "./populate";
import { cutVault } from "./vault";

/** Where a drop on the mark reaches it, and where one drop cannot serve both. */
const IN_HARM: Bounds = [1, 1];
const APART: Bounds = [3, 9];

export const OPENERS: Readonly<Record<Impact, LoadId>> = { weight: "boulder", fire: "brazier", water: "water butt" };

/** Where the item is to lie. One that is upstairs lies on each floor above. */
export interface Cache {
  readonly floors: readonly Draft[];
  readonly at: Point;
}

function within({ anchors: { mark } }: Cellar, [least, most]: Bounds): (tile: Point) => boolean {
  return (tile) => mark !== undefined && distance(tile, mark) >= least && distance(tile, mark) <= most;
}

function loose(cellar: Cellar, best: Impact): Cache | undefined {
  const { floor, room } = cellar;
  const [at] = best === "water" ? [] : freeTiles(floor, pointsOf(room).filter(within(cellar, IN_HARM)));
  return at && { floors: [floor], at };
}

function inCasket(cellar: Cellar, terrain: TileType, { openerBelow }: Prize, best: Impact): Cache | undefined {
  const { floor, room } = cellar;
  const { casket } = floor.rules.terrain[terrain];
  if (!casket || !cellar.isSure) return undefined;
  const takesOpener = (tile: Point): boolean =>
    cellar.canDropOn(tile) && isFirm(floor, tile) && floor.map.typeAt(tile) !== TileType.Water;
  const spots = pointsOf(room).filter(within(cellar, casket.ruinedBy === best ? IN_HARM : APART));
  for (const at of floor.stream.shuffled(spots)) {
    const landing = floor.furnisher.canPut(at, terrain) ? neighbours(at).find(takesOpener) : undefined;
    if (!landing) continue;
    floor.map.set(at, terrain);
    floor.furnisher.reserve(landing);
    cellar.keepForPrize(landing);
    const opener = floor.rules.loads[OPENERS[casket.opensTo]].terrain;
    const isStocked = !openerBelow || cellar.place([{ lay: opener, near: { view: [2, 4], mark: [2, 9] } }]);
    return keepApproach(floor, at) && isStocked ? { floors: [floor], at } : undefined;
  }
  return undefined;
}

/** With a plate to open it, it may be anywhere. Without, there is a crack over it. */
function inVault(cellar: Cellar): Cache | undefined {
  const { floor, room, uppers, anchors } = cellar;
  const canCrack = (tile: Point): boolean =>
    uppers.every((upper) => liesOver(upper, floor, tile) && upper.furnisher.canPut(tile, TileType.Hole));
  // One plate opens every gate on its floor.
  if (!cellar.isSure || floor.vaults.length > 0) return undefined;
  const vault = cutVault(floor, room, (area) => anchors.prize !== undefined || pointsOf(area).some(canCrack));
  if (!vault) return undefined;
  const tiles = floor.stream.shuffled(pointsOf(vault));
  const crack = anchors.prize ? undefined : tiles.find(canCrack);
  if (crack) {
    for (const { map } of uppers) map.set(crack, TileType.Cracked);
    cellar.keepToDropOn(crack);
  }
  const at = tiles.find((tile) => !crack || !same(tile, crack));
  return at && { floors: [floor], at };
}

function inAttic(cellar: Cellar): Cache | undefined {
  const { floor, room } = cellar;
  const [upper, other] = floor.above;
  if (!upper || other || upper.vaults.length > 0) return undefined;
  const takesFoot = (tile: Point): boolean =>
    contains(room, tile) && upper.under(tile) === floor && floor.furnisher.isFreeFor(tile, TileType.ChainFoot);
  const lofts = new Set(cellar.covered.flatMap((tile) => upper.roomAt(tile) ?? []));
  for (const loft of lofts) {
    const vault = cutVault(upper, loft, (area) => pointsOf(area).some(takesFoot));
    if (!vault) continue;
    const isByGate = (tile: Point): boolean =>
      neighbours(tile).some((side) => upper.map.typeAt(side) === TileType.BoltedGate);
    const chain = pointsOf(vault).find((tile) => takesFoot(tile) && !isByGate(tile));
    const at = pointsOf(vault).find((tile) => chain && !same(tile, chain) && !isByGate(tile));
    if (!chain || !at) return undefined;
    upper.map.set(chain, TileType.Chain);
    floor.map.set(chain, TileType.ChainFoot);
    return { floors: [upper], at };
  }
  return undefined;
}

function ringed({ uppers, anchors: { prize: at } }: Cellar): Cache | undefined {
  if (!at) return undefined;
  const ring = (upper: Draft): boolean => {
    const { map, furnisher } = upper;
    // Something solid stands in for the prize, or the last spikes would be refused for shutting it in.
    if (includes(upper.spawns.items, at) || !furnisher.put(at, TileType.Pillar)) return false;
    const isOpen = (side: Point): boolean => map.is(side, WALKABLE) && map.typeAt(side) !== TileType.Spikes;
    // A corner is spiked only once a side beside it has been.
    for (const side of [...neighbours(at), ...neighbours(at)]) if (isOpen(side)) furnisher.put(side, TileType.Spikes);
    map.set(at, TileType.Floor);
    return !neighbours(at).some(isOpen);
  };
  return uppers.every(ring) ? { floors: uppers, at } : undefined;
}

/** Builds what keeps a prize, and says where the item goes. It may leave a mess behind if it fails. */
export function keepPrize(cellar: Cellar, prize: Prize, best: Impact): Cache | undefined {
  if (!cellar.place(prize.ground)) return undefined;
  switch (prize.kept) {
    case "vault":
      return inVault(cellar);
    case "attic":
      return inAttic(cellar);
    case "ringed":
      return ringed(cellar);
    case TileType.Floor:
      return loose(cellar, best);
    default:
      return inCasket(cellar, prize.kept, prize, best);
  }
}
