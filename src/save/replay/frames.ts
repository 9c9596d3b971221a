// The pictures in the replays of releases up to 2.0.0. They are shown only where commands are missing.

/** The two colours that a style stands for. A 24-bit one is 0x1000000 more than its red, green and blue. */
export type Colours = readonly [ink: number, paper: number];

/** A screen: a code point and a style for each cell, row by row. A style is `flags << 18 | ink << 9 | paper`. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly glyphs: Uint32Array;
  readonly styles: Uint32Array;
  readonly cursor: { readonly x: number; readonly y: number } | undefined;
  /** For a style whose `ink` and `paper` are not a terminal's indexes. */
  readonly trueColoursOf?: (style: number) => Colours | undefined;
}

/** A frame built up from changes. */
export interface RebuiltFrame extends Frame {
  readonly colours: Map<number, Colours>;
}

/** Cells to skip, then a style and the text that has it. */
type Stroke = readonly [skip: number, style: number, text: string];

/** What turns one frame into the next. */
export interface FrameChange {
  /** If given, the change starts from a blank screen of this width and height. */
  readonly size?: readonly [number, number];
  readonly cursor?: readonly [number, number];
  readonly strokes: readonly Stroke[];
  /** The true colours of each style that is new since the last blank screen. */
  readonly colours?: readonly (readonly [style: number, ink: number, paper: number])[];
}

export const LARGEST_FRAME = { width: 1024, height: 512 } as const;

/** More than a game makes, so that a file cannot fill memory with them. */
const MOST_STYLES = 500_000;
const SPACE = 0x20;
/** The terminal's own ink and paper. */
const BLANK_STYLE = (0x1ff << 9) | 0x1ff;

export function blankFrame(width: number, height: number): RebuiltFrame {
  const glyphs = new Uint32Array(width * height).fill(SPACE);
  const styles = new Uint32Array(glyphs.length).fill(BLANK_STYLE);
  const colours = new Map<number, Colours>();
  return { width, height, glyphs, styles, cursor: undefined, colours, trueColoursOf: (style) => colours.get(style) };
}

/** Draws into the arrays of `before`, unless the change starts afresh. Cells beyond the screen are ignored. */
export function applyChange(before: RebuiltFrame, { size, cursor, strokes, colours }: FrameChange): RebuiltFrame {
  const frame = size ? blankFrame(...size) : before;
  for (const [style, ink, paper] of colours ?? [])
    if (frame.colours.size < MOST_STYLES) frame.colours.set(style, [ink, paper]);
  let cell = 0;
  for (const [skip, style, text] of strokes) {
    cell += skip;
    for (const glyph of text) {
      frame.glyphs[cell] = glyph.codePointAt(0) ?? SPACE;
      frame.styles[cell++] = style;
    }
  }
  return { ...frame, cursor: cursor && { x: cursor[0], y: cursor[1] } };
}
