// An export: the files of a data folder, one after another. Most are packed already, so nothing is packed again.

import { utf8ToBytes } from "@noble/hashes/utils.js";
import { framed, heading, LIMITS, readHeading, soundBlocks } from "../files/blocks";
import { Flaw } from "../files/errors";
import { RUN_ID } from "../files/paths";
import { MB } from "../files/storage";

const EXPORT_FORMAT = 1;
export const EXPORT_LIMITS = { bytes: 256 * MB, files: 100_000 };
/** The name of the last block, without which a file cut between two blocks would pass for whole. */
const END = "end";

export const [RUN, PROFILE, SETTINGS] = ["save/run.save", "profile/profile", "config.toml"];
export const PUZZLES = "puzzles";

/** By their paths in a data folder. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** It is a file's name on every system, and leads out of no folder. */
export function isPuzzleName(name: string): boolean {
  return /^(?!\.|(con|prn|aux|nul|com\d|lpt\d)\.)[^/\\:*?"<>|\p{C}]{1,80}\.txt$/iu.test(name);
}

/** Nothing for a path that an export cannot hold. */
export function limitOf(path: string): number | undefined {
  const [, folder, name = ""] = /^(\w+)\/(.*)$/s.exec(path) ?? [];
  const isOfRun = (suffix: string): boolean => name.endsWith(suffix) && RUN_ID.test(name.slice(0, -suffix.length));
  if (folder === "replays" && isOfRun(".replay")) return LIMITS.replay.stored;
  if (folder === "morgue" && isOfRun(".txt")) return 4 * MB;
  if (folder === PUZZLES && isPuzzleName(name)) return MB;
  return path === "xlogfile" ? 32 * MB : [RUN, PROFILE, SETTINGS].includes(path) ? MB : undefined;
}

export function encodeExport(files: Files): Uint8Array {
  const entries = [...files, [END, new Uint8Array()] as const];
  const blocks = [
    heading("export", EXPORT_FORMAT),
    ...entries.map(([path, bytes]) => framed(utf8ToBytes(`${path}\n`), bytes)),
  ];
  const size = blocks.reduce((sum, { length }) => sum + length, 0);
  if (size > EXPORT_LIMITS.bytes || files.size > EXPORT_LIMITS.files)
    throw new Flaw("would pass the limit of 256 MB or 100,000 files");
  const whole = new Uint8Array(size);
  let end = 0;
  for (const block of blocks) {
    whole.set(block, end);
    end += block.length;
  }
  return whole;
}

/** Throws a `Flaw`, and nothing else, for bytes that are not a whole export. */
export function decodeExport(bytes: Uint8Array): Files {
  const start = readHeading(bytes, "export", EXPORT_FORMAT).end;
  const { payloads, end } = soundBlocks(bytes, start, EXPORT_LIMITS.files + 2);
  if (payloads.length > EXPORT_LIMITS.files + 1) throw new Flaw("has more than the limit of 100,000 files");
  const entries = payloads.map((payload) => {
    const split = payload.subarray(0, 400).indexOf(0x0a);
    return [new TextDecoder().decode(payload.subarray(0, Math.max(0, split))), payload.subarray(split + 1)] as const;
  });
  if (entries.pop()?.[0] !== END || end < bytes.length) throw new Flaw("is damaged or cut short");
  for (const [path, { length }] of entries) {
    const limit = limitOf(path);
    if (limit === undefined) throw new Flaw("is damaged (it holds a file that is not the game's)");
    if (length > limit) throw new Flaw(`holds a ${path} larger than the limit of ${limit / MB} MB`);
  }
  return new Map(entries);
}
