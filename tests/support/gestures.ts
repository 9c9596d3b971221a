import type { Stream } from "../../src/random/stream";
import { DEFAULT_KEYS, keyLabelled } from "../../src/ui/input/bindings";
import { click, hover } from "./resume";

/** Bytes from the terminal, or a new size for it. */
export type Gesture = string | Buffer | { columns: number; rows: number };

const BYTES = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  pageup: "\x1b[5~",
  pagedown: "\x1b[6~",
  "shift-tab": "\x1b[Z",
  enter: "\r",
  escape: "\x1b",
  backspace: "\x7f",
  tab: "\t",
  space: " ",
};
const { quit, ...OTHER_KEYS } = DEFAULT_KEYS;
const BOUND = Object.values(OTHER_KEYS).map(([key]) => BYTES[key] ?? key);
const COMMON = ["up", "down", "down", "left", "right", "enter", "enter", "enter", "escape"].map((key) => BYTES[key]);
export const TEXTS = [
  "bells",
  "",
  "  ",
  "é漢字🔔",
  "a\tb=c:d",
  "\x1b[2J",
  "{bold}",
  "../../x",
  "x".repeat(400),
  "e\u0301\u202e",
];
const SMALL = [
  [1, 1],
  [2, 40],
  [200, 1],
  [20, 5],
  [79, 24],
  [80, 23],
];

function sizeFrom(stream: Stream): Gesture {
  const usual = [stream.between(80, 180), stream.between(24, 56)];
  const huge = stream.pick([
    [400, 120],
    [1100, 30],
    [80, 530],
  ]);
  const [columns, rows] = stream.chance(0.08) ? huge : stream.pick([stream.pick(SMALL), [80, 24], usual, usual]);
  return { columns, rows };
}

/** Anything that a player or a cat might do, with a leaning toward what the screen offers. */
export function randomGesture(stream: Stream, { columns, rows }, hints: readonly string[]): Gesture {
  if ((columns < 80 || rows < 24 || columns * rows > 12_000) && stream.chance(0.25)) return sizeFrom(stream);
  const [x, y] = [stream.between(0, columns), stream.between(0, rows)];
  const character = () => String.fromCharCode(stream.between(32, 126));
  const offered = keyLabelled(hints.length > 0 ? stream.pick(hints) : "");
  const gestures: [weight: number, make: () => Gesture][] = [
    [24, () => stream.pick(COMMON)],
    [1, () => stream.pick([quit[0], "\x03", "\x1a"])],
    [22, () => stream.pick(BOUND)],
    [20, () => BYTES[offered] ?? (offered.length === 1 && offered !== quit[0] ? offered : ".")],
    [5, character],
    [3, () => stream.pick(Object.values(BYTES))],
    [8, () => click(x, y)],
    [2, () => click(x, rows - 1)],
    [1, () => click(x, y).repeat(2)],
    [4, () => hover(x, y)],
    [2, () => `\x1b[<${stream.pick([2, 64, 65])};${x + 1};${y + 1}M`],
    [3, () => sizeFrom(stream)],
    [2, () => Array.from({ length: stream.between(2, 12) }, () => stream.pick([...BOUND, ...COMMON])).join("")],
    [1, () => `\x1b[200~${stream.pick(TEXTS)}\x1b[201~`],
    [1, () => stream.pick(TEXTS)],
    [1, () => Buffer.from(Array.from({ length: stream.between(1, 5) }, () => stream.between(0, 255)))],
  ];
  let roll = stream.between(1, 100);
  for (const [weight, make] of gestures) {
    roll -= weight;
    if (roll <= 0) return make();
  }
  throw new Error("The weights do not come to 100.");
}
