import * as v from "valibot";
import { type Command, isCommand } from "../../game/command";
import { LIMITS, readHeading, soundBlocks, unpackLines } from "../files/blocks";
import { readBounded } from "../files/disk";
import { Flaw, plainText, reasonOf, SaveError } from "../files/errors";
import { assertShape, count, integer } from "../files/shape";
import { type Ended, type Launch, type Played, REPLAY_FORMAT, type Shown } from "./format";
import { LARGEST_FRAME } from "./frame-diff";
import { PackedFrame } from "./packed-frame";

/** The part of a run that one version of the rules played. Each but the first begins with a checkpoint. */
export interface Stretch {
  readonly launches: [Launch, ...Launch[]];
  readonly played: Played[];
  /** By turn. */
  readonly hashes: Map<number, string>;
}

export interface Replay {
  readonly seed: string;
  readonly stretches: readonly Stretch[];
  readonly frames: readonly Shown[];
  readonly end: Ended | undefined;
  /** The file goes on, but is damaged from there. */
  readonly damaged: boolean;
}

/** Summed over all frames. Tiny entries can each ask for a whole screen to be drawn. */
const MOST_CELLS = 2_000_000_000;

const upTo = (most: number): v.GenericSchema<number> => v.pipe(integer, v.minValue(1), v.maxValue(most));
const turn = count;

const TYPED = v.object({ type: v.string() });
const ENTRY = v.variant("type", [
  v.object({ type: v.literal("hash"), turn, hash: v.string() }),
  v.object({ type: v.literal("commands"), turn, commands: v.array(v.unknown()) }),
  v.object({
    type: v.literal("frame"),
    turn,
    ms: count,
    arrival: v.optional(v.string()),
    size: v.optional(v.strictTuple([upTo(LARGEST_FRAME.width), upTo(LARGEST_FRAME.height)])),
    cursor: v.optional(v.strictTuple([integer, integer])),
    strokes: v.array(v.strictTuple([count, count, v.string()])),
    colours: v.optional(v.array(v.strictTuple([count, count, count]))),
  }),
  v.object({
    type: v.literal("sitting"),
    turn,
    release: v.string(),
    rules: count,
    options: v.object({ seed: v.string() }),
    checkpoint: v.optional(v.unknown()),
  }),
  v.object({ type: v.literal("end"), turn, ending: v.string() }),
]);
const KNOWN_TYPES = new Set<string>(ENTRY.options.map((option) => option.entries.type.literal));

export function decodeReplay(bytes: Buffer): Replay {
  const { payloads, end } = soundBlocks(bytes, readHeading(bytes, "replay", REPLAY_FORMAT).end);
  const stretches: Stretch[] = [];
  const frames: Shown[] = [];
  let ended: Ended | undefined;
  let [area, cells] = [0, 0];
  for (const [entry, payload, line] of unpackLines(payloads, "replay")) {
    assertShape(TYPED, entry);
    if (!KNOWN_TYPES.has(entry.type)) continue;
    assertShape(ENTRY, entry);
    const stretch = stretches.at(-1);
    if (entry.type === "sitting") {
      if (stretch && !entry.checkpoint) stretch.launches.push(entry);
      else stretches.push({ launches: [entry], played: [], hashes: new Map() });
    } else if (entry.type === "commands") stretch?.played.push(entry);
    else if (entry.type === "hash") stretch?.hashes.set(entry.turn, entry.hash);
    else if (entry.type === "end") ended ??= entry;
    else {
      if (entry.size) area = entry.size[0] * entry.size[1];
      if (area === 0) throw new Flaw("is damaged (its first frame has no size)");
      cells += area;
      if (cells > MOST_CELLS) throw new Flaw("has more than the limit of two billion cells in its frames");
      frames.push(new PackedFrame(entry, payload, line));
    }
  }
  const seed = stretches[0]?.launches[0].options.seed;
  if (seed === undefined) throw new Flaw("is damaged (its beginning is missing)");
  return { seed, stretches, frames, end: ended, damaged: end < bytes.length };
}

export function readReplay(path: string): Replay {
  const refuse = (trouble: string, remedy: string): SaveError =>
    new SaveError(plainText(`The file ${path} ${trouble}. ${remedy}`));
  const where = "Replays are in the replays folder of the data folder.";
  try {
    const bytes = readBounded(path, LIMITS.replay.stored);
    if (!bytes) throw new Flaw("does not exist");
    return decodeReplay(bytes);
  } catch (error) {
    if (!(error instanceof Flaw))
      throw refuse(`cannot be read (${reasonOf(error)})`, "Check its path and permissions.");
    throw refuse(error.message, error.kind === "newer" ? "Upgrade Hollowdeep to watch it." : where);
  }
}

/** A stretch's commands, up to the first that is missing or unknown. */
export function commandsOf({ launches: [first], played }: Stretch): Command[] {
  const commands: Command[] = [];
  for (const entry of played) {
    if (entry.turn !== first.turn + commands.length) break;
    for (const command of entry.commands) {
      if (!isCommand(command)) return commands;
      commands.push(command);
    }
  }
  return commands;
}
