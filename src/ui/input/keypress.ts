import { DIRECTIONS, type Direction } from "../../map/geometry";
import { capitalised } from "../text";
import type { Action, Bindings } from "./bindings";

export interface Keypress {
  readonly name: string;
  readonly action: Action | undefined;
  /** It is held down, or was typed before the screen showed what the last key did. */
  readonly hasty: boolean;
}

/** Keys repeat at least this fast, and fingers tap more slowly. */
const REPEAT_MS = 110;
/** Longer than any keyboard waits before a held key begins to repeat. */
const RELEASE_MS = 700;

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

/** Tells a key that was meant from one that is only still down. A terminal reports no releases, so it goes by time. */
export class Keyboard {
  private lastName = "";
  private lastTime = Number.NEGATIVE_INFINITY;
  private latched = false;

  constructor(readonly bindings: Bindings) {}

  /** Nothing, if the key is latched. `queued` is for a key that was not the first of its read. */
  read(name: string, now: number, queued: boolean): Keypress | undefined {
    const gap = name === this.lastName ? now - this.lastTime : Number.POSITIVE_INFINITY;
    this.lastName = name;
    this.lastTime = now;
    this.latched &&= gap < RELEASE_MS;
    return this.latched ? undefined : { name, action: this.bindings.actionOf(name), hasty: queued || gap < REPEAT_MS };
  }

  /** Ignores the last key until another is pressed, or it has been let go. */
  latch(): void {
    this.latched = true;
  }
}
