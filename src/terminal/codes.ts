// The control sequences used besides colour. They are fixed, since blessed cannot read today's
// terminfo files, and a terminal ignores any mode that it does not know.

export function moveTo(x: number, y: number): string {
  return x === 0 ? `\x1b[${y + 1}H` : `\x1b[${y + 1};${x + 1}H`;
}

export function moveRight(columns: number): string {
  return `\x1b[${columns === 1 ? "" : columns}C`;
}

export const SHOW_CURSOR = "\x1b[?25h";
export const HIDE_CURSOR = "\x1b[?25l";
export const CLEAR = "\x1b[m\x1b[H\x1b[J";

/** The alternate screen, with wrapping off so that painting the bottom-right cell cannot scroll. */
export const ENTER_SCREEN = `\x1b[?1049h\x1b[?7l${HIDE_CURSOR}`;
/** Clears first, because GNU screen and the Linux console may have no alternate screen to leave. */
export const LEAVE_SCREEN = `${CLEAR}\x1b[?7h${SHOW_CURSOR}\x1b[?1049l`;

export const MARK_PASTES = "\x1b[?2004h";
export const UNMARK_PASTES = "\x1b[?2004l";

/** Clicks, then movement where it is supported, reported in the SGR form, which has no limit on columns. */
export const REPORT_MOUSE = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
export const IGNORE_MOUSE = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";

/**
 * With the mouse unreported, many terminals send arrow keys for the wheel, which would be moves. On the way out the
 * mode is switched on, as it is in most, and then restored by those that can.
 */
export const STILL_WHEEL = "\x1b[?1007s\x1b[?1007l";
export const FREE_WHEEL = "\x1b[?1007h\x1b[?1007r";

/** A block cursor would hide the colour under `@`, which is where a warning matters most. */
export const LOW_CURSOR = "\x1b[4 q";
export const USUAL_CURSOR = "\x1b[0 q";

/** GNU screen drops the modes that it does not know, but hands this on to the terminal outside it. */
export function pastGnuScreen(codes: string): string {
  return `\x1bP${codes}\x1b\\`;
}

/** Prints `▼` and asks where the cursor is. On the second row, as an answer about the first reads like Shift-F3. */
export const WIDTH_PROBE = "\x1b[2H▼\x1b[6n";
