import { CONSUMABLE_IDS, type ItemId, STARTING_GEAR, STARTING_WEAPON, TOOL_IDS, WEAPON_IDS } from "../content/items";
import type { MonsterId } from "../content/monsters";
import { type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { SAFE_GROUND } from "../content/terrain";
import type { Group, ZoneRow } from "../content/zone-row";
import { cellOf } from "../map/cells";
import type { GameMap } from "../map/game-map";
import { contains, grown, includes, neighbours, type Point, pointsOf, type Rectangle } from "../map/geometry";
import { TileType, WALKABLE } from "../map/tile";
import type { Stream } from "../random/stream";
import type { Furnisher } from "./furnish";
import type { Spawns, Tier } from "./zone";

const TIERS: readonly Tier[] = [0, 1, 2];
const SET_PIECE_CHANCE = 0.3;
const AWAKE_CHANCE = 0.6;
const FINDABLE = {
  weapons: WEAPON_IDS.filter((id) => id !== STARTING_WEAPON),
  tools: TOOL_IDS.filter((id) => !STARTING_GEAR.includes(id)),
  consumables: CONSUMABLE_IDS.filter((id) => id !== "draught"),
};

export function threatOf(kinds: readonly MonsterId[], rules: Ruleset = STANDARD_RULES): number {
  return kinds.reduce((sum, kind) => sum + rules.monsters[kind].threat, 0);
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
    const pieces = this.zone.setPieces.filter(
      ({ rows, group }) =>
        rows.length <= area.height &&
        rows.every((row) => row.length <= area.width) &&
        threatOf(group[0], this.rules) <= intensity &&
        !this.used.has(group),
    );
    if (pieces.length > 0 && this.stream.chance(setPieceChance)) {
      const piece = this.stream.pick(pieces);
      const places = this.furnisher.stamp(area, piece.rows);
      this.muster(area, piece.group, intensity, places.monsters);
      this.leave(this.find("consumables"), places.items);
    } else {
      this.furnisher.addFeatures(area, this.zone.features);
      this.muster(area, this.chooseGroup(intensity), intensity, []);
    }
  }

  find(sort: keyof typeof FINDABLE): ItemId {
    return this.stream.pick<ItemId>(FINDABLE[sort]);
  }

  /** Leaves an item on one of these tiles. */
  leave(kind: ItemId, tiles: readonly Point[]): void {
    const spot = this.freeTiles(tiles)[0];
    if (spot) this.spawns.items.push({ kind, ...spot });
  }

  /** Builds a shrine or a winch on one of these tiles. */
  build(terrain: TileType, tiles: readonly Point[]): void {
    const spot = this.freeTiles(tiles)[0];
    if (spot) this.map.set(spot, terrain);
  }

  /** The strongest groups that the intensity can pay for, each once before any twice. */
  private chooseGroup(intensity: number): Group {
    const affordable = this.zone.groups.filter((group) => threatOf(group[0], this.rules) <= intensity);
    const most = Math.max(...affordable.map((group) => threatOf(group[0], this.rules)));
    const strong = affordable.filter((group) => threatOf(group[0], this.rules) >= most - 1);
    const fresh = [strong, affordable].map((groups) => groups.filter((group) => !this.used.has(group)));
    return this.stream.pick(fresh.find((groups) => groups.length > 0) ?? affordable);
  }

  private muster(area: Rectangle, group: Group, intensity: number, posts: readonly Point[]): void {
    this.used.add(group);
    const core = [...group[0]];
    for (;;) {
      const affordable = this.zone.stragglers.filter((kind) => threatOf([...core, kind], this.rules) <= intensity);
      if (affordable.length === 0) break;
      core.push(this.stream.pick(affordable));
    }
    const members = TIERS.flatMap((tier) => (tier === 0 ? core : group[tier]).map((kind) => ({ kind, tier })));
    const walk = this.map.distancesFrom(this.entry, WALKABLE);
    const doorways = pointsOf(grown(area, 1)).filter((tile) => !contains(area, tile) && this.map.is(tile, WALKABLE));
    const byDoor = new Set(doorways.flatMap((door) => neighbours(door)).map(cellOf));
    // Nobody waits just behind a door while there is room elsewhere.
    const { apart = [], exposed = [] } = Object.groupBy(this.freeTiles(pointsOf(area)), (tile) =>
      byDoor.has(cellOf(tile)) ? "exposed" : "apart",
    );
    const free = [...apart, ...exposed];
    // The front rank stands nearest to where the player comes from.
    const ranks = free.slice(0, members.length).sort((a, b) => walk.at(a) - walk.at(b));
    const spots = [...posts.filter((post) => includes(free, post)), ...ranks, ...free];
    const awake = this.stream.chance(AWAKE_CHANCE);
    for (const { kind, tier } of members) {
      const open = spots.filter((spot) => !includes(this.spawns.monsters, spot));
      const { traits = [] } = this.rules.monsters[kind];
      const home = traits.includes("aquatic") ? TileType.Water : traits.includes("skulks") ? TileType.Grass : undefined;
      const spot = open.find((point) => this.map.typeAt(point) === home) ?? open[0];
      if (!spot) return;
      if (home === TileType.Water) this.map.set(spot, home);
      this.spawns.monsters.push({ kind, tier, awake, ...spot });
    }
  }

  private freeTiles(tiles: readonly Point[]): Point[] {
    const { map, spawns } = this;
    const isFree = (point: Point): boolean =>
      map.is(point, SAFE_GROUND) &&
      map.typeAt(point) !== TileType.Cracked &&
      !includes(spawns.monsters, point) &&
      !includes(spawns.items, point);
    return this.stream.shuffled(tiles.filter(isFree));
  }
}
