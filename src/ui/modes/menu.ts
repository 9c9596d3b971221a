import type { Action } from "../input/bindings";
import { type Keypress, rowStepOf } from "../input/keypress";
import type { Hint, Overlay } from "../overlay";
import type { Pointed } from "../renderer";
import type { Line } from "../text";
import type { Controls, Mode } from "./mode";

export interface Entry {
  readonly line: Line;
  readonly detail: readonly Line[];
  /** A key that chooses it at once. */
  readonly key?: string;
  /** It opens a cursor, which its letter may also move, so the letter is not taken to be still held. */
  readonly aims?: boolean;
  choose?(): void;
}

export interface Listing {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** What Enter does. */
  readonly does?: string;
  readonly hints?: readonly Hint[];
  /** The action that opened it, which closes it too. */
  readonly toggle?: Action;
  readonly first?: number;
  readonly wide?: boolean;
  readonly aloud?: readonly Line[];
}

export class Menu implements Mode {
  private selected: number;

  constructor(
    private readonly controls: Controls,
    private readonly listing: Listing,
  ) {
    this.selected = listing.first ?? 0;
  }

  press(key: Keypress): void {
    const { entries, toggle } = this.listing;
    const byKey = entries.find((entry) => entry.key === key.name);
    const step = rowStepOf(key);
    if (byKey) this.choose(byKey, !byKey.aims);
    else if (step) this.selected = (this.selected + step + entries.length) % Math.max(1, entries.length);
    else if (key.action === "interact") this.choose(entries[this.selected]);
    else if (key.action === "cancel" || (toggle && key.action === toggle)) this.controls.open();
  }

  point({ line }: Pointed, clicked: boolean): void {
    if (line === undefined) return;
    this.selected = line;
    if (clicked) this.choose(this.listing.entries[line]);
  }

  show(): Overlay {
    const { title, entries, does, wide, aloud, hints = [] } = this.listing;
    const lines = entries.map(({ key, line }): Line => (key ? [[`${key}  `, "key"], ...line] : line));
    const entry = entries[this.selected];
    const enter: Hint[] = does && entry?.choose ? [["Enter", does]] : [];
    return {
      panel: entry
        ? { title, lines, selected: this.selected, detail: entry.detail, wide, aloud }
        : { title, lines: [["Nothing yet."]], wide },
      hints: [
        ...enter,
        [`${this.controls.keys.label("north")}/${this.controls.keys.label("south")}`, "select"],
        ...hints,
        ["Esc", "close"],
      ],
    };
  }

  private choose(entry: Entry | undefined, latches: boolean = true): void {
    if (!entry?.choose) return;
    this.controls.open();
    if (latches) this.controls.latch();
    entry.choose();
  }
}
