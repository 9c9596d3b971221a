import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { nearestWord } from "../../data/nearest";
import { shortened } from "../../data/typed-text";
import { printable } from "../../terminal/harmless";
import { Failure } from "../failure";
import { homeFolder } from "../folders";

/** What each flag's value is called; nothing for a switch. */
const FLAGS = {
  new: undefined,
  seed: "TEXT",
  daily: undefined,
  hero: "ID",
  difficulty: "N",
  ascii: undefined,
  "screen-reader": undefined,
  "data-dir": "DIR",
  config: "FILE",
  wizard: undefined,
  start: "ZONE:DEPTH",
  "no-monsters": undefined,
  json: undefined,
  count: "N",
  games: "N",
  style: "STYLE",
  record: "DIR",
  solve: undefined,
  verify: undefined,
  cast: "OUT",
  turn: "N",
  turns: "FROM-TO",
  size: "COLUMNSxROWS",
  help: undefined,
  version: undefined,
  notices: undefined,
} as const;
export type Flag = keyof typeof FLAGS;

const SHORT = new Map<string, Flag>([
  ["-h", "help"],
  ["-v", "version"],
  ["-V", "version"],
]);
const LONGEST_QUOTE = 60;

export interface Flags {
  /** A switch's value is the empty text. */
  readonly given: ReadonlyMap<Flag, string>;
  readonly words: readonly string[];
}

export function wrongCall(sentence: string): Failure {
  return new Failure(sentence, 2);
}

/** Something that was typed, safe and short enough to repeat. */
export function quoted(text: string): string {
  return `"${printable(shortened(text, LONGEST_QUOTE))}"`;
}

function isFlag(name: string): name is Flag {
  return Object.hasOwn(FLAGS, name);
}

const OPTIONS = Object.fromEntries(
  Object.entries(FLAGS).map(([name, wants]) => [name, { type: wants ? "string" : "boolean" } as const]),
);

/** Not strict, so that a seed may begin with a dash and each mistake gets a sentence of our own. */
export function readFlags(args: readonly string[]): Flags {
  const { tokens, positionals } = parseArgs({ args: [...args], options: OPTIONS, strict: false, tokens: true });
  const flags = tokens.filter((token) => token.kind === "option");
  return {
    given: new Map(flags.map(({ index, name, value }) => checkFlag(args[index] ?? "", name, value))),
    words: positionals,
  };
}

function checkFlag(typed: string, word: string, value: string | undefined): [Flag, string] {
  const name = SHORT.get(typed) ?? word;
  if (!isFlag(name)) {
    const nearest = nearestWord(typed.replace(/^-+|=.*/gs, ""), Object.keys(FLAGS));
    throw wrongCall(`There is no flag ${quoted(typed)}. The nearest is --${nearest}; --help lists them all.`);
  }
  const wants = FLAGS[name];
  if (!wants && value !== undefined) throw wrongCall(`--${name} takes no value. Give it alone.`);
  if (!wants) return [name, ""];
  const tookNextFlag = !typed.includes("=") && value?.startsWith("--") && isFlag(value.slice(2));
  // An empty seed gets a sentence of its own.
  if (value === undefined || tookNextFlag || (value === "" && name !== "seed"))
    throw wrongCall(`--${name} needs a value: --${name} ${wants}.`);
  return [name, ["DIR", "FILE", "OUT"].includes(wants) ? pathOf(value) : value];
}

/**
 * A shell leaves `~` as it is after `=` and in quotes. A folder may really be named so, and a path that
 * is there is kept.
 */
export function pathOf(typed: string): string {
  if (existsSync(typed)) return typed;
  if (/^~[^/]+\//.test(typed))
    throw wrongCall(`Only a shell can find the home in ${quoted(typed)}. Give the whole path.`);
  if (!/^~(\/|$)/.test(typed)) return typed;
  const home = homeFolder(process.env);
  if (!home) throw wrongCall(`There is no home folder for the ~ in ${quoted(typed)}. Give the whole path.`);
  return home + typed.slice(1);
}
