// Cells out, keys in. This folder knows nothing of the game, and is the only one that imports blessed.

import { type ColourDepth, isInGnuScreen } from "./capabilities";
import {
  ENTER_SCREEN,
  FREE_WHEEL,
  IGNORE_MOUSE,
  LEAVE_SCREEN,
  LOW_CURSOR,
  MARK_PASTES,
  pastGnuScreen,
  REPORT_MOUSE,
  STILL_WHEEL,
  UNMARK_PASTES,
  USUAL_CURSOR,
  WIDTH_PROBE,
} from "./codes";
import { terminalSize } from "./device";
import { Display } from "./display";
import type { Grid, Layer } from "./grid";
import { type Listeners, Tty } from "./tty";

export type { EndReason } from "./tty";

export interface TerminalOptions extends Listeners {
  colours: ColourDepth;
  mouse: boolean;
  /** Whether to ask, along with the first frame, how wide `▼` is drawn. */
  probeWidth: boolean;
  /** The size may have changed and the picture is gone, as it is after `fg`: draw again. */
  onResize(): void;
  /** `▼` is drawn double-width: draw again, in ASCII. */
  onWideGlyphs(): void;
}

export interface Terminal {
  readonly columns: number;
  readonly rows: number;
  /** Each layer is an element of its own. Without any, the grid is the one element. */
  draw(grid: Grid, layers?: readonly Layer[]): void;
  /** The next frame is painted in full. */
  change(settings: Pick<TerminalOptions, "colours" | "mouse">): void;
  /** Leaves the terminal as it was found. Safe to call twice, and on a terminal that has gone. */
  close(): void;
}

function pointerCodes(mouse: boolean): { readonly on: string; readonly off: string } {
  // While it reports the mouse, GNU screen holds back Esc until the next key.
  if (isInGnuScreen(process.env)) return { on: pastGnuScreen(STILL_WHEEL), off: pastGnuScreen(FREE_WHEEL) };
  return mouse ? { on: REPORT_MOUSE, off: IGNORE_MOUSE } : { on: STILL_WHEEL, off: FREE_WHEEL };
}

/** Takes over the whole terminal. No listener is called before this has returned. */
export function openTerminal(options: TerminalOptions): Terminal {
  let display = new Display(options.colours);
  let pointer = pointerCodes(options.mouse);
  // The Linux console's cursor is low already, and it would print the code's last letter.
  const [cursorOn, cursorOff] = /^(linux|vt)/.test(process.env.TERM ?? "") ? ["", ""] : [LOW_CURSOR, USUAL_CURSOR];
  let probe: "due" | "asked" | "done" = options.probeWidth ? "due" : "done";

  const tty = new Tty(options, {
    get enter(): string {
      return ENTER_SCREEN + MARK_PASTES + pointer.on + cursorOn;
    },
    get leave(): string {
      return pointer.off + cursorOff + UNMARK_PASTES + LEAVE_SCREEN;
    },
    onResume: onResize,
    onCursorReport(x: number, y: number): void {
      if (probe !== "asked" || y !== 1) return;
      probe = "done";
      if (x !== 2) return;
      // Wide glyphs have pushed cells out of place, so what the terminal shows is no longer known.
      measure();
      options.onWideGlyphs();
    },
  });

  const terminal = {
    columns: 0,
    rows: 0,
    draw(grid: Grid, layers?: readonly Layer[]): void {
      // The first frame begins by clearing the screen, which wipes the probe's mark within the same write.
      const question = probe === "due" ? WIDTH_PROBE : "";
      if (question) probe = "asked";
      tty.write(question + display.frame(grid, layers));
    },
    change({ colours, mouse }: Pick<TerminalOptions, "colours" | "mouse">): void {
      const before = pointer;
      pointer = pointerCodes(mouse);
      if (pointer.on !== before.on) tty.write(before.off + pointer.on);
      display = new Display(colours);
      measure();
    },
    close(): void {
      process.off("SIGWINCH", onResize);
      tty.close();
    },
  };

  function measure(): void {
    Object.assign(terminal, terminalSize());
    display.reset(terminal.columns, terminal.rows);
  }

  function onResize(): void {
    measure();
    options.onResize();
  }

  process.on("SIGWINCH", onResize);
  measure();
  return terminal;
}
