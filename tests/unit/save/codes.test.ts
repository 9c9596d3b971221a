import { describe, expect, test } from "bun:test";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import { puzzleStory } from "../../../src/app/puzzle";
import { Recording } from "../../../src/app/replay/recording";
import { readReplayFile } from "../../../src/cli/disk";
import { RULES_VERSION } from "../../../src/game/command";
import { Game } from "../../../src/game/game";
import { lessons } from "../../../src/puzzles/library";
import { setUp } from "../../../src/puzzles/set-up";
import { solve } from "../../../src/puzzles/solve";
import { CodeError, makeCode, openCode } from "../../../src/save/code";
import { packCommands, unpackCommands } from "../../../src/save/code/commands";
import { decodeCode, encodeCode } from "../../../src/save/code/format";
import { Retelling, retellingOf } from "../../../src/save/code/retelling";
import { codeBytes, codeText } from "../../../src/save/code/text";
import { FROZEN_GLOBALS } from "../../../src/save/replay/frozen-globals";
import { frozenEngineIn } from "../../support/frozen-bundle";
import { CHECKOUT, COMPAT } from "../../support/install";
import { playOn } from "../../support/play-on";
import { Rig } from "./rig";

const WAIT = { type: "wait" } as const;
const GAME = new Game({ seed: "codes" });
const HASHES = [GAME.hash(), ...playOn(GAME, 40).map(() => GAME.hash())];
const CODE = makeCode(GAME);
const { story: STORY, hash: HASH } = decodeCode(CODE);
const wrap = (by: string, width = 30) => CODE.replace(new RegExp(`.{${width}}`, "g"), `$&${by}`);

/** With a sound checksum, whatever it says. */
function forged(head: object, format = 1): string {
  const json = { start: STORY.start, stretches: [[RULES_VERSION, 0]], hash: HASH, spelt: [], ...head };
  const packed = deflateSync(strToU8(JSON.stringify(json)));
  return codeText(Uint8Array.from([format, packed.length >> 8, packed.length & 0xff, ...packed]));
}

test("a code is letters and digits, and opens on the turn that was asked for", () => {
  expect(CODE).toMatch(/^hd1x[0-9A-Za-z]+$/);
  for (const turn of [0, 17, GAME.run.turn]) {
    const { game, ...facts } = openCode(makeCode(GAME, turn));
    expect([facts, game.hash()]).toEqual([{ seed: "codes", turn, hash: HASHES[turn] }, HASHES[turn]]);
  }
  expect(() => makeCode(GAME, 999)).toThrow(`Give one from 0 to ${GAME.run.turn}.`);
});

test.each([
  ["quotes and a full stop", `“${CODE}”.`],
  ["a fence, with talk round it", `Look at this\n\`\`\`text\n${CODE}\n\`\`\`\nand tell me`],
  ["words straight after it", `${CODE}thanks`],
  ["a capital at its start", `H${CODE.slice(1)}`],
  ["a wrapped and quoted mail", `> ${wrap("\r\n> > ")}`],
  ["a break inside its mark", wrap("\n", 2)],
  ["hyphens, soft ones and zero-width spaces", wrap("-\u00ad\u200b ")],
  ["a mail's source", wrap("=\r\n=20")],
  ["a mail's source with its lines joined", wrap("=", 5)],
  ["HTML", `<p>${wrap("<wbr>&#8203;<br />\n&gt;&nbsp;")}</p>`],
  ["JSON", JSON.stringify({ text: wrap("\n") })],
  ["colours", wrap("\x1b[0m\n\x1b[1;32m")],
  ["an address", `<https://example.org/a.html?b=c#${wrap("%0A%20")}>`],
  [
    "an address inside another",
    `https://example.org/?url=${encodeURIComponent(`https://example.org/#${CODE}`)}&data=05`,
  ],
  ["a link with shortened words", `[${CODE.slice(0, 30)}…](https://example.org/#${CODE})`],
  ["full-width letters", CODE.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
  ["another code after it", `${CODE}\n> ${makeCode(GAME, 3)}`],
])("it opens through %s", (_, text) => expect(decodeCode(text).story).toEqual(STORY));

describe("a code that is not whole", () => {
  test("is said to be cut short, wherever it is cut", () => {
    for (let length = 4; length < CODE.length; length++)
      expect(() => decodeCode(CODE.slice(0, length))).toThrow("cut short");
    expect(() => decodeCode(CODE.slice(5))).toThrow("its beginning is cut off");
  });

  test("is refused, whichever letter is changed, and never taken for a newer one", () => {
    for (let at = 4; at < CODE.length; at++) {
      const text = CODE.slice(0, at) + (CODE[at] === "a" ? "b" : "a") + CODE.slice(at + 1);
      expect(() => decodeCode(text)).toThrow(at < 7 ? /altered|cut short/ : "altered");
    }
  });

  test("does not give way to another that is quoted under it", () => {
    expect(() => decodeCode(`${CODE.slice(0, -9)}\n> ${makeCode(GAME, 3)}`)).toThrow(CodeError);
  });
});

test.each([
  ["a later format", forged({}, 2), "newer release"],
  ["later rules", forged({ start: { what: 1 }, stretches: [[RULES_VERSION + 1, 5]] }), "newer release"],
  ["a later sort of challenge", forged({ challenge: { goal: "dance" } }), "newer release"],
  ["too many turns", forged({ stretches: [[RULES_VERSION, 2 ** 40]] }), "at most 20,000 turns"],
  ["too much text", `${CODE}${" ".repeat(200_000)}`, "at most 131,072 characters"],
  ["a head that unpacks too far", forged({ more: "a".repeat(2 ** 21) }), "altered"],
  ["another state's hash", encodeCode({ story: STORY, hash: "00000000" }), "do not lead"],
  ["a state that no game has", forged({ start: { state: { ...GAME.snapshot(), floors: [] } } }), "do not lead"],
  ["a puzzle that is none", forged({ start: { puzzle: { id: "a", text: "floor:" } } }), "do not lead"],
  ["a challenge from beyond its end", forged({ challenge: { goal: "escape", from: 1 } }), "altered"],
])("%s gets its sentence", (_, text, sentence) => expect(() => openCode(text)).toThrow(sentence));

test("a field that a later release adds is skipped", () => {
  expect(openCode(forged({ hash: HASHES[0].slice(0, 8), later: [1] })).hash).toBe(HASHES[0]);
});

test("an undo is refused where the difficulty has none", () => {
  const story = { start: STORY.start, stretches: [{ rules: RULES_VERSION, commands: [WAIT, { type: "undo" }] }] };
  expect(() => new Retelling(story)).toThrow(CodeError);
});

test("changed bytes under a sound checksum give a sentence or the same game", () => {
  const [lesson] = lessons();
  const puzzle = new Retelling(puzzleStory(lesson, [WAIT])).codeAt(1);
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.constantFrom(makeCode(GAME, 8), puzzle), edits, (code, changes) => {
    const bytes = codeBytes(code);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    let hash: string;
    try {
      ({ hash } = openCode(codeText(bytes)));
    } catch (error) {
      return error instanceof CodeError;
    }
    return hash === openCode(code).hash;
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.CODES ?? 400) });
}, 120_000);

