import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { type Input, Tokeniser } from "../../../src/terminal/input";

const named = (inputs: Input[]) =>
  inputs
    .map((input) =>
      input.kind === "key"
        ? [input.garble, input.name].filter(Boolean).join(":")
        : input.kind === "paste"
          ? "paste"
          : Object.values(input).join(":"),
    )
    .join(" ");

function tokenise(reads: Buffer[]): string {
  const tokeniser = new Tokeniser();
  return named([...reads.flatMap((bytes) => tokeniser.read(bytes)), ...tokeniser.giveUp()]);
}

const CASES = [
  ["characters", "kK .é😀", "k K space . é 😀"],
  ["controls", "\t\x7f\b\x03\x10\x00", "tab backspace backspace ctrl-c ctrl-p"],
  ["each form of Enter", "\r\n\n\r\r\x1bOM\x1b[13u", "enter enter enter enter enter enter"],
  ["xterm", "\x1b[A\x1bOB\x1b[H\x1bOF\x1b[E\x1b[5~\x1b[3~", "up down home end center pageup delete"],
  ["xterm with Shift", "\x1b[1;2C\x1b[1;2H\x1b[6;2~\x1b[Z", "shift-right shift-home shift-pagedown shift-tab"],
  ["rxvt", "\x1b[7~\x1b[8$k\x1b[d\x1b[11~", "home shift-end k shift-left f1"],
  ["the Linux console", "\x1b[1~\x1b[4~\x1b[G\x1b[[A\x1b[[E\x1b\t", "home end center f1 f5 shift-tab"],
  ["function keys", "\x1bOP\x1bOR\x1b[15~\x1b[24~", "f1 f3 f5 f12"],
  ["the keypad", "\x1bOp\x1bOu\x1bOy\x1bOn", "0 5 9 ."],
  ["Esc before a key", "\x1bk\x1b\x1b[A\x1bPk\x1b", "escape alt:k escape alt:up escape alt:P k escape"],
  ["Option with Left and Right", "\x1bb\x1bfk", "alt-b alt-f k"],
  ["Esc before what might start a sequence", "\x1bO", "escape alt:O"],
  ["clicks", "\x1b[<0;3;2M\x1b[<0;3;2mk\x1b[<2;300;1M", "mouse:click:2:1 k mouse:rightClick:299:0"],
  ["pointing", "\x1b[<35;1;1M\x1b[<64;1;1M\x1b[<65;1;1M", "mouse:move:0:0 mouse:wheelUp:0:0 mouse:wheelDown:0:0"],
  ["the oldest mouse reports", "\x1b[M !!\x1b[M#!!k", "mouse:click:0:0 k"],
  ["replies", "\x1b[?1;2c\x1b[1;2R\x1b[?1;2$y\x1b]11;rgb:0/0/0\x07\x1bP>|tmux\x1b\\\x1b[Ik", "k"],
  ["unknown and broken sequences", "\x1b[99~\x1b[1;5A\x1b[5^\x1b[12\x03\x1b[1;", "ctrl-c"],
  ["a paste", "j\x1b[200~Q\r\x1b[Ay\x1b[201~k", "j paste k"],
];

test.each(CASES)("%s, however the reads are cut", (_, sent, expected) => {
  const bytes = Buffer.from(sent);
  for (let cut = 0; cut < bytes.length; cut++) {
    expect(tokenise([bytes.subarray(0, cut), bytes.subarray(cut)])).toBe(expected);
  }
  expect(tokenise([...bytes].map((byte) => Buffer.of(byte)))).toBe(expected);
});

test("a paste keeps its text, wherever the read is cut", () => {
  const bytes = Buffer.from("\x1b[200~bells é\x1b[201~");
  for (let cut = 1; cut < bytes.length; cut++) {
    const tokeniser = new Tokeniser();
    const inputs = [bytes.subarray(0, cut), bytes.subarray(cut)].flatMap((part) => tokeniser.read(part));
    expect(inputs).toEqual([{ kind: "paste", text: "bells é" }]);
  }
});

test("a huge paste is one input", () => {
  const reads = ["\x1b[200~", ...Array(100).fill("Q".repeat(10_000)), "\x1b[201~k"];
  expect(tokenise(reads.map((text) => Buffer.from(text)))).toBe("paste k");
});

test("Ctrl-C gets through a paste that never ends", () => {
  expect(tokenise([Buffer.from("\x1b[200~abc"), Buffer.from("\x03")])).toBe("paste ctrl-c");
});

test.each([
  [["\x1b", "[A"], "escape late:up"],
  [["\x1b", "OA"], "escape late:up"],
  [["\x1b", "[", "H"], "escape late:home"],
  [["\x1b[", "H"], "escape late:home"],
  [["\x1b[1;", "2", "C"], "late:shift-right"],
  [["\x1b[<0;3", ";2Mk"], "mouse:click:2:1 k"],
  [["\x1b", "k"], "escape k"],
  [["\x1b[", "k"], "escape k"],
])("%j, with a stall after each part, is %s", (parts, expected) => {
  const tokeniser = new Tokeniser();
  expect(named(parts.flatMap((part) => [...tokeniser.read(Buffer.from(part)), ...tokeniser.giveUp()]))).toBe(expected);
});

test("after any bytes and a pause, keys work and no timer is needed", () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom("\x1b", "\x1b[", "\x1b[200~", "\x1b]1", "\x1b[M").map((text) => Buffer.from(text)),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const tokeniser = new Tokeniser();
      for (const bytes of pieces) tokeniser.read(Buffer.from(bytes));
      if (tokeniser.patience !== undefined) tokeniser.giveUp();
      expect(named(tokeniser.read(Buffer.from("k")))).toBe("k");
      expect(tokeniser.patience).toBeUndefined();
    }),
  );
});
