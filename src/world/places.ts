import { type ItemId, isTool } from "../content/items";
import type { MonsterId } from "../content/monsters";
import type { PlaceRow } from "../content/place-row";
import { HEALERS_LAND, type PlaceId } from "../content/places";
import type { RelicId } from "../content/relics";
import { idsOf, type Ruleset } from "../content/ruleset";
import { type ZoneId, zonesOfKind } from "../content/zones";
import type { GameMap } from "../map/game-map";
import type { Point } from "../map/geometry";
import type { TileType } from "../map/tile";
import { Stream } from "../random/stream";
import { readTiles } from "./drawing";

export type Ware = RelicId | ItemId;

/** A place as it lies in a land. The point is where its offer is made. */
export interface PlaceSite extends Point {
  readonly id: PlaceId;
  /** On the road. */
  readonly sign: Point;
  /** It offers the first of these that the player lacks. */
  readonly wares: readonly Ware[];
  readonly taken?: true;
}

export interface PlaceCell extends Point {
  readonly terrain: TileType;
  readonly guard?: MonsterId;
}

const SECOND_PLACE_CHANCE = 0.7;

export function isFound(site: PlaceSite, map: GameMap): boolean {
  return map.isExplored(site) || map.isExplored(site.sign);
}

/** Whatever has been spent or lost, this healer's price can be paid. */
function isSureHealer({ sort, price }: PlaceRow): boolean {
  return sort === "healer" && Object.keys(price).every((part) => part === "mostHealth");
}

/** A land's places. They are dealt for the whole world at once, so that it has a fight, and no place twice. */
export function placesIn(seed: string, land: ZoneId, { places }: Ruleset): PlaceId[] {
  const stream = new Stream(seed, "places");
  const left = new Set(stream.shuffled(idsOf(places)));
  const dealt = new Map<ZoneId, PlaceId[]>(zonesOfKind("overworld").map((id) => [id, []]));
  const deal = (to: ZoneId, suits: (row: PlaceRow) => boolean = () => true): void => {
    const hand = dealt.get(to) ?? [];
    const id = [...left].find((each) => {
      const row = places[each];
      return suits(row) && (row.lands?.includes(to) ?? true) && hand.every((held) => places[held].sort !== row.sort);
    });
    if (id === undefined) return;
    left.delete(id);
    hand.push(id);
  };
  deal(HEALERS_LAND, isSureHealer);
  const embattled = stream.pick([...dealt.keys()]);
  for (const id of dealt.keys()) {
    deal(id, ({ sort }) => (id === embattled ? sort === "fight" : sort !== "healer"));
    if (id !== HEALERS_LAND && stream.chance(SECOND_PLACE_CHANCE)) deal(id);
  }
  return dealt.get(land) ?? [];
}

export function waresOf({ gain }: PlaceRow, stream: Stream, rules: Ruleset): Ware[] {
  const { kit } = rules;
  const stock: Record<NonNullable<typeof gain.ware>, Ware[]> = {
    relic: idsOf(rules.relics).filter((id) => !kit.shuns.includes(id)),
    tool: idsOf(rules.gear).filter((id) => isTool(id) && !rules.gear[id].heroOnly && !kit.gear.includes(id)),
    weapon: idsOf(rules.weapons).filter((id) => id !== kit.weapon),
  };
  return gain.ware ? stream.shuffled(stock[gain.ware]) : [];
}

/** A place's drawing, with x counted from its middle column and y from its far row. */
export function cellsOf({ rows, legend }: PlaceRow): PlaceCell[] {
  const middle = (rows[0]?.length ?? 0) >> 1;
  const filled = rows.map((row) => row.replaceAll(" ", "."));
  return readTiles(filled, { legend })
    .filter(({ x, y }) => rows[y]?.[x] !== " ")
    .map(({ x, y, terrain, holds }) => ({
      x: x - middle,
      y,
      terrain,
      guard: holds === "player" || holds === "item" ? undefined : holds,
    }));
}

export function guardsOf(row: PlaceRow): MonsterId[] {
  return row.sort === "fight" ? cellsOf(row).flatMap(({ guard }) => guard ?? []) : [];
}
