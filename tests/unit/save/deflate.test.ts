import { expect, test } from "bun:test";
import * as chosen from "#deflate";
import * as underBun from "../../../src/cli/deflate";
import * as inBrowser from "../../../src/data/deflate";

const text = new TextEncoder().encode("a boulder lands on the ogre. ".repeat(40));
const PAIRS = [underBun, inBrowser].flatMap((packer) => [underBun, inBrowser].map((reader) => ({ packer, reader })));

test("Bun is given zlib", () => {
  expect(chosen.inflate).toBe(underBun.inflate);
});

test("the terminal and the page each read what either packs, up to the limit and no further", () => {
  for (const { packer, reader } of PAIRS) {
    const packed = packer.deflate(text, { level: 3 });
    expect([...reader.inflate(packed, text.length)]).toEqual([...text]);
    expect(reader.inflate(packed, text.length - 1)).toBeUndefined();
    expect(() => reader.inflate(packed.subarray(0, 6), text.length)).toThrow();
  }
});

test("what was unpacked is not changed by unpacking more", () => {
  for (const { packer, reader } of PAIRS) {
    const [first] = [text, text.toReversed()].map((each) => reader.inflate(packer.deflate(each, { level: 3 }), 4096));
    expect([...first]).toEqual([...text]);
  }
});
