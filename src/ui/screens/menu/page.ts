import { SaveError } from "../../../save/files/errors";
import type { Action } from "../../input/bindings";
import { type Keypress, pageStepOf, rowStepOf } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Hint, Overlay, Panel, Pointed } from "../../picture";
import type { TextLine } from "../../text";

export interface Row {
  readonly line: TextLine;
  readonly about: readonly TextLine[];
  /** What Enter does, in a word or two. */
  readonly does?: string;
  /** `page` is the one that the row is on. */
  choose?(page: Page): void;
  /** Left and Right change its value. Without `choose`, Enter is Right. */
  adjust?(step: number): void;
}

export interface Contents {
  readonly title: string;
  /** Asked for at each frame, so a change shows at once. */
  rows(): readonly Row[];
  readonly first?: number;
  readonly screen?: Panel["screen"];
  /** What is chosen on it cannot be taken back. */
  readonly asks?: boolean;
}

const LEAP = 10;
/** A longer list is not read out whole. */
const MOST_ALOUD = 12;

/** A name, and its value in a column beside it. */
export function labelled(name: string, value: string, width: number): TextLine {
  return [name.padEnd(width), [value, "notice"]];
}

export function cycled<T>(values: readonly T[], value: T, step: number): T {
  return values.at((values.indexOf(value) + step) % values.length) ?? value;
}

/** One page of the menu. Esc goes back to the page that it was opened from, and from the first to the game. */
export class Page implements Mode {
  readonly isMenu = true;
  readonly asks: boolean;
  private selected: number;
  private readonly scroll = { top: 0 };

  constructor(
    readonly controls: Controls,
    private readonly contents: Contents,
    private readonly parent?: Page,
  ) {
    this.selected = contents.first ?? 0;
    this.asks = contents.asks === true;
  }

  /** Enter may be tapped quickly from page to page, but the one that raises a question does not also answer it. */
  open(contents: Contents): void {
    if (contents.screen === "notice") this.controls.latch();
    this.controls.open(new Page(this.controls, contents, this));
  }

  back(): void {
    this.controls.open(this.parent);
  }

  /** Opens a page that says one thing. */
  tell(title: string, text: string): void {
    const about = text.split("\n").map((line): TextLine => [line]);
    const back: Row = { line: ["Back"], about, does: "back", choose: (page: Page): void => page.back() };
    this.open({ title, screen: "notice", rows: () => [back] });
  }

  press(key: Keypress): void {
    const rows = this.contents.rows();
    const leap = { pageup: -LEAP, pagedown: LEAP, home: -rows.length, end: rows.length }[key.name];
    if (rowStepOf(key)) this.selected = (this.selected + rowStepOf(key) + rows.length) % rows.length;
    else if (leap) this.selected = Math.max(0, Math.min(rows.length - 1, this.selected + leap));
    else if (key.action === "cancel") this.back();
    else if (key.action === "menu" && !key.held) this.close();
    else if (pageStepOf(key) && !key.held) rows[this.selected]?.adjust?.(pageStepOf(key));
    // Keys typed ahead may find their way through the menu, but never answer a question.
    else if (key.action === "interact" && !(this.asks ? key.hasty : key.held)) this.choose();
  }

  point({ line }: Pointed, clicked: boolean): void {
    if (line === undefined) return;
    this.selected = line;
    if (clicked) this.choose();
  }

  show(): Overlay {
    const { selected, scroll, contents } = this;
    const { title, screen = "columns" } = contents;
    const rows = contents.rows();
    const row = rows[selected];
    const label = (...actions: Action[]): string => actions.map((action) => this.controls.keys.label(action)).join("/");
    const hints: (Hint | false | undefined)[] = [
      row?.choose && ["Enter", row.does ?? "choose"],
      row?.adjust && [label("west", "east"), "change"],
      rows.length > 1 && [label("north", "south"), "select"],
      ["Esc", this.parent ? "back" : "close"],
    ];
    const aloud = rows.length > MOST_ALOUD ? [[`${rows.length} entries.`]] : undefined;
    return {
      panel: { title, screen, lines: rows.map(({ line }) => line), aloud, selected, scroll, detail: row?.about },
      hints: hints.filter((hint): hint is Hint => Boolean(hint)),
    };
  }

  showMeanwhile(): Overlay {
    return { panel: this.parent?.show().panel, hints: [] };
  }

  private close(): void {
    this.controls.latch();
    this.controls.open();
  }

  private choose(): void {
    const row = this.contents.rows()[this.selected];
    try {
      if (row?.choose) row.choose(this);
      else row?.adjust?.(1);
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.tell("That cannot be done", error.message);
    }
  }
}
