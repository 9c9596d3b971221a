// The keys for what is done with a cursor. Where a trap's screen puts its cursor, and what it offers first, turns on
// the position, so those keys are found by trying them on the screen itself.

import { dequal } from "dequal";
import type { Command } from "../../game/command";
import type { PlayerView } from "../../game/view";
import { type Direction, directionTo, type Point, same, toward } from "../../map/geometry";
import { EMPTY_JOURNAL } from "../../save/run/journal";
import { Bindings, DEFAULT_KEYS } from "../../ui/input/bindings";
import type { Controls, Mode } from "../../ui/mode";
import { beginFetch } from "../../ui/screens/aim/fetching";
import { beginPull } from "../../ui/screens/aim/pulling";
import { beginThrow } from "../../ui/screens/aim/throwing";
import { Wedging } from "../../ui/screens/aim/wedging";
import { Theme } from "../../ui/theme/theme";

export const ENTER = "\r";

/** Its letter, unless that was the last key: the letter of something just used is taken to be still held. */
export function keyFor(direction: Direction, spent?: string): string {
  return DEFAULT_KEYS[direction].find((key) => key.length === 1 && key !== spent) ?? "";
}

export function cursorKeys(from: Point, to: Point): string[] {
  if (same(from, to)) return [];
  const direction = directionTo(from, to);
  return [keyFor(direction), ...cursorKeys(toward(from, direction), to)];
}

const SCREENS = {
  fetch: (controls: Controls): void => beginFetch(controls),
  throw: beginThrow,
  pull: beginPull,
  wedge: (controls: Controls): void => controls.open(new Wedging(controls)),
};

/** Fetching can drop, hang, set down or carry. */
const WAYS = 4;

/** A screen with no game behind it, which only notes the keys that it is given and the command that they come to. */
class Rehearsal implements Controls {
  readonly keys = new Bindings();
  readonly theme = new Theme({ colours: 0, unicode: false, palette: "monochrome" });
  readonly journal = EMPTY_JOURNAL;
  readonly typed: string[];
  command: Command | undefined;
  private mode: Mode | undefined;

  constructor(
    readonly view: PlayerView,
    screen: keyof typeof SCREENS,
  ) {
    this.typed = DEFAULT_KEYS[screen].slice(0, 1);
    SCREENS[screen](this);
  }

  type(keys: readonly string[]): void {
    for (const key of keys) {
      if (!this.mode) return;
      const name = key === ENTER ? "enter" : key;
      this.typed.push(key);
      this.mode.press({ name, action: this.keys.actionOf(name), held: false, doubled: false, hasty: false });
    }
  }

  /** From where the cursor is, or from a tile that its keys are counted from. */
  choose(tile: Point, from?: Point): void {
    const { cursor = tile } = this.mode?.show() ?? {};
    this.type([...(same(cursor, tile) ? [] : cursorKeys(from ?? cursor, tile)), ENTER]);
  }

  open(mode?: Mode): void {
    this.mode = mode;
  }

  attempt(command: Command): void {
    this.command = command;
  }

  readonly perform = this.attempt;
  say(): void {}
  teach(): void {}
  latch(): void {}
  travel(): void {}
}

/** Throws if the screen has no way to give the command. */
export function trapKeys(view: PlayerView, command: Command): string[] {
  const { position } = view.player;
  const { type } = command;
  const tile =
    "direction" in command ? toward(position, command.direction) : ("target" in command && command.target) || position;
  const screen = type === "throw" || type === "pull" || type === "wedge" ? type : "fetch";
  // Where there are several loads to lift, fetching first asks which.
  for (const asksWhich of [false, true]) {
    for (let way = 0; way < WAYS; way++) {
      const rehearsal = new Rehearsal(view, screen);
      if (asksWhich) rehearsal.choose(tile);
      rehearsal.type(Array(way).fill(DEFAULT_KEYS.fetch[0]));
      rehearsal.choose(tile, type === "wedge" ? position : undefined);
      if (dequal(rehearsal.command, command)) return rehearsal.typed;
    }
  }
  throw new Error(`No keys give the command ${JSON.stringify(command)}.`);
}
