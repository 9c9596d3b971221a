import type { TileType } from "../map/tile";
import type { Condition, Effect, Form } from "./effects";

/** The events that a row can answer. Each is about one creature, its subject. */
export type Trigger =
  | "moved"
  | "shoved"
  | "pulled"
  | "swapped"
  | "slammed"
  | "hit"
  | "bit"
  | "hurt"
  | "healed"
  | "afflicted"
  | "woundUp"
  | "fell"
  /** Something came down on it from above; the cause says what. */
  | "pelted"
  /** The player came to a floor; the cause is "jump" or "climb". */
  | "alighted"
  | "phase"
  /** For the player, and for monsters that have reactions of their own. */
  | "turnEnded"
  | "died"
  | "vanished";

/** The numbers that a row can change. */
export type Stat =
  /** Taken by the subject, before armour. */
  | "damage"
  /** Of the player's weapon, on the subject. */
  | "strike"
  /** Turns of a condition that is put on the subject. */
  | "affliction"
  | "healing"
  /** Tiles that the player's shove moves a monster. */
  | "shove"
  /** Above 0, the player's shove moves the heavy and passes on to what it hits. */
  | "might"
  | "charges"
  /** How near a sleeper sees the player. */
  | "waking";

export type State = Condition | "asleep" | "windingUp" | "beside";

/** Every field that is given must hold; a list holds if any of it does. */
export interface When {
  readonly who?: "player" | "monster";
  readonly is?: readonly State[];
  /** The terrain under the subject. */
  readonly on?: readonly TileType[];
  readonly notOn?: readonly TileType[];
  /** What did it: a hazard's name, a monster's id or "player". */
  readonly cause?: readonly string[];
  /** The name of the attack that did it: "drop" for a falling boulder, "crush" and "stamp" for a landing. */
  readonly attack?: readonly string[];
  readonly notKind?: readonly string[];
  /** The condition that is being put on. */
  readonly condition?: readonly Condition[];
}

/** On this, when that, do these effects. */
export interface Reaction {
  readonly on: Trigger;
  readonly when?: When;
  /** The subject if not given. A form is an area around the subject. */
  readonly to?: "player" | Form;
  readonly effects: readonly Effect[];
  /** What its damage is put down to, if not the row's owner. */
  readonly cause?: "water";
  /** Names its damage in the log. */
  readonly attack?: string;
}

export interface Modifier {
  readonly of: Stat;
  readonly when?: When;
  /** "none" makes the number 0, whatever else is added. */
  readonly add: number | "none";
}

/** What a relic, trait, monster, hero or rung does to the rules. A monster's apply only where it is the subject. */
export interface Power {
  readonly reactions?: readonly Reaction[];
  readonly modifiers?: readonly Modifier[];
}
