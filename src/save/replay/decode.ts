import * as v from "valibot";
import { RELIC_IDS } from "../../content/relics";
import { type Command, RULES_VERSION } from "../../game/command";
import { DIRECTIONS } from "../../map/geometry";
import { LIMITS, readHeading, soundBlocks, unpackBlocks } from "../files/blocks";
import { readBounded } from "../files/disk";
import { Flaw, plainText, reasonOf, SaveError } from "../files/errors";
import { assertShape, count, type Describes, integer, type Proof } from "../files/shape";
import { type Ended, type Entry, type Played, REPLAY_FORMAT, type Shown, type Sitting } from "./format";
import { LARGEST_FRAME } from "./frame-diff";

export interface Replay {
  readonly sittings: readonly [Sitting, ...Sitting[]];
  readonly played: readonly Played[];
  /** By turn. */
  readonly hashes: ReadonlyMap<number, string>;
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
  }),
  v.object({
    type: v.literal("sitting"),
    turn,
    release: v.string(),
    rules: count,
    options: v.object({ seed: v.string() }),
  }),
  v.object({ type: v.literal("end"), turn, ending: v.string() }),
]);
const KNOWN_TYPES = new Set<string>(ENTRY.options.map((option) => option.entries.type.literal));

const COMMAND = v.variant("type", [
  v.object({ type: v.picklist(["move", "shove", "jump"]), direction: v.picklist(DIRECTIONS) }),
  v.object({ type: v.picklist(["wait", "interact"]) }),
  v.object({ type: v.literal("claim"), relic: v.picklist(RELIC_IDS) }),
  v.object({ type: v.literal("use"), slot: count, target: v.optional(v.object({ x: integer, y: integer })) }),
  v.object({ type: v.literal("drop"), slot: count }),
]);

/** If this does not compile, there is a new command or field, and the schema above must learn it. */
export type CommandsAreComplete = Proof<Describes<typeof COMMAND, Command>>;

export function decodeReplay(bytes: Buffer): Replay {
  const { payloads, end } = soundBlocks(bytes, readHeading(bytes, "replay", REPLAY_FORMAT).end);
  const entries: Entry[] = [];
  let [area, cells] = [0, 0];
  for (const entry of unpackBlocks(payloads, "replay")) {
    assertShape(TYPED, entry);
    if (!KNOWN_TYPES.has(entry.type)) continue;
    assertShape(ENTRY, entry);
    entries.push(entry);
    if (entry.type !== "frame") continue;
    if (entry.size) area = entry.size[0] * entry.size[1];
    if (area === 0) throw new Flaw("is damaged (its first frame has no size)");
    cells += area;
    if (cells > MOST_CELLS) throw new Flaw("has more than the limit of two billion cells in its frames");
  }
  const [first, ...later] = entries.filter((entry) => entry.type === "sitting");
  if (!first) throw new Flaw("is damaged (its beginning is missing)");
  return {
    sittings: [first, ...later],
    played: entries.filter((entry) => entry.type === "commands"),
    hashes: new Map(entries.filter((entry) => entry.type === "hash").map(({ turn, hash }) => [turn, hash])),
    frames: entries.filter((entry) => entry.type === "frame"),
    end: entries.find((entry) => entry.type === "end"),
    damaged: end < bytes.length,
  };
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

export function underOtherRules(replay: Replay): Sitting | undefined {
  return replay.sittings.find((sitting) => sitting.rules !== RULES_VERSION);
}

/** The commands from turn 0 up to the first that is missing or unknown, and whether that is all of them. */
export function commandsOf(replay: Replay): { commands: Command[]; complete: boolean } {
  const commands: Command[] = [];
  for (const entry of replay.played) {
    if (entry.turn !== commands.length) return { commands, complete: false };
    for (const command of entry.commands) {
      if (!v.is(COMMAND, command)) return { commands, complete: false };
      commands.push(command);
    }
  }
  const turns = [...replay.hashes.keys(), ...replay.sittings.map((sitting) => sitting.turn), replay.end?.turn ?? 0];
  return { commands, complete: turns.every((each) => each <= commands.length) };
}
