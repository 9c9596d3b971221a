// The words of a puzzle file, and what to say when one is wrong.

/** A line of the file, or a part of one. */
export interface Written {
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

/** Something wrong with a puzzle file, worded to follow the file's name. */
export class PuzzleMistake extends Error {
  constructor({ line }: Pick<Written, "line">, cause: string) {
    super(`line ${line}: ${cause}`);
  }
}

const LONGEST_QUOTE = 30;

export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

/** The parts of a list with commas. */
export function partsOf({ text, line }: Written): Written[] {
  return text.split(",").flatMap((part) => (part.trim() ? { text: part.trim(), line } : []));
}

export function numberIn(written: Written, what: string, most: number): number {
  const value = Number(written.text);
  if (/^\d+$/.test(written.text) && value >= 1 && value <= most) return value;
  throw new PuzzleMistake(written, `${what} is ${quoted(written.text)}. Give a whole number from 1 to ${most}.`);
}

type Names<Id extends string> = Readonly<Record<Id, { readonly name: string }>>;

function bare(name: string): string {
  return name.toLowerCase().replace(/^the\s|[\s'’-]/g, "");
}

/** The row that has this id or name, whatever its case and spacing. */
export function findRow<Id extends string>(text: string, table: Names<Id>): Id | undefined {
  const ids = Object.keys(table) as Id[];
  return ids.find((id) => bare(table[id].name) === bare(text)) ?? ids.find((id) => bare(id) === bare(text));
}

export function rowNamed<Id extends string>(written: Written, what: string, table: Names<Id>): Id {
  const id = findRow(written.text, table);
  if (id) return id;
  throw new PuzzleMistake(written, `there is no ${what} ${quoted(written.text)}. "hollowdeep codex" lists the names.`);
}
