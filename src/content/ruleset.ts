import { type Deed, FURY, WARD } from "./effects";
import {
  GEAR,
  type GearId,
  type GearRow,
  type ItemId,
  LUNGE_BONUS,
  STARTING_GEAR,
  STARTING_WEAPON,
  WEAPONS,
  type WeaponId,
  type WeaponRow,
} from "./items";
import { LOADS } from "./loads";
import type { MonsterRow } from "./monster-row";
import { MONSTERS, type MonsterId } from "./monsters";
import type { PlaceRow } from "./place-row";
import { PLACES, type PlaceId } from "./places";
import type { Power } from "./powers";
import { RELICS, type RelicId, type RelicRow } from "./relics";
import { BLAST, FALLING_BOULDER, RULES } from "./rules";
import { SET_PIECES } from "./set-pieces";
import { TERRAIN } from "./terrain";
import { TRAIT_POWERS } from "./traits";
import type { ZoneRow } from "./zone-row";
import { ZONES, type ZoneId } from "./zones";

const NUMBERS = { ...RULES, ward: WARD, fury: FURY, lunge: LUNGE_BONUS };

type Widened<T> = { readonly [K in keyof T]: T[K] extends number ? number : Widened<T[K]> };

/** The tables, each by permanent id. */
interface Tables {
  readonly numbers: Widened<typeof NUMBERS>;
  readonly kit: {
    readonly weapon: WeaponId;
    readonly gear: readonly GearId[];
    readonly relics?: readonly RelicId[];
    /** The tool that is the hero's own verb. */
    readonly verb: GearId;
    /** An offer of relics has one that the hero favours if it can, and none that the hero or an omen shuns. */
    readonly favours: readonly RelicId[];
    readonly shuns: readonly RelicId[];
  };
  readonly monsters: Readonly<Record<MonsterId, MonsterRow>>;
  readonly traits: typeof TRAIT_POWERS;
  readonly relics: Readonly<Record<RelicId, RelicRow>>;
  readonly weapons: Readonly<Record<WeaponId, WeaponRow>>;
  readonly gear: Readonly<Record<GearId, GearRow>>;
  readonly zones: Readonly<Record<ZoneId, ZoneRow>>;
  readonly places: Readonly<Record<PlaceId, PlaceRow>>;
  readonly setPieces: typeof SET_PIECES;
  /** What terrain does. Which tiles can be walked or seen through is fixed, in `TILES`. */
  readonly terrain: typeof TERRAIN;
  readonly loads: typeof LOADS;
  readonly deeds: { readonly blast: Deed; readonly boulder: Deed };
}

/** What wins a puzzle: killing every monster, or every one of a kind, or standing on the way out. */
export type Goal =
  | { readonly do: "kill"; readonly kind?: MonsterId }
  | { readonly do: "escape" }
  | { readonly do: "take"; readonly item: ItemId };

/** All the numbers and rows that a run is played by. The `Game` hands it to the generator, the systems and the view. */
export interface Ruleset extends Tables {
  /** Who waits in the boss's dungeon. */
  readonly boss: MonsterId;
  /** A run has none: it is won by killing the boss. */
  readonly goal?: Goal;
  /** The ids of the omens that have been worked into it. */
  readonly omens: readonly string[];
  /** In force all through the run. */
  readonly powers: readonly Power[];
}

/** A hero, a rung of difficulty, a choice of boss or a puzzle: rows to add or replace, and a power of its own. */
export type RulesPatch = Power & { readonly boss?: MonsterId; readonly goal?: Goal } & {
  readonly [K in keyof Tables]?: Partial<Tables[K]>;
};

export const STANDARD_RULES: Ruleset = {
  numbers: NUMBERS,
  kit: { weapon: STARTING_WEAPON, gear: STARTING_GEAR, verb: "hook", favours: [], shuns: [] },
  monsters: MONSTERS,
  traits: TRAIT_POWERS,
  relics: RELICS,
  weapons: WEAPONS,
  gear: GEAR,
  zones: ZONES,
  places: PLACES,
  setPieces: SET_PIECES,
  terrain: TERRAIN,
  loads: LOADS,
  deeds: { blast: BLAST, boulder: FALLING_BOULDER },
  boss: "boss",
  omens: [],
  powers: [],
};

export function patched(base: Ruleset, ...patches: readonly RulesPatch[]): Ruleset {
  return patches.reduce<Ruleset>((rules, patch) => {
    const merged = <K extends keyof Tables>(table: K): Tables[K] => ({ ...rules[table], ...patch[table] });
    return {
      numbers: merged("numbers"),
      kit: merged("kit"),
      monsters: merged("monsters"),
      traits: merged("traits"),
      relics: merged("relics"),
      weapons: merged("weapons"),
      gear: merged("gear"),
      zones: merged("zones"),
      places: merged("places"),
      setPieces: merged("setPieces"),
      terrain: merged("terrain"),
      loads: merged("loads"),
      deeds: merged("deeds"),
      boss: patch.boss ?? rules.boss,
      goal: patch.goal ?? rules.goal,
      omens: rules.omens,
      powers: [...rules.powers, patch],
    };
  }, base);
}

/** A table's ids, in the order of its rows. */
export function idsOf<Id extends string>(table: Readonly<Partial<Record<Id, unknown>>>): Id[] {
  return Object.keys(table) as Id[];
}

/** Whether a relic can be offered with no knowledge of what lies ahead. */
export function isAlwaysOfUse(relic: RelicId, { relics, kit }: Ruleset): boolean {
  return !relics[relic].needs && !kit.shuns.includes(relic);
}
