// Names and values as people spell them, and what to suggest when one is unknown.

import { nearestWord } from "../../data/nearest";
import { Mistake, shortened } from "../../data/typed-text";
import { meaningsOf } from "./synonyms";

export type Table = Readonly<Record<string, unknown>>;

export function isTable(value: unknown): value is Table {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** A value from the file, fit to be quoted in a message. */
export function quoted(value: unknown): string {
  if (typeof value === "string") return `"${shortened(value)}"`;
  if (Array.isArray(value)) return "a list";
  return isTable(value) ? "a table" : shortened(String(value));
}

/** A word without its case, separators or American spelling: `pick_up`, `Pick-Up` and `pickUp` are one name. */
export function folded(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "")
    .replace("color", "colour");
}

export function findWord<Word extends string>(typed: string, words: readonly Word[]): Word | undefined {
  const wanted = folded(typed);
  return words.find((word) => folded(word) === wanted);
}

export function didYouMean(typed: string, words: readonly string[]): string {
  const meant = meaningsOf(folded(typed)).find((word) => words.includes(word));
  return `Did you mean "${meant ?? nearestWord(typed, words)}"?`;
}

/** A table's values under their proper names. `explain` words the mistake of a name that is not among them. */
export function namedValues<Name extends string>(
  table: Table,
  names: readonly Name[],
  explain: (typed: string) => string,
): Map<Name, unknown> {
  const values = new Map<Name, unknown>();
  for (const [typed, value] of Object.entries(table)) {
    const name = findWord(typed, names);
    if (!name) throw new Mistake(explain(typed));
    if (values.has(name)) throw new Mistake(`"${name}" is set twice, the second time as ${quoted(typed)}. Keep one.`);
    values.set(name, value);
  }
  return values;
}
