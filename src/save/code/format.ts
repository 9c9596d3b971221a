// A code's bytes: a number for the format, a deflated head of JSON after its length, and the commands. Readers skip
// fields of the head that they do not know. docs/sharing.md describes it.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { RULES_VERSION } from "../../game/command";
import type { RunSnapshot } from "../../game/snapshot";
import { LIMITS as PUZZLE_LIMITS } from "../../puzzles/puzzle";
import { seedProblem } from "../../random/seed";
import { parseLine } from "../files/blocks";
import { count } from "../files/shape";
import { OPTIONS } from "../run/schema";
import { packCommands, SHAPE_LIMITS, unpackCommands } from "./commands";
import { altered, CODE_LIMITS, checkLimit, fromNewerRelease } from "./limits";
import { type Challenge, firstTurnOf, lastTurnOf, type Start, type Story } from "./story";
import { codeBytes, codeText } from "./text";

const FORMAT = 1;
const HEAD_AT = 3;

/** Deflate's preset dictionary. Codes that have been sent point into it: never change it. */
const dictionary = strToU8(
  'name: about: hint: moral: goal: kill every par: pack: floor:\n########{"puzzle":{"id":"","text":"' +
    '"challenge":{"goal":"escape","from":"kill","monster":"","turns":"master":"daily-20' +
    '{"start":{"options":{"seed":"","hero":"warden","difficulty":1}},"stretches":[[4,]],"hash":"' +
    '","spelt":["{\\"relic\\":\\"\\",\\"type\\":\\"claim\\"}","{\\"relic\\":\\"',
);

export interface Code {
  readonly story: Story;
  /** How the hash of its last state begins. */
  readonly hash: string;
  readonly challenge?: Challenge;
}

const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

/** Enough to tell that a later release made it. */
const OUTLINE = v.object({
  stretches: v.pipe(v.array(v.tuple([count, count])), v.minLength(1), v.maxLength(CODE_LIMITS.stretches)),
  challenge: v.optional(v.object({ goal: v.string() })),
});

const CHALLENGE = v.variant("goal", [
  v.object({ goal: v.literal("escape"), from: count }),
  v.object({ goal: v.literal("kill"), from: count, monster: text(64), turns: count }),
]);

const START = v.union([
  v.strictObject({
    options: v.pipe(
      OPTIONS,
      v.check(({ seed }) => !seedProblem(seed)),
    ),
  }),
  // The rest of it is checked when it is played.
  v.strictObject({ state: v.custom<RunSnapshot>((state) => v.is(v.object({ turn: count }), state)) }),
  v.strictObject({ puzzle: v.object({ id: text(255), text: text(PUZZLE_LIMITS.fileKB * 1024) }) }),
]);

const HEAD = v.object({
  start: START,
  hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{8,16}$/)),
  spelt: v.pipe(v.array(text(SHAPE_LIMITS.length)), v.maxLength(SHAPE_LIMITS.spelt)),
  challenge: v.optional(CHALLENGE),
});

export function checkTurns(turns: number): void {
  checkLimit(turns, CODE_LIMITS.turns, "turns");
}

export function encodeCode({ story, hash, challenge }: Code): string {
  const { spelt, bytes } = packCommands(story.stretches.flatMap(({ commands }) => commands));
  const stretches = story.stretches.map(({ rules, commands }) => [rules, commands.length]);
  const json = strToU8(JSON.stringify({ start: story.start, stretches, hash, spelt, challenge }));
  checkLimit(json.length, CODE_LIMITS.head, "bytes before its commands");
  const head = deflateSync(json, { level: 9, dictionary });
  return codeText(Uint8Array.from([FORMAT, head.length >> 8, head.length & 0xff, ...head, ...bytes]));
}

function parseHead(bytes: Uint8Array): unknown {
  try {
    // What does not fit is dropped, and the rest is then no JSON.
    return parseLine(strFromU8(inflateSync(bytes, { dictionary, out: new Uint8Array(CODE_LIMITS.head) })));
  } catch {
    throw altered();
  }
}

/** The first code in some outside text, with nothing played yet. Throws a `CodeError`, and nothing else. */
export function decodeCode(outside: string): Code {
  const bytes = codeBytes(outside);
  const [format = 0, high = 0, low = 0] = bytes;
  if (format !== FORMAT) throw format > FORMAT ? fromNewerRelease() : altered();
  const end = HEAD_AT + high * 256 + low;
  const json = parseHead(bytes.subarray(HEAD_AT, end));
  if (!v.is(OUTLINE, json)) throw altered();
  const isKnown = CHALLENGE.options.some(({ entries }) => entries.goal.literal === json.challenge?.goal);
  if (json.stretches.some(([rules]) => rules > RULES_VERSION) || (json.challenge && !isKnown)) throw fromNewerRelease();
  const turns = json.stretches.reduce((sum, [, length]) => sum + length, 0);
  checkTurns(turns);
  const head = v.safeParse(HEAD, json);
  if (!head.success) throw altered();
  const { hash, spelt, challenge } = head.output;
  const start: Start = head.output.start;
  const commands = unpackCommands({ spelt, bytes: bytes.subarray(end) }, turns);
  const story = {
    start,
    stretches: json.stretches.map(([rules, length]) => ({ rules, commands: commands.splice(0, length) })),
  };
  if (challenge && (challenge.from < firstTurnOf(story) || challenge.from > lastTurnOf(story))) throw altered();
  return { story, hash, challenge };
}
