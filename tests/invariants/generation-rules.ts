import { MONSTERS } from "../../src/content/monsters";
import { RULES } from "../../src/content/rules";
import { ZONES, type ZoneId } from "../../src/content/zones";
import type { Point } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import type { DugFloor, Room } from "../../src/world/zone";
import { EIGHT_WAYS, FOUR_WAYS, HEIGHT, indexOf, safe, stepsFrom, WIDTH, walkable } from "../support/walking";

export interface Site {
  readonly zone: ZoneId;
  readonly floor: DugFloor;
  readonly isBottom: boolean;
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
const holdsBoss = ({ zone, isBottom }: Site): boolean => isBottom && ZONES[zone].kind === "boss";
const onBorder = (cell: number): boolean =>
  cell < WIDTH || cell >= WIDTH * (HEIGHT - 1) || cell % WIDTH === 0 || cell % WIDTH === WIDTH - 1;

const { StairsDown, StairsUp, Exit, Altar, Shrine, Winch, Entrance, Gate, Trail, Sign, Hole } = TileType;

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
  "can be walked all over with the four straight moves": ({ floor: { map, entry } }) => {
    const steps = stepsFrom(map, entry, FOUR_WAYS, walkable);
    return map.tiles.every((type, cell) => !walkable(type) || steps[cell] !== -1);
  },
  "has a safe way to all that matters": ({ floor: { map, entry, items, monsters } }) => {
    const steps = stepsFrom(map, entry, FOUR_WAYS, safe);
    const goals = [...map.find(StairsDown, Altar, Shrine, Winch, Entrance, Gate, Trail, Sign), ...items, ...monsters];
    return goals.every((goal) => steps[indexOf(goal)] !== -1);
  },
  "gives each monster and item a tile of its own, off the stairs and other fixtures": ({ floor }) => {
    const fixtures = floor.map.find(StairsDown, StairsUp, Exit, Altar, Shrine, Winch, Entrance, Gate, Trail, Sign);
    return distinct([...floor.monsters, ...floor.items, ...fixtures]);
  },
  "has holes only over another floor": ({ floor, isBottom }) => !isBottom || floor.map.find(Hole).length === 0,
};

const EVERY_DUNGEON_FLOOR: Rules = {
  "has monsters, of tiers 0 to 2": ({ floor: { monsters } }) =>
    monsters.some(({ tier }) => tier === 0) && monsters.every(({ tier }) => [0, 1, 2].includes(tier)),
  "has its way in in its first room: the way out at the top, stairs below": ({ floor }) =>
    inside(floor.rooms[0], floor.entry) &&
    isOnly(floor.map.find(Exit), floor.depth === 0 ? floor.entry : undefined) &&
    isOnly(floor.map.find(StairsUp), floor.depth > 0 ? floor.entry : undefined) &&
    isOnly(floor.map.find(StairsUp), floor.stairsUp),
  "has one goal, in its last room: stairs, or at the bottom the altar or the boss": (site) => {
    const { map, rooms, monsters, stairsDown } = site.floor;
    const bosses = monsters.filter(({ kind }) => kind === "boss");
    const goals = [...map.find(StairsDown, Altar), ...bosses];
    const wanted = holdsBoss(site) ? bosses : map.find(site.isBottom ? Altar : StairsDown);
    return (
      isOnly(goals, wanted[0]) &&
      wanted.length === 1 &&
      isOnly(map.find(StairsDown), stairsDown) &&
      goals.every((goal) => inside(rooms.at(-1), goal))
    );
  },
  "has the farthest room last": ({ floor: { map, rooms, entry } }) => {
    const steps = stepsFrom(map, entry, EIGHT_WAYS, walkable);
    const walks = rooms.map((room) => steps[indexOf(centre(room))] ?? -1);
    return !walks.includes(-1) && walks.slice(0, -1).every((walk) => walk < (walks.at(-1) ?? 0));
  },
  "keeps its stairs away from doorways": ({ floor: { map, rooms } }) =>
    map
      .find(StairsDown, StairsUp, Exit)
      .every((stairs) => rooms.some((room) => around(stairs).every((tile) => inside(room, tile)))),
  "has rooms that do not overlap": ({ floor: { rooms } }) =>
    rooms.every((a) =>
      rooms.every(
        (b) => a === b || a.x + a.width < b.x || b.x + b.width < a.x || a.y + a.height < b.y || b.y + b.height < a.y,
      ),
    ),
  "has a loop if it has five rooms": (site) => site.floor.rooms.length < 5 || hasLoop(site),
  "has no monster in its first room, and some in each other": ({ floor: { rooms, monsters } }) =>
    rooms.every((room, index) => monsters.some((each) => each.tier === 0 && inside(room, each)) === index > 0) &&
    !monsters.some((each) => inside(rooms[0], each)),
  "spends its intensity on each room's monsters": ({ floor: { rooms, monsters, intensity } }) =>
    rooms.slice(1, -1).every((room) => {
      const core = monsters.filter((each) => each.tier === 0 && inside(room, each));
      const threat = core.reduce((sum, { kind }) => sum + MONSTERS[kind].threat, 0);
      return threat <= intensity && threat >= intensity / 2;
    }),
  "has enough relics at its altar for a choice of three, whatever the player holds": ({ floor }) =>
    floor.map.find(Altar).length === 0 || new Set(floor.relics).size >= 3 + RULES.sealsNeeded - 1,
  "lets nothing into the arena but by its door": (site) => {
    const { map, arena, entry, rooms } = site.floor;
    if (!arena) return !holdsBoss(site);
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
