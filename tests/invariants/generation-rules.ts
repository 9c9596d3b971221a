import { MONSTER_IDS, MONSTERS } from "../../src/content/monsters";
import { RULES } from "../../src/content/rules";
import { TERRAIN } from "../../src/content/terrain";
import { ZONES, type ZoneId } from "../../src/content/zones";
import { type Point, pointsOf } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import type { DugFloor, MonsterSpawn, Room } from "../../src/world/zone";
import { EIGHT_WAYS, FOUR_WAYS, HEIGHT, indexOf, safe, stepsFrom, WIDTH, walkable } from "../support/walking";

export interface Site {
  readonly zone: ZoneId;
  readonly floor: DugFloor;
  /** In its own zone. */
  readonly above: DugFloor | undefined;
  readonly below: DugFloor | undefined;
  /** In any zone: the floors that lie over it, and the one under a tile. */
  readonly over: readonly Site[];
  under(point: Point): Site | undefined;
}

type Rules = Readonly<Record<string, (site: Site) => boolean>>;

const inside = (room: Room | undefined, { x, y }: Point): boolean =>
  room !== undefined && x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height;
const centre = (room: Room): Point => ({
  x: room.x + Math.floor(room.width / 2),
  y: room.y + Math.floor(room.height / 2),
});
const around = ({ x, y }: Point): Point[] =>
  [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })));
const isOnly = (found: readonly Point[], wanted: Point | undefined): boolean =>
  found.map(indexOf).join() === (wanted ? `${indexOf(wanted)}` : "");
const distinct = (points: readonly Point[]): boolean => new Set(points.map(indexOf)).size === points.length;
const inVault = ({ vaults = [] }: DugFloor, point: Point): boolean => vaults.some((vault) => inside(vault, point));
const pointAt = (cell: number): Point => ({ x: cell % WIDTH, y: Math.floor(cell / WIDTH) });
const isMaster = ({ kind }: MonsterSpawn): boolean =>
  MONSTERS[kind].boss === true || MONSTERS[kind].keeps !== undefined;
const onBorder = (cell: number): boolean =>
  cell < WIDTH || cell >= WIDTH * (HEIGHT - 1) || cell % WIDTH === 0 || cell % WIDTH === WIDTH - 1;

const { StairsDown, StairsUp, Exit, Altar, Shrine, Reliquary, Entrance, Wayside, Sign, Hole } = TileType;
const { Chain, ChainFoot, Cracked, Water, Oil, Prop, BoltedGate, Plate, Spikes, Burrow } = TileType;
const { Brazier, Grass } = TileType;

/** Rock that the outer rock does not touch has a way all round it. */
function hasLoop({ floor: { map } }: Site): boolean {
  const rock = stepsFrom(map, { x: 0, y: 0 }, EIGHT_WAYS, (type) => type === TileType.Wall);
  return map.tiles.some((type, cell) => type === TileType.Wall && rock[cell] === -1);
}

const EVERY_FLOOR: Rules = {
  "is 56x18, closed all round and unexplored": ({ floor: { map } }) =>
    map.tiles.length === WIDTH * HEIGHT &&
    map.tiles.every((type, cell) => type !== TileType.Unknown && !(onBorder(cell) && walkable(type))) &&
    !map.explored.includes(1),
  "can be walked all over with the four straight moves, but for its vaults": ({ floor }) => {
    const steps = stepsFrom(floor.map, floor.entry, FOUR_WAYS, walkable);
    return floor.map.tiles.every(
      (type, cell) => !walkable(type) || (steps[cell] === -1) === inVault(floor, pointAt(cell)),
    );
  },
  "has a safe way to all that matters": ({ floor, under }) => {
    const { map, entry } = floor;
    // A prize on a prop is ringed with spikes, and is had by bringing it down.
    const items = floor.items.filter(
      (item) =>
        under(item)?.floor.map.typeAt(item) !== Prop || !around(item).some((tile) => map.typeAt(tile) === Spikes),
    );
    const extras = [...items, ...floor.monsters, ...map.find(ChainFoot, Plate)].filter((each) => !inVault(floor, each));
    const steps = stepsFrom(map, entry, FOUR_WAYS, safe);
    const goals = [...map.find(StairsDown, Altar, Shrine, Reliquary, Entrance, Wayside, Sign), ...extras];
    const isReached = (tile: Point) => steps[indexOf(tile)] !== -1;
    // What is in a casket is reached once that has gone.
    return goals.every((goal) => (TERRAIN[map.typeAt(goal)].casket ? around(goal).some(isReached) : isReached(goal)));
  },
  "gives each monster and item a tile of its own, off the stairs and other fixtures": ({ floor }) => {
    const fixtures = floor.map.find(StairsDown, StairsUp, Exit, Altar, Shrine, Reliquary, Entrance, Wayside, Sign);
    return distinct([...floor.monsters, ...floor.items, ...fixtures, ...floor.map.find(ChainFoot, Plate, Burrow)]);
  },
  "has holes and cracks only over safe ground in a room or vault, or over the next hole of a shaft": ({
    floor,
    under,
  }) =>
    floor.map.find(Hole, Chain, Cracked).every((hole) => {
      const lower = under(hole)?.floor;
      const type = lower?.map.typeAt(hole);
      return (
        lower !== undefined &&
        [...lower.rooms, ...(lower.vaults ?? [])].some((room) => inside(room, hole)) &&
        (safe(type) || type === Hole) &&
        ![StairsUp, StairsDown, Exit, Entrance, Altar, Shrine, Cracked].includes(type)
      );
    }),
};

