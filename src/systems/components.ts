import type { Condition } from "../content/effects";
import type { GearId, ItemId, WeaponId } from "../content/items";
import { LOAD_IDS, type LoadId } from "../content/loads";
import type { MonsterId } from "../content/monsters";
import type { RelicId } from "../content/relics";
import type { ZoneId } from "../content/zones";
import type { Entity, Having } from "../ecs/components";
import type { Direction, Point } from "../map/geometry";

/** A place in the pack. `count` is a tool's charges, or how many of a consumable. */
export interface Slot {
  readonly kind: GearId;
  readonly count: number;
  /** Only where it is not the gear's own. */
  readonly letter?: string;
}

export interface Hero {
  readonly weapon: WeaponId;
  readonly pack: readonly Slot[];
  readonly relics: readonly RelicId[];
  readonly seals: readonly ZoneId[];
  readonly wedges: number;
  /** In the hands, or dragged behind. */
  readonly load?: LoadId;
  /** The dungeons whose shrine has been used, by hand or by their seal. */
  readonly shrines?: readonly ZoneId[];
  /** The version of the rules, in a run that was begun under older ones. No rule reads it. */
  readonly rules?: number;
}

export interface Mind {
  readonly awake: boolean;
  readonly facing: Direction;
  /** Where it last saw or heard the player, until it gets there. */
  readonly lastSeen?: Point;
}

interface WindUp {
  readonly attack: string;
  readonly tiles: readonly Point[];
  readonly target: Point;
  readonly turns: number;
}

interface Item {
  readonly kind: ItemId;
  readonly count: number;
  /** The player put it down, so walking over it leaves it there. */
  readonly dropped?: true;
}

interface Falling {
  readonly toDepth: number;
  /** Its place in the zone's queue. */
  readonly order: number;
  /** The player only heard it go. */
  readonly unseen?: true;
}

export const WEIGHTS = [
  ...LOAD_IDS,
  "running water",
  "running oil",
  "falling fire",
  "chain",
  "note",
  "slab",
  "rising gas",
  "rising smoke",
  "cave-in",
] as const;
export type Weight = (typeof WEIGHTS)[number];

/** Every time is in turns remaining, so it stays true across a change of floor. */
export interface Components {
  health: { readonly current: number; readonly max: number };
  conditions: Readonly<Partial<Record<Condition, number>>>;
  hero: Hero;
  monster: MonsterId;
  mind: Mind;
  /** Turns until each attack, or its `bite` or `step`, is ready. */
  cooldowns: Readonly<Record<string, number>>;
  /** How often it has used each attack or reaction that has a limit. */
  spent: Readonly<Record<string, number>>;
  windUp: WindUp;
  /** Where a guard or keeper stands until the player comes well into its room. */
  post: Point;
  /** A keeper or boss that the player has landed on, and will not be again. */
  wary: true;
  /** It was a monster that last set it burning or poisoned it. */
  ailedByMonster: true;
  /** What a thief has taken. */
  loot: GearId;
  item: Item;
  bomb: { readonly turns: number; readonly cause: Cause };
  /** Terrain on its way between floors. */
  weight: Weight;
  /** A load that the player drags, or that hangs on a cord over its tile. */
  held: "towed" | "hung";
  /** The tiles that a falling liquid covered. */
  volume: number;
  falling: Falling;
  /** The floors that it has fallen straight through, by holes that line up. */
  plunged: number;
  /** It fell in the same turn as the thing before it, so the room has no time to answer between the two. */
  follows: true;
}

export const HAZARDS = [
  "fire",
  "poison",
  "spikes",
  "pit",
  "fall",
  "edge",
  "slam",
  "bomb",
  "boulder",
  "loose wall",
  "counterweight",
  "water",
] as const;

/** What did some damage. */
export type Cause = MonsterId | (typeof HAZARDS)[number] | "player";

export type Thing = Entity<Components>;
export type Creature = Having<Components, "health" | "conditions">;
export type Player = Having<Components, "health" | "conditions" | "hero">;
export type Monster = Having<Components, "health" | "conditions" | "monster" | "mind" | "cooldowns">;
export type Bomb = Having<Components, "bomb">;
export type Rigging = Having<Components, "held" | "weight">;
export type LooseItem = Having<Components, "item">;

export function isCreature(thing: Thing): thing is Creature {
  return thing.health !== undefined;
}

export function isMonster(thing: Thing): thing is Monster {
  return thing.monster !== undefined;
}

export function isBomb(thing: Thing): thing is Bomb {
  return thing.bomb !== undefined;
}

export function isRigging(thing: Thing): thing is Rigging {
  return thing.held !== undefined;
}

export function isPlayer(thing: Thing): thing is Player {
  return thing.hero !== undefined;
}

export function cure(creature: Creature, condition: Condition): void {
  const { [condition]: _, ...rest } = creature.conditions;
  creature.conditions = rest;
}
