import { DIRECTIONS, type Direction } from "../../map/geometry";
import { capitalised } from "../text";
import type { Action } from "./bindings";

export interface Keypress {
  readonly name: string;
  readonly action: Action | undefined;
  /** It is only still down. */
  readonly held: boolean;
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
