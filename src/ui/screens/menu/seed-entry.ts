import { MAX_SEED_LENGTH, normaliseSeed } from "../../../random/seed";
import { plainText } from "../../../save/files/errors";
import { fitted } from "../../../terminal/cells";
import type { List } from "../../dialogs/list";
import type { Keypress } from "../../input/keypress";
import type { Mode } from "../../mode";
import type { Overlay } from "../../picture";

/** A longer seed shows only its end, of so many columns. */
const SHOWN = 64;

/** Typing a seed. Nothing typed means a new world. */
export class SeedEntry implements Mode {
  readonly isMenu = true;
  private isFull = false;

  constructor(
    private readonly from: List,
    /** Outlives the page, so that Esc loses nothing that was typed. */
    private readonly draft: { letters: string[] },
    private readonly onDone: (seed: string | undefined) => void,
  ) {}

  press({ name, action }: Keypress): void {
    const { controls } = this.from;
    this.isFull = false;
    if (action === "cancel") controls.open(this.from);
    else if (name === "backspace") this.draft.letters.pop();
    else if (name === "ctrl-u") this.draft.letters = [];
    else if (action === "interact") {
      controls.latch();
      this.onDone(normaliseSeed(this.draft.letters.join("")) || undefined);
    }
  }

  type(text: string): void {
    const letters = [...this.draft.letters, ...text.replace(/\p{Cc}/gu, "")];
    this.isFull = letters.length > MAX_SEED_LENGTH;
    this.draft.letters = letters.slice(0, MAX_SEED_LENGTH);
  }

  show(): Overlay {
    const backwards = (text: string): string => [...text].reverse().join("");
    const typed = backwards(fitted(backwards(plainText(this.draft.letters.join(""))), SHOWN));
    const limit = `A seed has at most ${MAX_SEED_LENGTH} characters, so the rest was left out.`;
    return {
      panel: {
        title: "Type a seed",
        screen: "notice",
        lines: [[`${typed}_`]],
        selected: 0,
        detail: [[this.isFull ? [limit, "warning"] : "Any text will do. The same seed always makes the same world."]],
      },
      hints: [
        ["Enter", "use it"],
        ["Backspace", "rub out"],
        ["Esc", "back"],
      ],
    };
  }
}
