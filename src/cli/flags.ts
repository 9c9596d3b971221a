import { printable } from "../terminal/harmless";
import { Failure } from "./failure";
import { nearestWord } from "./nearest";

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

const SHORT: Readonly<Record<string, Flag>> = { h: "help", v: "version", V: "version" };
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

/** The runtime splits the arguments. The checks are ours, for sentences that say what to do, and so that a seed may begin with a dash. */
export function readFlags(args: readonly string[]): Flags {
  const given = new Map<Flag, string>();
  const words: string[] = [];
  if (args.length === 0) return { given, words };
  // Loaded here, since a plain launch has no use for it.
  const { parseArgs } = process.getBuiltinModule("node:util");
  const options = Object.fromEntries(
    Object.entries(FLAGS).map(([name, value]) => [name, { type: value ? "string" : "boolean" } as const]),
  );
  for (const token of parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional") words.push(token.value);
    if (token.kind !== "option") continue;
    const name = (!token.rawName.startsWith("--") && SHORT[token.name]) || token.name;
    if (!isFlag(name)) {
      const typed = args[token.index] ?? token.rawName;
      const nearest = nearestWord(typed.replace(/^-+|=.*/g, "").slice(0, LONGEST_QUOTE), Object.keys(FLAGS));
      throw wrongCall(`There is no flag ${quoted(typed)}. The nearest is --${nearest}; --help lists them all.`);
    }
    const wants = FLAGS[name];
    const swallowedFlag = !token.inlineValue && token.value?.startsWith("--") && isFlag(token.value.slice(2));
    if (wants && (token.value === undefined || swallowedFlag))
      throw wrongCall(`--${name} needs a value: --${name} ${wants}.`);
    if (wants && name !== "seed" && token.value === "")
      throw wrongCall(`--${name} is empty. Give it a value: --${name} ${wants}.`);
    if (!wants && token.value !== undefined) throw wrongCall(`--${name} takes no value. Give it alone.`);
    given.set(name, token.value ?? "");
  }
  return { given, words };
}