test("any commands at all come back as they were, those of later releases too", () => {
  const command = fc.oneof(
    fc.constantFrom(WAIT, { type: "move", direction: "west" }, { type: "sing", notes: [1, "a"], loud: true }),
    fc.record({
      type: fc.constant("use"),
      slot: fc.nat(255),
      target: fc.record({ y: fc.nat(17), x: fc.integer({ min: -2, max: 258 }) }),
    }),
  );
  const property = fc.property(fc.array(command, { maxLength: 300, size: "max" }), (commands) => {
    expect(unpackCommands(packCommands(commands), commands.length)).toEqual(commands);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("each turn is on the floor where the replay has it", () => {
  const replay = readReplayFile(join(COMPAT, "v1.1/won.replay"));
  const recording = new Recording(replay);
  const { turns } = retellingOf(replay);
  expect(turns.map(({ place }) => place)).toEqual(turns.map((_, index) => recording.stopAt(index).place));
}, 30_000);

test.each([
  ["v1.1/begun-in-1.0", true, [1, RULES_VERSION]],
  ["v2.0/undone", true, [3, RULES_VERSION]],
  ["v2.0/mid-fight", false, [RULES_VERSION]],
])("the upgraded run %s has a code (with its replay: %p)", (name, hasReplay, rules) => {
  using rig = new Rig();
  cpSync(join(COMPAT, name), rig.dir, { recursive: true });
  if (!hasReplay) rmSync(rig.path("replays"), { recursive: true });
  const { game } = rig.resume();
  game.step(WAIT);
  const code = makeCode(game);
  expect([openCode(code).hash, decodeCode(code).story.stretches.map((each) => each.rules)]).toEqual([
    game.hash(),
    rules,
  ]);
});

test("today's engine, once frozen, plays a run's code and a puzzle's", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hollowdeep-frozen-"));
  const { code, notices } = await frozenEngineIn(CHECKOUT);
  writeFileSync(join(folder, "engine.js"), code);
  const engine = (await import(join(folder, "engine.js"))).load(FROZEN_GLOBALS);
  rmSync(folder, { recursive: true });
  expect([engine.Game === Game, notices.includes("rot-js")]).toEqual([false, true]);
  expect(new Retelling(STORY, () => engine).hashAt(GAME.run.turn)).toBe(GAME.hash());
  const [lesson] = lessons();
  const { commands } = solve(setUp(lesson));
  const solved = new Retelling(puzzleStory(lesson, commands), () => engine);
  expect(solved.hashAt(commands.length)).toBe(new Retelling(solved.story).hashAt(commands.length));
  expect(solved.gameAt(commands.length).run.outcome).toEqual({ result: "won" });
}, 60_000);
