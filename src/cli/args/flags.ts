import { printable } from "../../terminal/harmless";
import { Failure } from "../failure";
import { nearestWord } from "../nearest";

/** What each flag's value is called; nothing for a switch. */
const FLAGS = {
  new: undefined,
  seed: "TEXT",
  daily: undefined,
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
  verify: undefined,
  cast: "OUT",
  help: undefined,
  version: undefined,
} as const;
export type Flag = keyof typeof FLAGS;

const SHORT = new Map<string, Flag>([
  ["h", "help"],
  ["v", "version"],
  ["V", "version"],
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
  return `"${printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text)}"`;
}

function isFlag(name: string): name is Flag {
  return Object.hasOwn(FLAGS, name);
}

/**
 * Split here and not by `util.parseArgs`: loading that takes a twelfth of the launch, and it cannot take a seed that
 * begins with a dash without giving up its checks.
 */
export function readFlags(args: readonly string[]): Flags {
  const given = new Map<Flag, string>();
  const words: string[] = [];
  const rest = [...args];
  for (let typed = rest.shift(); typed !== undefined; typed = rest.shift()) {
    if (typed === "--") words.push(...rest.splice(0));
    else if (!typed.startsWith("-") || typed === "-") words.push(typed);
    else given.set(...readFlag(typed, rest));
  }
  return { given, words };
}

/** Takes the flag's value from the arguments after it, unless it is joined on with `=`. */
function readFlag(typed: string, rest: string[]): [Flag, string] {
  const [, word = "", joined] = /^-+([^=]*)(?:=(.*))?$/s.exec(typed) ?? [];
  const name = typed.startsWith("--") ? word : SHORT.get(word);
  if (name === undefined || !isFlag(name)) {
    const nearest = nearestWord(word.slice(0, LONGEST_QUOTE), Object.keys(FLAGS));
    throw wrongCall(`There is no flag ${quoted(typed)}. The nearest is --${nearest}; --help lists them all.`);
  }
  const wants = FLAGS[name];
  if (!wants && joined !== undefined) throw wrongCall(`--${name} takes no value. Give it alone.`);
  if (!wants) return [name, ""];
  const nextIsFlag = rest[0]?.startsWith("--") && isFlag(rest[0].slice(2));
  const value = joined ?? (nextIsFlag ? undefined : rest.shift());
  // An empty seed gets a sentence of its own.
  if (value === undefined || (value === "" && name !== "seed"))
    throw wrongCall(`--${name} needs a value: --${name} ${wants}.`);
  return [name, value];
}
