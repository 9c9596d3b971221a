import { type Keypress, rowStepOf } from "../input/keypress";
import { messageText } from "../log/log";
import type { Controls, Mode } from "../mode";
import type { Overlay, Panel } from "../picture";
import type { TextLine } from "../text";

const PAGE = 15;
const HEARD_AGAIN = 15;

/** A page of text to scroll. */
export class Reading implements Mode {
  private readonly scroll: { top: number };

  constructor(
    private readonly controls: Controls,
    private readonly page: Pick<Panel, "title" | "lines" | "aloud">,
    top: number = 0,
    /** Where closing it leads, if not back to play. */
    private readonly from?: Mode,
  ) {
    this.scroll = { top };
  }

  press(key: Keypress): void {
    const { name, action } = key;
    this.scroll.top += { pageup: -PAGE, pagedown: PAGE, space: PAGE }[name] ?? rowStepOf(key);
    if (action === "cancel" || action === "interact" || (action === "history" && !key.doubled))
      this.controls.open(this.from);
  }

  show(): Overlay {
    const { page, scroll, controls } = this;
    return {
      panel: { ...page, scroll, wide: true },
      hints: [
        [controls.keys.label("north", "south"), "scroll"],
        ["Esc", "close"],
      ],
    };
  }
}

export function history(controls: Controls): Mode {
  const lines = controls.journal.messages.map(
    (message): TextLine => [
      [`${String(message.turn).padStart(5)}  `, "dim"],
      [messageText(message, controls.theme.repertoire), message.tone],
    ],
  );
  return new Reading(controls, { title: "Messages", lines, aloud: lines.slice(-HEARD_AGAIN) }, Number.MAX_SAFE_INTEGER);
}
