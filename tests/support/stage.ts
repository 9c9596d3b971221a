import type { GearId, ItemId, WeaponId } from "../../src/content/items";
import type { MonsterId } from "../../src/content/monsters";
import { RELIC_IDS, type RelicId } from "../../src/content/relics";
import { RULES } from "../../src/content/rules";
import { patched, type RulesPatch, STANDARD_RULES } from "../../src/content/ruleset";
import type { ZoneId } from "../../src/content/zones";
import { World } from "../../src/ecs/world";
import { Game } from "../../src/game/game";
import { spawnPlayer } from "../../src/game/settle";
import { snapshotFloor } from "../../src/game/snapshot";
import { MAP_WIDTH } from "../../src/map/cells";
import type { Direction, Rectangle } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import type { Components, Slot } from "../../src/systems/components";
import { runFog } from "../../src/systems/fog";
import { freshCount } from "../../src/systems/pack";
import { lettered } from "../../src/systems/pack-letters";
import { spawnMonster } from "../../src/systems/spawn";
import { type PlayedFloor, Stage } from "../../src/systems/stage";
import type { DrawingKey } from "../../src/world/drawing";
import { partUnder } from "../../src/world/zone";
import { type Drawing, readDrawing } from "./drawing";
import { Staged } from "./staged";

export interface StageOptions extends DrawingKey {
  /** The Barrow if not given. */
  readonly zone?: ZoneId;
  /** The floor below, drawn; `false` makes this the bottom floor. An empty room if not given. */
  readonly below?: string | false;
  /** The one floor of each zone that lies under the bottom floor, from west to east, and the column that divides two. */
  readonly beneath?: Partial<Record<ZoneId, string>>;
  readonly divide?: number;
  /** What each `*` is, in reading order. */
  readonly items?: readonly ItemId[];
  readonly weapon?: WeaponId;
  /** Empty if not given. */
  readonly pack?: readonly (GearId | Slot)[];
  readonly relics?: readonly RelicId[];
  readonly seals?: readonly ZoneId[];
  /** The player's health, and its most. */
  readonly health?: number;
  readonly maxHealth?: number;
  /** The health that monsters of a kind have left. */
  readonly healthOf?: Partial<Record<MonsterId, number>>;
  /** Monsters are awake, except these and a boss behind an arena door. */
  readonly asleep?: true | readonly MonsterId[];
  readonly facing?: Direction;
  /** Rows to play by, besides the standard ones. */
  readonly patches?: readonly RulesPatch[];
  /** Of the floor below. */
  readonly vaults?: readonly Rectangle[];
  /** The parts of the top floor that have a room beneath; all of it if not given. */
  readonly hollows?: readonly Rectangle[];
  /** Monsters of these kinds hold their posts. */
  readonly guards?: readonly MonsterId[];
  /** Of the top floor. The first has been entered. If not given, all of the drawing is one room. */
  readonly rooms?: readonly Rectangle[];
  readonly roomsBelow?: readonly Rectangle[];
}

const EMPTY_ROOM = `
  ################
  #..............#
  #..............#
  #..............#
  #............<.#
  #..............#
  ################`;

function floorFrom(drawing: Drawing, depth: number, given?: readonly Rectangle[]): PlayedFloor {
  const { map, width, height } = drawing;
  const [stairsDown, stairsUp, exit, door] = [
    TileType.StairsDown,
    TileType.StairsUp,
    TileType.Exit,
    TileType.Threshold,
  ].map((type) => map.find(type)[0]);
  const room = (x: number, end: number): Rectangle => ({ x, y: 1, width: end - x, height: height - 2 });
  // All that lies east of an arena door is the arena.
  const arena = door && { door, room: room(door.x + 1, width - 1) };
  return {
    map,
    depth,
    rooms: given ?? (arena ? [room(1, arena.door.x), arena.room] : [room(1, width - 1)]),
    entry: stairsUp ?? exit ?? drawing.player ?? { x: 1, y: 1 },
    ...(stairsDown && { stairsDown }),
    ...(stairsUp && { stairsUp }),
    ...(arena && { arena }),
    intensity: 1,
    ways: [],
    signs: map.find(TileType.Sign).map((sign) => ({ ...sign, zone: "barrow" })),
    relics: RELIC_IDS.slice(0, 5),
    clock: 0,
    patches: map.find(TileType.Fire, TileType.Gas).map((at) => ({ ...at, born: -1, leaves: TileType.Floor })),
    roomsEntered: depth === 0 ? [0] : [],
    sightings: [],
  };
}

