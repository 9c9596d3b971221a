import type { Place } from "../../game/snapshot";
import { SaveError } from "../../save/files/errors";
import type { Action } from "../input/bindings";
import type { Keypress } from "../input/keypress";
import { pageStepOf, rowStepOf } from "../input/keypress";
import type { Controls, Mode } from "../mode";
import type { Hint, Overlay, Panel, Pointed, Subject } from "../picture";
import type { TextLine } from "../text";

export interface ListItem {
  readonly line: TextLine;
  /** Shown while it is selected. */
  readonly detail: readonly TextLine[];
  /** What Enter does, where the listing's word will not do. */
  readonly does?: string;
  /** A letter that chooses it at once. */
  readonly key?: string;
  /** It opens a cursor, which its letter may also move, so the letter is not taken to be still held. */
  readonly aims?: boolean;
  readonly portrait?: Subject;
  /** What it picks out in a picture of the world. */
  readonly place?: Place;
  /** `list` is the one that it is in. */
  choose?(list: List): void;
  /** Left and Right change its value. Without `choose`, Enter is Right. */
  adjust?(step: number): void;
}

export interface Listing extends Pick<Panel, "title" | "wide" | "aloud" | "screen"> {
  /** A function is asked at each frame, so that a change shows at once. */
  readonly items: readonly ListItem[] | (() => readonly ListItem[]);
  readonly first?: number;
  /** What Enter does, in a word or two. */
  readonly does?: string;
  readonly hints?: readonly Hint[];
  /** The action that opened it, which closes it too. */
  readonly toggle?: Action;
  /** What is chosen in it cannot be taken back. */
  readonly asks?: boolean;
  /** Another list, and the action that goes over to it. */
  readonly other?: readonly [Action, () => Mode];
}

const LEAP = 10;
/** A longer page of the menu is not read out whole. */
const MOST_ALOUD = 12;

/** A name, and its value in a column beside it. */
export function labelled(name: string, value: string, width: number): TextLine {
  return [name.padEnd(width), [value, "notice"]];
}

export function cycled<T>(values: readonly T[], value: T, step: number): T {
  return values.at((values.indexOf(value) + step) % values.length) ?? value;
}

/**
 * A list to choose from. Over the map, as the pack is, a choice closes it. With a `screen` it is a page of the menu, which
 * stays open, and from which Esc goes back to the page before.
 */
export class List implements Mode {
  readonly asks: boolean;
  readonly isMenu: boolean;
  private selected: number;
  /** Where the choice is for good: the row that one more click would choose. */
  private clickedLine: number | undefined;
  private readonly scroll = { top: 0 };

  constructor(
    readonly controls: Controls,
    private readonly listing: Listing,
    private readonly parent?: List,
  ) {
    this.selected = listing.first ?? 0;
    this.asks = listing.asks === true;
    this.isMenu = listing.screen !== undefined;
  }

  private get items(): readonly ListItem[] {
    const { items } = this.listing;
    return typeof items === "function" ? items() : items;
  }

  /** Enter may be tapped quickly from page to page, but the one that raises a question does not also answer it. */
  open(listing: Listing): void {
    if (listing.screen === "notice") this.controls.latch();
    this.controls.open(new List(this.controls, { screen: "columns", toggle: "menu", ...listing }, this));
  }

  back(): void {
    this.controls.open(this.parent);
  }

  /** Opens a page that says one thing. */
  tell(title: string, text: string): void {
    const detail = text.split("\n").map((line): TextLine => [line]);
    this.open({
      title,
      screen: "notice",
      items: [{ line: ["Back"], detail, does: "back", choose: (list) => list.back() }],
    });
  }

  /** Tells of a mishap with a file. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.tell("That cannot be done", error.message);
    }
  }

  /** Opens a page with a question, whose first answer is no. */
  confirm(title: string, detail: readonly TextLine[], yes: Omit<ListItem, "detail">): void {
    const no: ListItem = { line: ["No, keep it"], detail, does: "keep it", choose: (list) => list.back() };
    this.open({ title, screen: "notice", asks: true, items: [no, { ...yes, detail }] });
  }

  press(key: Keypress): void {
    const { items, selected } = this;
    const { toggle, other } = this.listing;
    const byKey = items.find((item) => this.keyOf(item) === key.name);
    const leap = { pageup: -LEAP, pagedown: LEAP, home: -items.length, end: items.length }[key.name];
    // Keys typed ahead may find their way through lists, but never answer a question.
    if (this.asks && key.hasty && (byKey || key.action === "interact")) return;
    if (byKey) this.choose(byKey, !byKey.aims);
    else if (rowStepOf(key)) this.selected = (selected + rowStepOf(key) + items.length) % Math.max(1, items.length);
    else if (leap) this.selected = Math.max(0, Math.min(items.length - 1, selected + leap));
    else if (key.action === "cancel") this.back();
    else if (key.held) return;
    else if (key.action === "interact") this.choose(items[selected]);
    else if (other && key.action === other[0]) this.controls.open(other[1]());
    else if (toggle && key.action === toggle && !key.doubled) this.controls.open();
    else if (pageStepOf(key)) items[selected]?.adjust?.(pageStepOf(key));
  }

  point({ line }: Pointed, clicked: boolean): void {
    // The pointer must be able to cross the other rows on its way to the bottom one.
    if (line === undefined || (!clicked && this.clickedLine !== undefined)) return;
    this.selected = line;
    if (!clicked) return;
    // These rows touch, and a miss could not be taken back. A finger's first tap only ever selects.
    const isSure = !this.asks || this.isMenu || this.controls.theme.look.touch || this.clickedLine === line;
    if (isSure) this.choose(this.items[line]);
    else {
      this.clickedLine = line;
      this.controls.latch();
    }
  }

  show(): Overlay {
    const { items, selected, scroll, listing } = this;
    const { title, wide, screen } = listing;
    const { keys } = this.controls;
    const item = items[selected];
    const lines = items.map(
      (each): TextLine => (each.key ? [[`${this.keyOf(each) ?? " "}  `, "key"], ...each.line] : each.line),
    );
    const portraits = items.map(({ portrait }) => portrait);
    const aloud = listing.aloud ?? (screen && items.length > MOST_ALOUD ? [[`${items.length} entries.`]] : undefined);
    const hints: (Hint | false | undefined)[] = [
      item?.choose && ["Enter", item.does ?? listing.does ?? "choose"],
      item?.choose && this.clickedLine === selected && ["", "or click it again"],
      item?.adjust && [keys.label("west", "east"), "change"],
      items.length > 1 && [keys.label("north", "south"), "select"],
      ...(listing.hints ?? []),
      ["Esc", this.parent ? "back" : "close"],
    ];
    return {
      panel: item
        ? { title, wide, screen, lines, portraits, aloud, selected, scroll, detail: item.detail, world: item.place }
        : { title, wide, lines: [["Nothing yet."]] },
      hints: hints.filter((hint): hint is Hint => Boolean(hint)),
    };
  }

  showMeanwhile(): Overlay {
    return { panel: this.parent?.show().panel, hints: [] };
  }

  private keyOf({ key }: ListItem): string | undefined {
    const { toggle, other } = this.listing;
    return key && this.controls.keys.freeLetter(key, ["north", "south", toggle, other?.[0]]);
  }

  private choose(item: ListItem | undefined, latches: boolean = true): void {
    if (item?.choose && !this.isMenu) {
      this.controls.open();
      if (latches) this.controls.latch();
    }
    this.attempt(() => (item?.choose ? item.choose(this) : item?.adjust?.(1)));
  }
}
