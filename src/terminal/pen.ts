import {
  BOLD,
  backgroundOf,
  DEFAULT_COLOUR,
  flagsOf,
  foregroundOf,
  INVERSE,
  PLAIN,
  type Style,
  style,
  UNDERLINE,
} from "./grid";

/** Cells side by side in one style: all blank, or none. */
export interface Run {
  x: number;
  y: number;
  text: string;
  width: number;
  style: Style;
}

/** Each flag with the codes that switch it on and off. */
const FLAG_CODES = [
  [BOLD, 1, 22],
  [UNDERLINE, 4, 24],
  [INVERSE, 7, 27],
] as const;

const SHOWS_ON_A_BLANK = style(0, 0, UNDERLINE | INVERSE);
const INK = style(DEFAULT_COLOUR, 0, BOLD);

/** A blank shows only its background, so two blanks that differ in ink alone need no repainting. */
export function visibleStyle(glyph: string, look: Style): Style {
  return isBlank(glyph, look) ? style(DEFAULT_COLOUR, backgroundOf(look)) : look;
}

function isBlank(glyph: string, look: Style): boolean {
  return glyph === " " && (look & SHOWS_ON_A_BLANK) === 0;
}

/** Follows the terminal's cursor and colours, so as to send only the codes that change them. */
export class Pen {
  output = "";
  // The first move is absolute, so stray output from another program cannot shift later frames.
  private x = -1;
  private y = -1;

  constructor(
    private readonly width: number,
    public style: Style,
  ) {}

  /** Blanks are painted as spaces: erasing would lose their colour where there is no back-colour-erase. */
  paint(run: Run): void {
    this.moveTo(run.x, run.y);
    this.restyle(isBlank(run.text.charAt(0), run.style) ? (this.style & INK) | backgroundOf(run.style) : run.style);
    this.output += run.text;
    this.x += run.width;
    // Terminals disagree about where the cursor is after the last column.
    if (this.x >= this.width) this.y = -1;
  }

  moveTo(x: number, y: number): void {
    if (x === this.x && y === this.y) return;
    const absolute = x === 0 ? `\x1b[${y + 1}H` : `\x1b[${y + 1};${x + 1}H`;
    const relative = this.y < 0 ? absolute : shift(y - this.y, "A", "B") + sideways(this.x, x);
    this.output += relative.length < absolute.length ? relative : absolute;
    this.x = x;
    this.y = y;
  }

  restyle(next: Style): void {
    if (next === this.style) return;
    this.output += `\x1b[${next === PLAIN ? "" : styleCodes(this.style, next)}m`;
    this.style = next;
  }
}

function shift(distance: number, back: string, forward: string): string {
  if (distance === 0) return "";
  const count = Math.abs(distance);
  return `\x1b[${count === 1 ? "" : count}${distance < 0 ? back : forward}`;
}

function sideways(from: number, to: number): string {
  if (to === 0) return "\r";
  return to < from && from - to < 4 ? "\b".repeat(from - to) : shift(to - from, "D", "C");
}

function styleCodes(from: Style, to: Style): string {
  const switched = flagsOf(from ^ to);
  // A VT100 has no codes to switch one flag off, but it has no colours either, so starting afresh costs little.
  if (switched & flagsOf(from) && (to & PLAIN) === PLAIN) return `0;${styleCodes(PLAIN, to)}`;
  let codes = "";
  if (switched) {
    for (const [flag, on, off] of FLAG_CODES) if (switched & flag) codes += `;${flagsOf(to) & flag ? on : off}`;
  }
  if (foregroundOf(from) !== foregroundOf(to)) codes += `;${colourCode(foregroundOf(to), 30)}`;
  if (backgroundOf(from) !== backgroundOf(to)) codes += `;${colourCode(backgroundOf(to), 40)}`;
  return codes.slice(1);
}

function colourCode(colour: number, base: 30 | 40): string {
  if (colour === DEFAULT_COLOUR) return `${base + 9}`;
  if (colour < 8) return `${base + colour}`;
  return colour < 16 ? `${base + 60 + colour - 8}` : `${base + 8};5;${colour}`;
}

/** Beyond this many runs a frame is mostly text, where reading order wins. */
const MOST_RUNS_TO_REGROUP = 100;

/** Paints runs given in reading order, or colour by colour if that is shorter, as it is for scattered ones. */
export function paintRuns(runs: readonly Run[], width: number, start: Style): Pen {
  const inOrder = new Pen(width, start);
  for (const run of runs) inOrder.paint(run);
  if (runs.length < 3 || runs.length > MOST_RUNS_TO_REGROUP) return inOrder;
  const byColour = new Pen(width, start);
  // Sorting by difference from the pen's style puts first the runs that need no change of colour.
  for (const run of runs.toSorted((a, b) => (a.style ^ start) - (b.style ^ start))) byColour.paint(run);
  return byColour.output.length < inOrder.output.length ? byColour : inOrder;
}
