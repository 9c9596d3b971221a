// Seeds, paths and settings come from outside, and blessed passes control characters straight to the terminal.

import { eastAsianWidth } from "get-east-asian-width";

const QUESTION_MARK = 0x3f;

// Characters that merge with a neighbour or turn the line round, whatever width they claim on their own.
const UNSTEADY =
  /[\p{C}\p{M}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Regional_Indicator}\u1160-\u11ff\ud7b0-\ud7ff]/u;

// Latin letters, arrows, box drawing, blocks and shapes are most of any frame, so they skip the Unicode tables.
const OFF_THE_USUAL_RANGES = /[^ -~\u00a0-\u00ac\u00ae-\u02ff\u2190-\u21ff\u2500-\u25fc]/;

const verdicts = new Map<number, number>();

/** The code point itself if it is safe to print and fills exactly one column, else that of `?`. */
export function cellCode(code: number): number {
  if (code >= 0x20 && code < 0x7f) return code;
  let verdict = verdicts.get(code);
  if (verdict === undefined) {
    verdict = fillsOneCell(String.fromCodePoint(code)) ? code : QUESTION_MARK;
    verdicts.set(code, verdict);
  }
  return verdict;
}

function fillsOneCell(character: string): boolean {
  return (
    !OFF_THE_USUAL_RANGES.test(character) ||
    (!UNSTEADY.test(character) && eastAsianWidth(character.codePointAt(0) ?? 0) === 1)
  );
}

/** Text with one column for each code point. It is composed first, so an accent typed apart keeps its letter. */
export function harmless(text: string): string {
  if (!OFF_THE_USUAL_RANGES.test(text)) return text;
  let result = "";
  for (const character of text.normalize("NFC")) {
    result += String.fromCodePoint(cellCode(character.codePointAt(0) ?? QUESTION_MARK));
  }
  return result;
}
