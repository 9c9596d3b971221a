import type { Place } from "../../game/snapshot";
import type { Action } from "../input/bindings";
import { type Keypress, rowStepOf } from "../input/keypress";
import type { Controls, Mode } from "../mode";
import type { Hint, Overlay, Pointed } from "../picture";
import type { TextLine } from "../text";

export interface Entry {
  readonly line: TextLine;
  readonly detail: readonly TextLine[];
  /** A key that chooses it at once. */
  readonly key?: string;
  /** It opens a cursor, which its letter may also move, so the letter is not taken to be still held. */
  readonly aims?: boolean;
  /** What it picks out in a picture of the world. */
  readonly place?: Place;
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
  /** It came up unasked for, and what is chosen cannot be taken back. */
  readonly asks?: boolean;
  /** Another menu, and the action that goes over to it. */
  readonly other?: readonly [Action, () => Mode];
  readonly first?: number;
  readonly wide?: boolean;
  readonly aloud?: readonly TextLine[];
}

/** A list over the map, such as the pack or the atlas. */
export class Choosing implements Mode {
  readonly asks: boolean;
  private selected: number;

  constructor(
    private readonly controls: Controls,
    private readonly listing: Listing,
  ) {
    this.selected = listing.first ?? 0;
    this.asks = listing.asks === true;
  }

  press(key: Keypress): void {
    const { entries, toggle, other } = this.listing;
    const byKey = entries.find((entry) => this.keyOf(entry) === key.name);
    const step = rowStepOf(key);
    if (this.asks && key.hasty && (byKey || key.action === "interact")) return;
    if (byKey) this.choose(byKey, !byKey.aims);
    else if (step) this.selected = (this.selected + step + entries.length) % Math.max(1, entries.length);
    else if (key.action === "interact") this.choose(entries[this.selected]);
    else if (other && key.action === other[0]) this.controls.open(other[1]());
    else if (key.action === "cancel" || (toggle && key.action === toggle && !key.held)) this.controls.open();
  }

  point({ line }: Pointed, clicked: boolean): void {
    if (line === undefined) return;
    this.selected = line;
    if (clicked) this.choose(this.listing.entries[line]);
  }

  show(): Overlay {
    const { title, entries, does, wide, aloud, hints = [] } = this.listing;
    const lines = entries.map(
      (each): TextLine => (each.key ? [[`${this.keyOf(each) ?? " "}  `, "key"], ...each.line] : each.line),
    );
    const entry = entries[this.selected];
    const enter: Hint[] = does && entry?.choose ? [["Enter", does]] : [];
    return {
      panel: entry
        ? { title, lines, selected: this.selected, detail: entry.detail, world: entry.place, wide, aloud }
        : { title, lines: [["Nothing yet."]], wide },
      hints: [
        ...enter,
        [`${this.controls.keys.label("north")}/${this.controls.keys.label("south")}`, "select"],
        ...hints,
        ["Esc", "close"],
      ],
    };
  }

  /** A letter that the settings have given a meaning here gives way to its capital. */
  private keyOf({ key }: Entry): string | undefined {
    const taken: readonly (Action | undefined)[] = ["north", "south", "quit", this.listing.toggle ?? "cancel"];
    return key && [key, key.toUpperCase()].find((name) => !taken.includes(this.controls.keys.actionOf(name)));
  }

  private choose(entry: Entry | undefined, latches: boolean = true): void {
    if (!entry?.choose) return;
    this.controls.open();
    if (latches) this.controls.latch();
    entry.choose();
  }
}
