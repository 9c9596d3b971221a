import type { HeroId } from "../content/heroes";
import type { GearId, ItemId, WeaponId } from "../content/items";
import type { MonsterId } from "../content/monsters";
import type { RelicId } from "../content/relics";
import type { Goal } from "../content/ruleset";
import type { ZoneId } from "../content/zones";
import type { Direction, Point } from "../map/geometry";
import type { TileType } from "../map/tile";
import type { LessonCue } from "./cues";

/** What one sign of a floor stands for. */
export interface Cell {
  readonly terrain: TileType;
  readonly isStart?: boolean;
  readonly item?: ItemId;
  readonly monster?: {
    readonly kind: MonsterId;
    readonly health?: number;
    readonly facing?: Direction;
    readonly isAsleep: boolean;
    readonly isGuard: boolean;
  };
}

/** A floor's cells in reading order, with its top left corner at (0, 0). */
export type DrawnFloor = readonly (Cell & Point)[];

export interface Puzzle {
  readonly id: string;
  /** Of its file, which is what a code carries. */
  readonly text: string;
  readonly name: string;
  readonly author: string;
  /** Said at the start. A key is named by its action, as in `[shove]`. */
  readonly about: string;
  /** From the gentlest to the plainest. */
  readonly hints: readonly string[];
  readonly cues: readonly LessonCue[];
  /** Said once it is solved. */
  readonly moral: string;
  readonly goal: Goal;
  /** The fewest turns that solve it. */
  readonly par: number | undefined;
  readonly isLesson: boolean;
  /** Whose stone and light it has. */
  readonly zone: ZoneId;
  readonly hero: HeroId;
  /** The hero's own, if not given. */
  readonly health: number | undefined;
  /** On each floor. */
  readonly wedges: number;
  readonly weapon: WeaponId | undefined;
  readonly pack: readonly GearId[];
  readonly relics: readonly RelicId[];
  readonly floors: readonly DrawnFloor[];
}

export const LIMITS = {
  fileKB: 16,
  floors: 3,
  monsters: 20,
  hints: 5,
  cues: 8,
  wedges: 9,
  health: 99,
  par: 999,
  /** In characters: as much as the header, and the log, have room for. */
  name: 22,
  sentence: 200,
  /** The work that the solver may do before it gives up, as `solve.ts` counts it. */
  search: 1_000_000,
} as const;
