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
export type Stroke = readonly [skip: number, style: number, text: string];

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

/** As plain text, without the half blocks that pictures are made of. */
export function linesOf({ width, height, glyphs }: Frame): string[] {
  return Array.from({ length: height }, (_, y) =>
    String.fromCodePoint(...glyphs.subarray(y * width, (y + 1) * width))
      .replaceAll("▀", " ")
      .trimEnd(),
  );
}

/** Keeps its own copy of the last frame, since the caller may draw the next into the same arrays. */
export class FrameDiffer {
  private shown: RebuiltFrame | undefined;

  get last(): Frame | undefined {
    return this.shown;
  }

  /** Undefined if the frame is the same as the last. */
  changeTo(frame: Frame, fromBlank: boolean): FrameChange | undefined {
    const { width, height, cursor } = frame;
    const kept = !fromBlank && this.shown?.width === width && this.shown.height === height ? this.shown : undefined;
    const before = kept ?? blankFrame(width, height);
    const same = Bun.deepEquals(before.glyphs, frame.glyphs) && Bun.deepEquals(before.styles, frame.styles);
    if (kept && same && Bun.deepEquals(kept.cursor, cursor)) return undefined;
    const strokes = same ? [] : strokesBetween(before, frame);
    before.glyphs.set(frame.glyphs);
    before.styles.set(frame.styles);
    this.shown = { ...before, cursor: cursor && { x: cursor.x, y: cursor.y } };
    const colours: [number, number, number][] = [];
    for (const [, style] of strokes) {
      const pair = before.colours.has(style) ? undefined : frame.trueColoursOf?.(style);
      if (!pair) continue;
      before.colours.set(style, pair);
      colours.push([style, ...pair]);
    }
    const size = kept ? undefined : ([width, height] as const);
    return { size, cursor: cursor && [cursor.x, cursor.y], strokes, ...(colours.length > 0 && { colours }) };
  }
}

function strokesBetween({ glyphs: oldGlyphs, styles: oldStyles }: Frame, { glyphs, styles }: Frame): Stroke[] {
  const strokes: [number, number, string][] = [];
  let stroke: [number, number, string] | undefined;
  let end = 0;
  for (let cell = 0; cell < glyphs.length; cell++) {
    if (glyphs[cell] === oldGlyphs[cell] && styles[cell] === oldStyles[cell]) continue;
    const style = styles[cell] ?? BLANK_STYLE;
    if (!stroke || cell > end || style !== stroke[1]) {
      stroke = [cell - end, style, ""];
      strokes.push(stroke);
    }
    stroke[2] += String.fromCodePoint(glyphs[cell] ?? SPACE);
    end = cell + 1;
  }
  return strokes;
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
