import type { TileType } from "../map/tile";
import type { Condition, Effect, Form } from "./effects";

/** The events that a row can answer. Each is about one creature, its subject. */
type Trigger =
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
  | "interrupted"
  /** Its marked attack went off, and the player was not under it. */
  | "missed"
  /** A monster came down, and has yet to take its fall. */
  | "landed"
  | "fell"
  /** Something came down on it from above; the cause says what. */
  | "pelted"
  /** The player came to a floor; the cause is "jump" or "climb". */
  | "alighted"
  | "phase"
  /** A master is caught; the cause is the trap. */
  | "trapped"
  /** A thrown load reached it; the cause says which. */
  | "splashed"
  /** It has come to bait. */
  | "fed"
  /** The player let go a cord. */
  | "tugged"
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
  /** Of the subject's bite. */
  | "bite"
  /** Turns of a condition that is put on the subject. */
  | "affliction"
  | "healing"
  /** Tiles that the player's shove moves a monster. */
  | "shove"
  /** Above 0, the player's shove moves the heavy and passes on to what it hits. */
  | "might"
  | "charges"
  /** The player's, on each new floor. */
  | "wedges"
  /** The wedges that a cord takes. */
  | "peg"
  /** Above 0, the player can strike with full hands. */
  | "grip"
  /** Steps that the subject runs from a crash. */
  | "scatter"
  /** Above 0, the subject comes to a crash that it would have run from. */
  | "curiosity"
  /** Above 0, the subject runs to bait. */
  | "hunger"
  /** How near a sleeper sees the player. At 0 it does not hear what lands either. */
  | "waking";

/**
 * "beside" is beside the player, "backed" that another monster is, "followed" that another is awake within two tiles of
 * the player, "halved" alive at half health or less, and "carrying" with full hands.
 */
export type State =
  Condition | "asleep" | "windingUp" | "beside" | "backed" | "followed" | "unhurt" | "halved" | "carrying";

/** Every field that is given must hold; a list holds if any of it does. */
export interface When {
  readonly who?: "player" | "monster";
  readonly is?: readonly State[];
  readonly playerIs?: readonly State[];
  /** The terrain under the subject. */
  readonly on?: readonly TileType[];
  readonly playerOn?: readonly TileType[];
  readonly keeper?: true;
  readonly master?: true;
  /** The death is the player's kill. */
  readonly yours?: true;
  /** The player lacks the seal of this zone. */
  readonly without?: string;
  readonly notOn?: readonly TileType[];
  /** What did it: a hazard's name, a monster's id or "player". */
  readonly cause?: readonly string[];
  readonly notCause?: readonly string[];
  /** The name of the attack that did it: "drop" for a falling boulder, "crush" and "stamp" for being landed on, "landing" for its own fall. */
  readonly attack?: readonly string[];
  readonly notKind?: readonly string[];
  /** The condition that is being put on. */
  readonly condition?: readonly Condition[];
}

/** On this, when that, do these effects. */
export interface Reaction {
  readonly on: Trigger;
  readonly when?: When;
  /**
   * The subject if not given; "owner" is the monster that watches. A form is an area around the subject, in which the
   * player's own rows spare the player.
   */
  readonly to?: "player" | "owner" | Form;
  /** It happens once to each subject, and is remembered under this name. */
  readonly once?: string;
  readonly effects: readonly Effect[];
  /** What its damage is put down to, if not the row's owner. */
  readonly cause?: "water" | "subject";
  /** Names its damage in the log. A relic's is named by the relic's id. */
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
