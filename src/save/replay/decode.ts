import * as v from "valibot";
import type { Command } from "../../game/command";
import type { RunOptions, RunSnapshot } from "../../game/snapshot";
import { upgradeRun } from "../../game/upgrade";
import { LIMITS, parseLine, readHeading, soundBlocks, unpackBlocks, unpackLines } from "../files/blocks";
import { Flaw, plainText, reasonOf, SaveError } from "../files/errors";
import { assertShape, count, integer } from "../files/shape";
import { MB, readBounded, type Storage } from "../files/storage";
import { OPTIONS, SAVE } from "../run/schema";
import { impossibility } from "../run/validate";
import { type Ended, type Launch, MOST_TURNS, REPLAY_FORMAT, type Shown } from "./format";
import { LARGEST_FRAME } from "./frames";

/** A part of a run that one timeline holds. Each but the first begins with a checkpoint. */
export interface Stretch {
  readonly launches: [Launch, ...Launch[]];
  /** Up to the first that is missing. */
  readonly commands: Command[];
  /** By turn. */
  readonly hashes: Map<number, string>;
}

/** Its cells stay in the file's bytes until they are asked for: parsed, they take twenty times the room. */
interface PackedFrame extends Pick<Shown, "turn" | "arrival" | "size"> {
  readonly payload: Uint8Array;
  readonly line: number;
}

export interface Replay {
  readonly seed: string;
  readonly stretches: readonly Stretch[];
  /** By turn, the milliseconds that the player took over it. */
  readonly times: ReadonlyMap<number, number>;
  readonly frames: readonly PackedFrame[];
  /** The highest that any entry names. */
  readonly lastTurn: number;
  readonly end: Ended | undefined;
  /** The file goes on, but is damaged from there. */
  readonly damaged: boolean;
}

/** Bytes alone do not bound the work: a short entry can ask for a whole screen, and short text for much memory. */
const MOST = { entries: 1_000_000, blankCells: 500_000_000, commandText: 16 * MB };

const upTo = (most: number): v.GenericSchema<number> => v.pipe(integer, v.minValue(1), v.maxValue(most));
const turn = count;

const TYPED = v.object({ type: v.string() });
/** What is a command depends on the rules, so the engine that is given it is the judge. */
const command = v.custom<Command>((value) => v.is(TYPED, value));

const ENTRY = v.variant("type", [
  v.object({ type: v.literal("hash"), turn, hash: v.string() }),
  v.object({ type: v.literal("commands"), turn, commands: v.array(command), ms: v.optional(v.array(count)) }),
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

function limit(amount: number, most: number, what: string): void {
  if (amount > most) throw new Flaw(`has more than the limit of ${most.toLocaleString("en")} ${what}`);
}

export function decodeReplay(bytes: Uint8Array): Replay {
  const { payloads, end } = soundBlocks(bytes, readHeading(bytes, "replay", REPLAY_FORMAT).end);
  const stretches: Stretch[] = [];
  const frames: PackedFrame[] = [];
  const times = new Map<number, number>();
  let ended: Ended | undefined;
  let [lastTurn, entries, turns, cells, characters] = [0, 0, 0, 0, 0];
  for (const [text, payload, line] of unpackLines(payloads, "replay")) {
    limit(++entries, MOST.entries, "entries");
    const entry = parseLine(text);
    assertShape(TYPED, entry);
    if (!KNOWN_TYPES.has(entry.type)) continue;
    assertShape(ENTRY, entry);
    const stretch = stretches.at(-1);
    lastTurn = Math.max(lastTurn, entry.turn);
    if (entry.type === "sitting" || entry.type === "commands") characters += text.length;
    limit(characters, MOST.commandText, "characters of commands and checkpoints");
    if (entry.type === "sitting") {
      if (stretch && !entry.checkpoint) stretch.launches.push(entry);
      else stretches.push({ launches: [entry], commands: [], hashes: new Map() });
    } else if (entry.type === "commands") {
      turns += entry.commands.length;
      limit(turns, MOST_TURNS, "turns");
      if (!stretch || entry.turn !== stretch.launches[0].turn + stretch.commands.length) continue;
      for (const [index, each] of entry.commands.entries()) {
        stretch.commands.push(each);
        const ms = entry.ms?.[index];
        if (ms !== undefined) times.set(entry.turn + index + 1, ms);
      }
    } else if (entry.type === "hash") stretch?.hashes.set(entry.turn, entry.hash);
    else if (entry.type === "end") ended ??= entry;
    else {
      const { turn, ms, arrival, size } = entry;
      if (!size && frames.length === 0) throw new Flaw("is damaged (its first frame has no size)");
      cells += size ? size[0] * size[1] : 0;
      limit(cells, MOST.blankCells, "cells in its frames");
      frames.push({ turn, arrival, size, payload, line });
      if (!times.has(turn)) times.set(turn, ms);
    }
  }
  const seed = stretches[0]?.launches[0].options.seed;
  if (seed === undefined) throw new Flaw("is damaged (its beginning is missing)");
  return { seed, stretches, times, frames, lastTurn, end: ended, damaged: end < bytes.length };
}

export function readReplay(storage: Storage, path: string): Replay {
  const refuse = (trouble: string, remedy: string): SaveError =>
    new SaveError(plainText(`The file ${storage.locate(path)} ${trouble}. ${remedy}`));
  const where = "Replays are in the replays folder of the data folder.";
  try {
    const bytes = readBounded(storage, path, LIMITS.replay.stored);
    if (!bytes) throw new Flaw("does not exist");
    return decodeReplay(bytes);
  } catch (error) {
    if (!(error instanceof Flaw))
      throw refuse(`cannot be read (${reasonOf(error)})`, "Check its path and permissions.");
    throw refuse(error.message, error.kind === "newer" ? "Upgrade Hollowdeep to watch it." : where);
  }
}

/** Frames are read in order, so the block in hand usually has the next one too. */
let unpacked: { readonly payload: Uint8Array; readonly lines: readonly unknown[] } | undefined;

export function unpackFrame({ payload, line }: PackedFrame): Shown {
  if (unpacked?.payload !== payload) unpacked = { payload, lines: unpackBlocks([payload], "replay") };
  // It was checked when the replay was read.
  return unpacked.lines[line] as Shown;
}

/** Where a stretch's timeline begins, under its own rules. Undefined if no game could. */
export function startOf({ launches: [first] }: Stretch): RunOptions | RunSnapshot | undefined {
  const { options, checkpoint, rules } = first;
  if (!checkpoint) return first.turn === 0 && v.is(OPTIONS, options) && !("floors" in options) ? options : undefined;
  return isSoundCheckpoint(checkpoint, rules) && checkpoint.turn === first.turn ? checkpoint : undefined;
}

/** The schema is of today's state, so an older one can only be checked by way of its upgrade. */
export function isSoundCheckpoint(checkpoint: unknown, rules: number): checkpoint is RunSnapshot {
  try {
    const today = upgradeRun(checkpoint as RunSnapshot, rules);
    return v.is(SAVE.entries.run, today) && !impossibility(today);
  } catch {
    return false;
  }
}
