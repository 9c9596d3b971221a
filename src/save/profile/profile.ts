import { concatBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { heading, packBlock, readHeading, soundBlocks, unpackBlocks } from "../files/blocks";
import { Flaw } from "../files/errors";
import { assertShape, count } from "../files/shape";

const PROFILE_FORMAT = 1;

const ids = v.pipe(v.array(v.string()), v.readonly());
const value = v.union([v.string(), v.boolean()]);

/** Ids are plain strings, so that those of a later release are kept. */
const PROFILE = v.object({
  /** The monsters and items that have a help page. */
  met: ids,
  /** The tips given. */
  taught: ids,
  feats: ids,
  /** By hero, the highest rung won on. */
  rungs: v.record(v.string(), count),
  /** By puzzle, the fewest turns that solved it. */
  puzzles: v.record(v.string(), count),
  /** By setting, what was chosen in the menu, and what the settings file said at the time. */
  settings: v.record(v.string(), v.object({ chosen: value, over: value })),
});

/** What is kept from one run to the next. No rule reads it. */
export type Profile = Readonly<v.InferOutput<typeof PROFILE>>;

export const EMPTY_PROFILE: Profile = { met: [], taught: [], feats: [], rungs: {}, puzzles: {}, settings: {} };

export function encodeProfile(profile: Profile): Uint8Array {
  return concatBytes(heading("profile", PROFILE_FORMAT), packBlock(JSON.stringify(profile)));
}

export function decodeProfile(bytes: Uint8Array): Profile {
  const { payloads, end } = soundBlocks(bytes, readHeading(bytes, "profile", PROFILE_FORMAT).end);
  if (payloads.length !== 1 || end < bytes.length) throw new Flaw("is damaged (its checksum does not match)");
  const [profile] = unpackBlocks(payloads, "profile");
  assertShape(PROFILE, profile);
  return profile;
}

export function withIds(profile: Profile, list: "met" | "taught" | "feats", more: readonly string[]): Profile {
  return { ...profile, [list]: [...new Set([...profile[list], ...more])] };
}

/** An imported id may be any text, such as `toString`. */
function recordIn(records: Readonly<Record<string, number>>, id: string): number | undefined {
  return Object.hasOwn(records, id) ? records[id] : undefined;
}

export function withVictory(profile: Profile, hero: string, rung: number): Profile {
  return { ...profile, rungs: { ...profile.rungs, [hero]: Math.max(rung, recordIn(profile.rungs, hero) ?? rung) } };
}

export function withSolution(profile: Profile, puzzle: string, turns: number): Profile {
  return {
    ...profile,
    puzzles: { ...profile.puzzles, [puzzle]: Math.min(turns, recordIn(profile.puzzles, puzzle) ?? turns) },
  };
}

/** All that either has met and earned, and the better of two records. The settings are those of the first. */
export function merged(ours: Profile, theirs: Profile): Profile {
  let profile = ours;
  for (const list of ["met", "taught", "feats"] as const) profile = withIds(profile, list, theirs[list]);
  for (const [hero, rung] of Object.entries(theirs.rungs)) profile = withVictory(profile, hero, rung);
  for (const [puzzle, turns] of Object.entries(theirs.puzzles)) profile = withSolution(profile, puzzle, turns);
  return profile;
}
