import { expect, test } from "bun:test";
import { openTerminal } from "../../../src/terminal/terminal";
import { FakeDevice } from "../../support/fake-device";

/** All that is sent from opening a terminal to closing it, if it answers like this. */
function sent(replies: string, capabilities = {}, mouse = true): string {
  const device = new FakeDevice(capabilities);
  const keys = [];
  const terminal = openTerminal(device, { colours: 256, mouse, onInput: (inputs) => keys.push(...inputs) });
  for (const byte of replies) device.send(byte);
  terminal.close();
  expect(keys).toEqual([]);
  return device.written.join("");
}

const shapes = (text: string) => [...text.matchAll(/\[(\d) q/g)].map(([, shape]) => Number(shape));
const isLeftOn = (text: string, mode: number) => text.lastIndexOf(`[?${mode}h`) > text.lastIndexOf(`[?${mode}l`);

test.each([0, 1, 2])("a block cursor of shape %d is an underline during play, and is then put back", (shape) => {
  expect(shapes(sent(`\x1bP1$r${shape} q\x1b\\`))).toEqual([4, shape]);
});

test.each([
  ["a bar", "\x1bP1$r5 q\x1b\\"],
  ["not told", ""],
  ["refused", "\x1bP0$r\x1b\\"],
])("a cursor whose shape is %s is left alone", (_, reply) => {
  expect(shapes(sent(reply))).toEqual([]);
});

test.each([
  [7, true],
  [25, true],
  [1007, true],
  [2004, false],
])("mode %d is left as the terminal said that it was, or else as is usual", (mode, usual) => {
  expect(isLeftOn(sent(`\x1b[?${mode};1$y`, {}, false), mode)).toBe(true);
  expect(isLeftOn(sent(`\x1b[?${mode};2$y`, {}, false), mode)).toBe(false);
  expect(isLeftOn(sent(`\x1b[?${mode};0$y`, {}, false), mode)).toBe(usual);
});

test.each(["gnu-screen", "linux-console", "vt"])("%s is asked nothing, as it would print the questions", (kind) => {
  expect(sent("", { kind })).not.toContain("$");
});