const EVERY_DUNGEON_FLOOR: Rules = {
  "has monsters, of tiers 0 to 3": ({ floor: { monsters } }) =>
    monsters.some(({ tier }) => tier === 0) && monsters.every(({ tier }) => [0, 1, 2, 3].includes(tier)),
  "has its way in in its first room: the way out at the top, stairs below": ({ floor }) =>
    inside(floor.rooms[0], floor.entry) &&
    isOnly(floor.map.find(Exit), floor.depth === 0 ? floor.entry : undefined) &&
    isOnly(floor.map.find(StairsUp), floor.depth > 0 ? floor.entry : undefined) &&
    isOnly(floor.map.find(StairsUp), floor.stairsUp),
  "has its goal in its last room: stairs, or at the bottom the altar or an arena": ({ floor, below }) => {
    const { map, rooms, stairsDown, arena } = floor;
    return (
      (stairsDown !== undefined) === (below !== undefined) &&
      isOnly(map.find(StairsDown), stairsDown) &&
      map.find(Altar).length === (below || arena ? 0 : 1) &&
      map.find(StairsDown, Altar, Entrance).every((goal) => inside(rooms.at(-1), goal))
    );
  },
  "has the boss in the highest arena, and the dungeon's keeper by the altar": ({ zone, floor, above }) => {
    const masters = floor.monsters.filter(isMaster);
    const keepers = floor.map.find(Altar).flatMap(() => MONSTER_IDS.filter((id) => MONSTERS[id].keeps === zone));
    const wanted = floor.arena && !above?.arena ? MONSTER_IDS.filter((id) => MONSTERS[id].boss) : keepers;
    return (
      masters.length === Math.min(1, wanted.length) &&
      masters.every((master) => wanted.includes(master.kind) && master.tier === 0 && inside(floor.rooms.at(-1), master))
    );
  },
  "has space for a keeper's fight": ({ floor: { map, rooms } }) =>
    map.find(Altar).length === 0 || rooms.slice(-1).every(({ width, height }) => width >= 7 && height >= 5),
  "has the Brock's three burrows, with grass and a brazier": ({ zone, floor: { map, rooms } }) => {
    const count = (type: TileType): number => map.find(type).filter((tile) => inside(rooms.at(-1), tile)).length;
    return zone !== "warren" || count(Altar) === 0 || (count(Burrow) === 3 && count(Grass) > 0 && count(Brazier) > 0);
  },
  "starts the Naiad ashore, by a pool": ({ floor: { map, rooms, monsters } }) =>
    monsters
      .filter(({ kind }) => kind === "naiad")
      .every((naiad) => map.typeAt(naiad) !== Water && map.find(Water).some((tile) => inside(rooms.at(-1), tile))),
  "has a foot under each chain, and a chain over each foot": ({ floor, over }) => {
    const chains = over.flatMap((upper) => upper.floor.map.find(Chain).filter((at) => upper.under(at).floor === floor));
    return Bun.deepEquals(new Set(floor.map.find(ChainFoot).map(indexOf)), new Set(chains.map(indexOf)));
  },
  "has a way down beside its altar to each zone beneath": ({ floor: { map, ways, beneath = [] } }) =>
    map.find(Entrance).length === beneath.length &&
    beneath.every(({ zone }) =>
      ways.some(
        (way) =>
          way.zone === zone && map.typeAt(way) === Entrance && around(way).some((tile) => map.typeAt(tile) === Altar),
      ),
    ),
  "has a hole over a fight in each zone beneath": ({ floor, under }) =>
    (floor.beneath ?? []).every(({ zone }) =>
      floor.map.find(Hole, Chain).some((hole) => {
        const lower = under(hole);
        const room = lower.floor.rooms.find((each) => inside(each, hole));
        return lower.zone === zone && lower.floor.monsters.some((each) => each.tier === 0 && inside(room, each));
      }),
    ),
  "has its keeper's room under a room of each floor above": ({ floor, over }) =>
    floor.map.find(Altar).length === 0 ||
    over.every((upper) =>
      pointsOf(floor.rooms.at(-1)).some(
        (at) => upper.under(at)?.floor === floor && upper.floor.rooms.some((room) => inside(room, at)),
      ),
    ),
  "has its places outside its rooms": ({ floor: { map, rooms, places = [] } }) =>
    map.find(Wayside).length === places.length &&
    places.every((site) => map.typeAt(site) === Wayside && !rooms.some((room) => inside(room, site))),
  "has a chain near each prop": ({ floor: { map } }) =>
    map
      .find(Prop)
      .every((prop) => map.find(ChainFoot).some(({ x, y }) => Math.abs(x - prop.x) <= 3 && Math.abs(y - prop.y) <= 3)),
  "has no pool touching a hole": ({ floor: { map } }) =>
    map.find(Hole, Chain).every((hole) => around(hole).every((tile) => ![Water, Oil].includes(map.typeAt(tile)))),
  "has vaults that can be entered and left, outside its rooms": ({ floor, over }) =>
    (floor.vaults ?? []).every((vault) => {
      const { map, entry, rooms } = floor;
      const steps = stepsFrom(map, entry, FOUR_WAYS, (type) => safe(type) || type === BoltedGate || type === Chain);
      const tiles = pointsOf(vault);
      const isEntered = (tile: Point) =>
        map.typeAt(tile) === Chain || over.some((upper) => upper.floor.map.typeAt(tile) === Cracked);
      return (
        tiles.every((tile) => steps[indexOf(tile)] !== -1 && !rooms.some((room) => inside(room, tile))) &&
        (tiles.some(isEntered) || map.find(Plate).length > 0)
      );
    }),
  "has the farthest room last": ({ floor: { map, rooms, entry } }) => {
    const steps = stepsFrom(map, entry, EIGHT_WAYS, walkable);
    const walks = rooms.map((room) => steps[indexOf(centre(room))] ?? -1);
    return !walks.includes(-1) && walks.slice(0, -1).every((walk) => walk < (walks.at(-1) ?? 0));
  },
  "keeps its stairs away from doorways": ({ floor: { map, rooms } }) =>
    map
      .find(StairsDown, StairsUp, Exit, Entrance)
      .every((stairs) => rooms.some((room) => around(stairs).every((tile) => inside(room, tile)))),
  "has rooms that do not overlap": ({ floor: { rooms } }) =>
    rooms.every((a) =>
      rooms.every(
        (b) => a === b || a.x + a.width < b.x || b.x + b.width < a.x || a.y + a.height < b.y || b.y + b.height < a.y,
      ),
    ),
  "has a loop if it has five rooms": (site) => site.floor.rooms.length < 5 || hasLoop(site),
  "has no monster in its first room, one to five in a plain one, and six at most with a keeper or boss": ({ floor }) =>
    floor.rooms.every((room, index) => {
      const here = floor.monsters.filter((each) => inside(room, each));
      if (index === 0) return here.length === 0;
      if (room === floor.arena?.room || here.some(isMaster)) return here.length <= 6;
      return here.some(({ tier }) => tier === 0) && here.length <= 5;
    }),
  "spends its intensity on each room's monsters, unless it has sites": ({
    floor: { rooms, monsters, intensity, setPieces },
  }) =>
    setPieces !== undefined ||
    rooms.slice(1, -1).every((room) => {
      const core = monsters.filter((each) => each.tier === 0 && inside(room, each));
      const threat = core.reduce((sum, { kind }) => sum + MONSTERS[kind].threat, 0);
      return threat <= intensity && threat >= intensity / 2;
    }),
  "has enough relics at its altar for a choice of three, whatever the player holds": ({ floor }) =>
    floor.map.find(Altar).length === 0 || new Set(floor.relics).size >= 3 + RULES.sealsNeeded - 1,
  "lets nothing into the arena but by its door, and has it under the one above": ({ zone, floor, above, below }) => {
    const { map, arena, entry, rooms } = floor;
    if (!arena)
      return ZONES[zone].kind !== "boss" || (!above && below?.arena !== undefined && below.stairsDown !== undefined);
    if (above?.arena && !Bun.deepEquals(above.arena.room, arena.room)) return false;
    const steps = stepsFrom(
      map,
      entry,
      EIGHT_WAYS,
      (type, cell) => type !== TileType.Wall && cell !== indexOf(arena.door),
    );
    return (
      arena.room === rooms.at(-1) &&
      map.typeAt(arena.door) === TileType.Threshold &&
      steps[indexOf(centre(arena.room))] === -1
    );
  },
};

/** The names of the rules that a floor breaks. */
export function brokenBy(site: Site): string[] {
  const rules = ZONES[site.zone].kind === "overworld" ? EVERY_FLOOR : { ...EVERY_FLOOR, ...EVERY_DUNGEON_FLOOR };
  return Object.entries(rules).flatMap(([name, holds]) => (holds(site) ? [] : name));
}
