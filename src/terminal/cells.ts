// Seeds, paths and settings come from outside, and blessed passes control characters straight to the terminal.

import { eastAsianWidth } from "get-east-asian-width";
import { cached } from "../data/cached";

const QUESTION_MARK = 0x3f;

/** What the second cell of a wide letter holds. */
export const WIDE_TAIL = 0;

// Characters that merge with a neighbour or turn the line round, and pictures, whose width terminals disagree on.
const UNSTEADY =
  /[\p{C}\p{M}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Emoji_Presentation}\u1160-\u11ff\ud7b0-\ud7ff]/u;

// Latin letters, arrows, box drawing, blocks and shapes are most of any frame, so they skip the Unicode tables.
const OFF_THE_USUAL_RANGES = /[^ -~\u00a0-\u00ac\u00ae-\u02ff\u2190-\u21ff\u2500-\u25fc]/;

const widths = new Map<number, number>();

function measure(code: number): number {
  const character = String.fromCodePoint(code);
  if (!OFF_THE_USUAL_RANGES.test(character)) return 1;
  return UNSTEADY.test(character) ? 0 : eastAsianWidth(code);
}

/** 1 or 2, or 0 for a character that is not safe to print in a cell. */
function columnsOf(code: number): number {
  const isAsciiOrBlock = (code >= 0x20 && code < 0x7f) || (code >= 0x2500 && code <= 0x25fc);
  return isAsciiOrBlock ? 1 : cached(widths, code, measure);
}

export function isWide(code: number): boolean {
  return columnsOf(code) === 2;
}

/** The code point itself if it is safe to print and fills exactly one column, else that of `?`. */
export function cellCode(code: number): number {
  return columnsOf(code) === 1 ? code : QUESTION_MARK;
}

/** What text puts in each column. It is composed first, so an accent typed apart keeps its letter. */
export function cellsOf(text: string): number[] {
  const cells: number[] = [];
  for (const character of OFF_THE_USUAL_RANGES.test(text) ? text.normalize("NFC") : text) {
    const code = character.codePointAt(0) ?? QUESTION_MARK;
    if (isWide(code)) cells.push(code, WIDE_TAIL);
    else cells.push(cellCode(code));
  }
  return cells;
}

/** In columns. */
export function textWidth(text: string): number {
  return OFF_THE_USUAL_RANGES.test(text) ? cellsOf(text).length : text.length;
}

/** The longest start of a text that fits in so many columns. */
export function fitted(text: string, columns: number): string {
  if (!OFF_THE_USUAL_RANGES.test(text)) return text.slice(0, Math.max(0, columns));
  let [start, used] = ["", 0];
  for (const character of text) {
    used += textWidth(character);
    if (used > columns) break;
    start += character;
  }
  return start;
}
