import type { GearId, ItemId } from "../content/items";
import type { MonsterId } from "../content/monsters";
import { idsOf, type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { SAFE_GROUND } from "../content/terrain";
import type { Find, Group, ZoneRow } from "../content/zone-row";
import type { GameMap } from "../map/game-map";
import { centreOf, cheapest, contains, includes, type Point, pointsOf, type Rectangle } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import type { Stream } from "../random/stream";
import { doorwaysOf } from "./doorways";
import type { Furnisher } from "./furnish";
import { choosePost, homeOf } from "./posts";
import type { Spawns, Tier } from "./zone";

const TIERS: readonly Tier[] = [0, 1, 2];
const SET_PIECE_CHANCE = 0.2;
const AWAKE_CHANCE = 0.6;
/** A group this far short of the intensity is joined by a straggler. */
const SHORTFALL = 2;
const MOST_IN_A_ROOM = 4;

export function threatOf(kinds: readonly MonsterId[], rules: Ruleset = STANDARD_RULES): number {
  return kinds.reduce((sum, kind) => sum + rules.monsters[kind].threat, 0);
}

/** How a room's monsters wait for the player. */
export interface Stance {
  readonly guard: boolean;
  readonly awake: boolean;
  /** Room for so many, if not the usual number. */
  readonly most?: number;
  /** Taken first, in order. */
  readonly posts?: readonly Point[];
  /** They gather near these tiles in turn, which lie under holes. */
  readonly landings?: readonly Point[];
}

/** Fills a floor's rooms with terrain, monsters and things to find. */
export class Populator {
  readonly spawns: Spawns = { monsters: [], items: [] };
  private readonly used = new Set<Group>();

  constructor(
    private readonly map: GameMap,
    private readonly stream: Stream,
    private readonly zone: ZoneRow,
    private readonly furnisher: Furnisher,
    private readonly entry: Point,
    private readonly rules: Ruleset = STANDARD_RULES,
  ) {}

  /** One fight: a hand-made room, or the zone's terrain and one of its groups. */
  stock(area: Rectangle, intensity: number, setPieceChance: number = SET_PIECE_CHANCE): void {
    const { zone, stream } = this;
    const pieces = zone.setPieces.filter(
      ({ rows, group }) =>
        rows.length <= area.height &&
        rows.every((row) => row.length <= area.width) &&
        threatOf(group[0], this.rules) <= intensity &&
        !this.used.has(group),
    );
    const guard = stream.chance(zone.guarded ?? 0);
    const awake = guard || stream.chance(AWAKE_CHANCE);
    if (pieces.length > 0 && stream.chance(setPieceChance)) {
      const piece = stream.pick(pieces);
      const places = this.furnisher.stamp(area, piece.rows, piece.legend);
      this.muster(area, piece.group, intensity, { guard, awake, posts: places.monsters });
      this.leave(this.find("consumables"), places.items);
    } else {
      this.furnisher.addFeatures(area, zone.features);
      this.muster(area, this.chooseGroup(intensity, guard), intensity, { guard, awake });
    }
  }

  /** A weapon or tool is one that the hero did not start with. Draughts are dealt by name, since they decide runs. */
  find(wanted: Find): ItemId {
    const { weapons, gear, kit } = this.rules;
    if (wanted === "weapons") return this.stream.pick(idsOf(weapons).filter((id) => id !== kit.weapon));
    if (wanted !== "tools" && wanted !== "consumables") return wanted;
    const isFound = (id: GearId): boolean =>
      gear[id].charges === undefined
        ? wanted === "consumables" && id !== "draught"
        : wanted === "tools" && !gear[id].heroOnly && !kit.gear.includes(id);
    return this.stream.pick(idsOf(gear).filter(isFound));
  }

  /** Leaves an item on one of these tiles, and says whether any was free. */
  leave(kind: ItemId, tiles: readonly Point[]): boolean {
    const spot = this.freeTiles(tiles)[0];
    if (spot) this.spawns.items.push({ kind, ...spot });
    return spot !== undefined;
  }

  /** Builds a shrine or the like on one of these tiles, and says whether any was free. */
  build(terrain: TileType, tiles: readonly Point[]): boolean {
    return this.freeTiles(tiles).some((spot) => this.furnisher.place(spot, terrain));
  }

  /** The strongest groups that the intensity can pay for, each once before any twice. */
  chooseGroup(intensity: number, guards: boolean): Group {
    const all = (guards && this.zone.guards) || this.zone.groups;
    const affordable = all.filter((group) => threatOf(group[0], this.rules) <= intensity);
    const most = Math.max(...affordable.map((group) => threatOf(group[0], this.rules)));
    const strong = affordable.filter((group) => threatOf(group[0], this.rules) >= most - 1);
    const fresh = [strong, affordable].map((groups) => groups.filter((group) => !this.used.has(group)));
    return this.stream.pick(fresh.find((groups) => groups.length > 0) ?? affordable);
  }

  /** Posts a group in a room. Monsters that were drawn there already stand in for its first members. */
  muster(area: Rectangle, group: Group, intensity: number, stance: Stance): void {
    const { map, spawns, rules } = this;
    this.used.add(group);
    const drawn = spawns.monsters
      .filter((each) => contains(area, each) && !rules.monsters[each.kind].keeps && each.kind !== rules.boss)
      .map(({ kind }) => kind);
    const core = drawn.length > 0 ? [] : [...group[0]];
    const spare = intensity - threatOf([...drawn, ...core], rules);
    const stragglers = this.zone.stragglers.filter((kind) => [spare - 1, spare].includes(threatOf([kind], rules)));
    const isThin = spare >= SHORTFALL && drawn.length + core.length < 3;
    if (isThin && stragglers.length > 0) core.push(this.stream.pick(stragglers));

    const walk = map.distancesFrom(this.entry, WALKABLE);
    const doorways = doorwaysOf(map, area);
    const wayIn = cheapest(doorways, (door) => walk.at(door)) ?? centreOf(area);
    const { awake, guard, posts = [], landings = [], most = MOST_IN_A_ROOM } = stance;
    const members = TIERS.flatMap((tier) => (tier === 0 ? core : group[tier]).map((kind) => ({ kind, tier })));
    for (const [index, { kind, tier }] of members.slice(0, Math.max(0, most - drawn.length)).entries()) {
      const landing = landings[index % landings.length];
      const row = rules.monsters[kind];
      const free = this.freeTiles(pointsOf(area));
      const swims = homeOf(row) === TileType.Water;
      const open = swims
        ? free.filter((tile) => map.typeAt(tile) === TileType.Water || this.furnisher.isFreeFor(tile, TileType.Water))
        : free;
      const spot =
        posts.find((post) => includes(open, post)) ?? choosePost(row, open, { map, doorways, wayIn, landing });
      if (!spot) continue;
      if (swims) map.set(spot, TileType.Water);
      spawns.monsters.push({ kind, tier, awake, ...(guard && { guard }), ...spot });
    }
  }

  private freeTiles(tiles: readonly Point[]): Point[] {
    const { map, spawns } = this;
    const isFree = (point: Point): boolean =>
      map.is(point, SAFE_GROUND) &&
      map.typeAt(point) !== TileType.Cracked &&
      map.typeAt(point) !== TileType.Burrow &&
      !includes(spawns.monsters, point) &&
      !includes(spawns.items, point);
    return this.stream.shuffled(tiles.filter(isFree));
  }
}
