// The control sequences used besides colour. They are fixed, since blessed cannot read today's
// terminfo files, and a terminal ignores any mode that it does not know.

export function moveTo(x: number, y: number): string {
  return x === 0 ? `\x1b[${y + 1}H` : `\x1b[${y + 1};${x + 1}H`;
}

export function moveRight(columns: number): string {
  return `\x1b[${columns === 1 ? "" : columns}C`;
}

/** DEC private modes, by their numbers. */
export const MODE = {
  wrapping: 7,
  cursor: 25,
  clicks: 1000,
  mouseMovement: 1003,
  /** Mouse reports in the SGR form, which has no limit on columns. */
  wideMouse: 1006,
  /** With the mouse unreported, the wheel sends arrow keys. */
  wheelAsArrows: 1007,
  alternateScreen: 1049,
  markedPastes: 2004,
} as const;

export function setMode(mode: number, isOn: boolean): string {
  return `\x1b[?${mode}${isOn ? "h" : "l"}`;
}

export const SHOW_CURSOR = setMode(MODE.cursor, true);
export const HIDE_CURSOR = setMode(MODE.cursor, false);
export const CLEAR = "\x1b[m\x1b[H\x1b[J";
