// Cells out, keys in. This folder knows nothing of the game or the platform, and is the only one that imports blessed.

import type { ColourDepth } from "./colour";
import { connect, type Listeners } from "./connection";
import type { Device } from "./device";
import { Display } from "./display";
import type { Grid, Layer } from "./grid";
import { Modes } from "./modes";

/** Prints `▼` and asks where the cursor is. On the second row, as an answer about the first reads like Shift-F3. */
const WIDTH_PROBE = "\x1b[2H▼\x1b[6n";
const WIDTH_REPLY = /^\[2;(\d+)R$/;

interface TerminalOptions extends Listeners {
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

/** Takes over the whole terminal. No listener is called before this has returned. */
export function openTerminal(device: Device, options: TerminalOptions): Terminal {
  const modes = new Modes(device.capabilities.kind, options.mouse);
  let display = new Display(options.colours);
  let probe: "due" | "asked" | "done" = options.probeWidth ? "due" : "done";

  const close = connect(device, options, {
    onTake: (): void => device.write(modes.enter()),
    onRelease: (): void => device.write(modes.leave()),
    onResize(): void {
      measure();
      options.onResize();
    },
    onReply(reply: string): void {
      device.write(modes.hear(reply));
      const [, column] = WIDTH_REPLY.exec(reply) ?? [];
      if (probe !== "asked" || !column) return;
      probe = "done";
      if (column !== "3") return;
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
      device.write(question + display.frame(grid, layers));
    },
    change({ colours, mouse }: Pick<TerminalOptions, "colours" | "mouse">): void {
      device.write(modes.setMouse(mouse));
      display = new Display(colours);
      measure();
    },
    close,
  };

  function measure(): void {
    Object.assign(terminal, device.size());
    display.reset(terminal.columns, terminal.rows);
  }

  measure();
  return terminal;
}
