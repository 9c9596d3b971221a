// The words of a puzzle file, and what to say when one is wrong.

import { nearestWord } from "../data/nearest";
import { Mistake, SAVE_AS_UTF8, shortened, UNREADABLE } from "../data/typed-text";

/** A line of the file, or a part of one. */
export interface Written {
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

export class PuzzleMistake extends Mistake {
  constructor({ line, text }: Pick<Written, "line"> & Partial<Written>, cause: string) {
    // Whatever else seems wrong with a line that could not be decoded follows from that.
    super(`line ${line}: ${text?.includes(UNREADABLE) ? `this cannot be read. ${SAVE_AS_UTF8}` : cause}`);
  }
}

const LONGEST_QUOTE = 30;

export function quoted(text: string): string {
  return `"${shortened(text, LONGEST_QUOTE)}"`;
}

/** The parts of a list with commas. The comma of `on ,` is trampled grass. */
export function partsOf({ text, line }: Written): Written[] {
  return text
    .split(/(?<!\bon\s+)[,，、]|(?<!\bon\s+);/i)
    .flatMap((part) => (part.trim() ? { text: part.trim(), line } : []));
}

export function numberIn(written: Written, what: string, most: number, least: number = 1): number {
  const value = Number(written.text.normalize("NFKC"));
  if (/^\d+$/.test(written.text.normalize("NFKC")) && value >= least && value <= most) return value;
  throw new PuzzleMistake(written, `${what} is ${quoted(written.text)}. Give a whole number from ${least} to ${most}.`);
}

type Names<Id extends string> = Readonly<Record<Id, { readonly name: string }>>;

function bare(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^(the|an?)\s|[\s'’"“”._-]/g, "");
}

/** The row that has this id or name, whatever its case and spacing. */
export function findRow<Id extends string>(text: string, table: Names<Id>): Id | undefined {
  const ids = Object.keys(table) as Id[];
  return ids.find((id) => bare(table[id].name) === bare(text)) ?? ids.find((id) => bare(id) === bare(text));
}

export function rowNamed<Id extends string>(written: Written, what: string, table: Names<Id>): Id {
  const id = findRow(written.text, table);
  if (id) return id;
  throw unknownName(written, what, Object.values(table));
}

export function unknownName(written: Written, what: string, rows: readonly { readonly name: string }[]): PuzzleMistake {
  const nearest = nearestWord(
    written.text,
    rows.map(({ name }) => name),
  );
  const cure = `The nearest is ${nearest}; "hollowdeep codex" lists the names.`;
  return new PuzzleMistake(written, `there is no ${what} ${quoted(written.text)}. ${cure}`);
}