/**
 * A real game on a little map: terrain and monsters by their signs or its `legend`, `@` the player and `*` an item.
 * The drawing's top left corner is (0, 0).
 */
export function stage(picture: string, options: StageOptions = {}): Staged {
  const { zone = "barrow", below = EMPTY_ROOM, asleep = [], facing = "west" } = options;
  const rules = patched(STANDARD_RULES, ...(options.patches ?? []));
  const items = [...(options.items ?? [])];
  const drawings = [picture, ...(below ? [below] : [])].map((each) => readDrawing(each, options, items));
  const world = new World<Components>();
  const entitiesOn = (floorIndex: number, zoneId = zone) => world.on({ zoneId, floorIndex });
  const settled = (drawing: Drawing, floor: PlayedFloor, id = zone) => {
    const entities = entitiesOn(floor.depth, id);
    for (const { kind, ...at } of drawing.monsters) {
      const awake = asleep !== true && !asleep.includes(kind) && !(rules.monsters[kind].boss && floor.arena);
      const monster = spawnMonster(entities, kind, at, awake, rules);
      const current = options.healthOf?.[kind] ?? monster.health.current;
      monster.health = { current, max: Math.max(current, monster.health.max) };
      monster.mind = { awake, facing };
      if (options.guards?.includes(kind)) monster.post = at;
    }
    for (const { kind, ...at } of drawing.items) {
      entities.spawn(at, { item: { kind, count: freshCount(kind, rules) } });
    }
    return floor;
  };
  const floors = drawings.map((drawing, depth) => {
    const plan = depth === 0 ? { hollows: options.hollows } : { vaults: options.vaults };
    return settled(drawing, {
      ...floorFrom(drawing, depth, depth === 0 ? options.rooms : options.roomsBelow),
      ...plan,
    });
  });
  const tops = Object.entries(options.beneath ?? {}).map(([id, each]) => {
    const drawing = readDrawing(each, options, items);
    const floor = floorFrom(drawing, 0);
    return { id, floor: settled(drawing, { ...floor, roomsEntered: [], ways: [{ ...floor.entry, zone }] }, id) };
  });
  const bottom = floors.at(-1);
  if (tops.length > 0) {
    const columns = tops.length > 1 ? [0, options.divide, MAP_WIDTH] : [0, MAP_WIDTH];
    bottom.beneath = tops.map(({ id }, index) => ({ zone: id, west: columns[index], east: columns[index + 1] }));
    bottom.hollows = tops.map(({ floor }, index) => partUnder(bottom.beneath[index], floor.rooms[0]));
    bottom.ways = bottom.map.find(TileType.Entrance).map((at, index) => ({ ...at, zone: tops[index].id }));
  }
  const layers = [
    [{ id: zone, rooms: floors.map(() => 1), places: [] }],
    tops.map(({ id }) => ({ id, rooms: [1], places: [] })),
  ];

  const [start, top] = [drawings[0]?.player, floors[0]];
  if (!start || !top) throw new Error("The little map has no @.");
  const player = spawnPlayer(entitiesOn(0), start, STANDARD_RULES);
  const { weapon = "sword", pack = [], relics = [], seals = [], health = RULES.startingHealth } = options;
  const slots = pack.map((kind) => (typeof kind === "string" ? { kind, count: freshCount(kind, rules) } : kind));
  player.hero = { ...player.hero, weapon, pack: lettered(slots, rules), relics, seals };
  player.health = { current: health, max: options.maxHealth ?? Math.max(health, RULES.startingHealth) };
  runFog(new Stage({ rules, zone, floor: top, hasBelow: false, entities: entitiesOn(0), player, sendDown: () => {} }));
  return new Staged(
    new Game(
      {
        options: { seed: "stage", master: "boss" },
        ...(tops.length > 0 && { plan: { layers, omens: [] } }),
        turn: 0,
        kills: 0,
        route: [{ zone, tier: 0 }],
        nextId: world.nextId,
        falling: [],
        floors: [...floors.map((floor) => ({ id: zone, floor })), ...tops].map(({ id, floor }) =>
          snapshotFloor(id, floor, entitiesOn(floor.depth, id).all()),
        ),
      },
      rules,
    ),
  );
}
