import { HERO_IDS } from "../../content/heroes";
import { LOAD_IDS } from "../../content/loads";
import { MASTER_IDS } from "../../content/masters";
import { OMEN_IDS } from "../../content/omens";
import { RUNGS } from "../../content/rungs";
// The shape of a save of the newest format. It is loose about numbers, since a check that is too strict loses a run.

import * as v from "valibot";
import { CONDITIONS, type Condition } from "../../content/effects";
import { GEAR_IDS, ITEM_IDS, WEAPON_IDS } from "../../content/items";
import { MONSTER_IDS } from "../../content/monsters";
import { PLACE_IDS } from "../../content/places";
import { RELIC_IDS } from "../../content/relics";
import { ZONE_IDS } from "../../content/zones";
import { TILE_ZERO } from "../../game/snapshot";
import { CELL_COUNT } from "../../map/cells";
import { DIRECTIONS } from "../../map/geometry";
import { TILE_TYPES } from "../../map/tile";
import { HAZARDS, WEIGHTS } from "../../systems/components";
import { RUN_ID } from "../files/paths";
import { count, type Describes, integer, type Proof } from "../files/shape";
import type { Save } from "./encode";
import { TONES } from "./journal";

const zone = v.picklist(ZONE_IDS);
const monster = v.picklist(MONSTER_IDS);
const item = v.picklist(ITEM_IDS);
const gear = v.picklist(GEAR_IDS);
const relics = v.array(v.picklist(RELIC_IDS));
const cause = v.picklist([...MONSTER_IDS, ...HAZARDS, "player"]);
const condition = v.picklist(Object.keys(CONDITIONS) as Condition[]);

const xy = { x: integer, y: integer };
const point = v.object(xy);
const room = v.object({ ...xy, width: count, height: count });
const waymarks = v.array(v.object({ ...xy, zone }));
const tally = v.record(v.string(), integer);

const lastTile = (TILE_ZERO + Math.max(...TILE_TYPES)).toString(16);
const cells = v.pipe(v.string(), v.length(CELL_COUNT), v.regex(new RegExp(`^[0-\\x${lastTile}]*$`)));

const thing = v.object({
  id: count,
  floor: v.object({ zoneId: v.string(), floorIndex: integer }),
  position: point,
  health: v.optional(v.object({ current: count, max: count })),
  conditions: v.optional(v.record(condition, v.optional(integer))),
  hero: v.optional(
    v.object({
      weapon: v.picklist(WEAPON_IDS),
      pack: v.array(v.object({ kind: gear, count, letter: v.optional(v.pipe(v.string(), v.regex(/^[a-z]$/i))) })),
      relics,
      seals: v.array(zone),
      wedges: count,
      load: v.optional(v.picklist(LOAD_IDS)),
      shrines: v.optional(v.array(zone)),
      rules: v.optional(count),
    }),
  ),
  monster: v.optional(monster),
  mind: v.optional(v.object({ awake: v.boolean(), facing: v.picklist(DIRECTIONS), lastSeen: v.optional(point) })),
  cooldowns: v.optional(tally),
  spent: v.optional(tally),
  windUp: v.optional(v.object({ attack: v.string(), tiles: v.array(point), target: point, turns: integer })),
  loot: v.optional(gear),
  item: v.optional(v.object({ kind: item, count, dropped: v.optional(v.literal(true)) })),
  bomb: v.optional(v.object({ turns: integer, cause })),
  weight: v.optional(v.picklist(WEIGHTS)),
  held: v.optional(v.picklist(["towed", "hung"])),
  follows: v.optional(v.literal(true)),
  volume: v.optional(count),
  post: v.optional(point),
  wary: v.optional(v.literal(true)),
  ailedByMonster: v.optional(v.literal(true)),
  plunged: v.optional(count),
  falling: v.optional(v.object({ toDepth: count, order: count, unseen: v.optional(v.literal(true)) })),
});

const site = v.object({
  ...xy,
  id: v.picklist(PLACE_IDS),
  sign: point,
  wares: v.array(v.picklist([...RELIC_IDS, ...ITEM_IDS])),
  taken: v.optional(v.literal(true)),
});

const floor = v.object({
  zone,
  depth: count,
  tiles: cells,
  remembered: cells,
  rooms: v.array(room),
  stairsDown: v.optional(point),
  stairsUp: v.optional(point),
  entry: point,
  intensity: v.number(),
  ways: waymarks,
  signs: waymarks,
  relics,
  arena: v.optional(v.object({ room, door: point })),
  chains: v.optional(waymarks),
  beneath: v.optional(v.array(v.object({ zone, west: count, east: count }))),
  places: v.optional(v.array(site)),
  vaults: v.optional(v.array(room)),
  setPieces: v.optional(v.array(v.string())),
  hollows: v.optional(v.array(room)),
  skylights: v.optional(v.array(point)),
  clock: count,
  patches: v.array(
    v.object({ ...xy, born: integer, leaves: v.picklist(TILE_TYPES), byMonster: v.optional(v.literal(true)) }),
  ),
  roomsEntered: v.array(count),
  sightings: v.array(
    v.variant("sort", [
      v.object({ ...xy, id: count, sort: v.literal("monster"), kind: monster }),
      v.object({ ...xy, id: count, sort: v.literal("item"), kind: item, dropped: v.boolean() }),
    ]),
  ),
  entities: v.array(thing),
});

export const OPTIONS = v.object({
  seed: v.string(),
  hero: v.optional(v.picklist(HERO_IDS)),
  difficulty: v.optional(v.pipe(count, v.ltValue(RUNGS.length))),
  master: v.optional(v.picklist(MASTER_IDS)),
  wizard: v.optional(v.boolean()),
  noMonsters: v.optional(v.boolean()),
  start: v.optional(v.object({ zone, depth: count })),
});

const zonePlan = v.object({
  id: zone,
  rooms: v.array(count),
  keeper: v.optional(monster),
  prize: v.optional(v.picklist(RELIC_IDS)),
  places: v.array(v.picklist(PLACE_IDS)),
});

const run = v.object({
  options: OPTIONS,
  plan: v.optional(v.object({ layers: v.array(v.array(zonePlan)), omens: v.array(v.picklist(OMEN_IDS)) })),
  turn: count,
  route: v.array(v.object({ zone, tier: integer })),
  kills: count,
  outcome: v.optional(
    v.variant("result", [
      v.object({ result: v.literal("won") }),
      v.object({ result: v.literal("died"), killedBy: cause }),
    ]),
  ),
  nextId: count,
  falling: v.array(thing),
  floors: v.array(floor),
});

const YEAR_10000 = 253_402_300_800_000;

export const SAVE = v.object({
  id: v.pipe(v.string(), v.regex(RUN_ID)),
  startedAt: v.pipe(count, v.ltValue(YEAR_10000)),
  rules: count,
  olderRules: v.optional(v.array(v.object({ rules: count, until: count }))),
  replay: v.object({ bytes: count, crc: count }),
  journal: v.object({
    messages: v.array(v.object({ text: v.string(), tone: v.picklist(TONES), turn: integer, count })),
    met: v.array(v.string()),
    taught: v.array(v.string()),
  }),
  run,
});

/** If this does not compile, the run's state has changed: change the schema to match, and add a migration. */
export type SchemaIsComplete = Proof<Describes<typeof SAVE, Save>>;
