import { plainText } from "../../save/files/errors";
import { fitted } from "../../terminal/cells";
import type { Keypress } from "../input/keypress";
import type { Mode } from "../mode";
import type { Overlay } from "../picture";
import type { Platform } from "../platform";
import type { List } from "./list";

/** Longer text shows only its end, of so many columns. */
const SHOWN = 64;

interface TextWanted {
  /** Such as "a seed". */
  readonly what: string;
  readonly about: string;
  /** In characters. */
  readonly limit: number;
  /** It may outlive the page, so that Esc loses nothing that was typed. */
  readonly draft: { letters: string[] };
  /** A `SaveError` is told on the page that asked. */
  onDone(text: string): void;
}

class TextEntry implements Mode {
  readonly isMenu = true;
  private isFull = false;

  constructor(
    private readonly from: List,
    private readonly wanted: TextWanted,
  ) {}

  press({ name, action }: Keypress): void {
    const { controls } = this.from;
    const { draft } = this.wanted;
    this.isFull = false;
    if (action === "cancel") controls.open(this.from);
    else if (name === "backspace") draft.letters.pop();
    else if (name === "ctrl-u") draft.letters = [];
    else if (action === "interact") {
      controls.latch();
      this.finish();
    }
  }

  type(text: string): void {
    const { draft, limit } = this.wanted;
    const letters = [...draft.letters, ...text.replace(/\p{Cc}/gu, "")];
    this.isFull = letters.length > limit;
    draft.letters = letters.slice(0, limit);
  }

  /** All of it at once. What is too long stays on the page, which says so. */
  give(text: string): void {
    this.wanted.draft.letters = [];
    this.type(text);
    if (this.isFull) this.from.controls.open(this);
    else this.finish();
  }

  show(): Overlay {
    const { what, about, limit, draft } = this.wanted;
    const backwards = (text: string): string => [...text].reverse().join("");
    const typed = backwards(fitted(backwards(plainText(draft.letters.slice(-SHOWN).join(""))), SHOWN));
    const full = `There is room for at most ${limit} characters, so the rest was left out.`;
    return {
      panel: {
        title: `Type ${what}`,
        screen: "notice",
        lines: [[`${typed}_`]],
        selected: 0,
        detail: [[this.isFull ? [full, "warning"] : about]],
      },
      hints: [
        ["Enter", "use it"],
        ["Backspace", "rub out"],
        ["Esc", "back"],
      ],
    };
  }

  private finish(): void {
    this.from.attempt(() => this.wanted.onDone(this.wanted.draft.letters.join("")));
  }
}

/** On a page of the menu, or where there are no keys, in the platform's own box. */
export function askForText(from: List, platform: Platform, wanted: TextWanted): void {
  const entry = new TextEntry(from, wanted);
  if (!platform.askText) {
    from.controls.open(entry);
    return;
  }
  const text = platform.askText(`Type ${wanted.what}. ${wanted.about}`, wanted.draft.letters.join(""));
  if (text !== undefined) entry.give(text);
}
