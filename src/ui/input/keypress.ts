import { DIRECTIONS, type Direction } from "../../map/geometry";
import { capitalised } from "../text";
import type { Action, Bindings } from "./bindings";

export interface Keypress {
  readonly name: string;
  readonly action: Action | undefined;
  /** It is only still down. */
  readonly held: boolean;
  /** It is held, or the second half of a double tap, so it does not undo what the first half did. */
  readonly doubled: boolean;
  /** It is held, piled up with others or garbled: nobody pressed it on seeing the screen as it now is. */
  readonly hasty: boolean;
}

const RUNS = new Map<string, Direction>(DIRECTIONS.map((direction) => [`run${capitalised(direction)}`, direction]));

export function directionOf({ action }: Keypress): Direction | undefined {
  return DIRECTIONS.find((direction) => direction === action);
}

export function runDirectionOf({ action }: Keypress): Direction | undefined {
  return action && RUNS.get(action);
}

/** Up or down a list. The arrows work here whatever they are bound to. */
export function rowStepOf({ name, action }: Keypress): number {
  return action === "north" || name === "up" ? -1 : action === "south" || name === "down" ? 1 : 0;
}

/** Back or on through pages. */
export function pageStepOf({ name, action }: Keypress): number {
  return action === "west" || name === "left" ? -1 : action === "east" || name === "right" ? 1 : 0;
}

/** The likely reason that a key did nothing, if it lies in the keyboard. */
export function slipOf(key: Keypress): string | undefined {
  const { name } = key;
  if (/^[A-Z]$/.test(name))
    return `Is Caps Lock on? That was a capital ${name}${runDirectionOf(key) ? ", which runs" : ""}.`;
  if (name.startsWith("alt-")) return ALT_NOTE;
  return /^\p{L}$/u.test(name) && name > "\u036f" ? "The keys are Latin letters: is another layout on?" : undefined;
}

export const ALT_NOTE = "A key with Alt or Option, or straight after Esc, is not played.";

export function unboundNote(key: Keypress, keys: Bindings): string {
  return `That key does nothing. ${slipOf(key) ?? `${keys.label("help")} lists the keys.`}`;
}
