// An import only adds, so it can be repeated. A run that was played on in two places has one id and two stories, and
// the one that arrives is given another id.

import { utf8ToBytes } from "@noble/hashes/utils.js";
import { dequal } from "dequal";
import { crc32 } from "../files/blocks";
import { morguePath, RUN_ID, replayPath, SCORES_PATH } from "../files/paths";
import { exists, readBounded, type Storage, writeDurably } from "../files/storage";
import { type Files, limitOf, PUZZLES } from "./format";

/** The same for the same story, wherever it is imported. */
export function otherId(id: string, story: Uint8Array): string {
  return id.slice(0, -6) + (crc32(story, crc32(utf8ToBytes(id))) >>> 8).toString(16).padStart(6, "0");
}

/** The id of each whole line, by the rest of it. */
function scoresIn(bytes: Uint8Array | undefined): Map<string, string> {
  const lines = new TextDecoder().decode(bytes ?? new Uint8Array()).matchAll(/^([^\r\n]*\tid=)([^\t\r\n]*)\r?$/gm);
  return new Map([...lines].flatMap(([, story = "", id = ""]) => (RUN_ID.test(id) ? [[story, id] as const] : [])));
}

/** Adds the finished runs that the storage lacks, and gives their number. `inPlay` are ids that none may take. */
export function addFinishedRuns(storage: Storage, files: Files, inPlay: readonly string[], skipped?: string): number {
  const before = readBounded(storage, SCORES_PATH, limitOf(SCORES_PATH) ?? 0);
  const known = scoresIn(before);
  const taken = new Set([...known.values(), ...inPlay]);
  const places = new Map<string, string>();
  const lines: string[] = [];
  for (const [story, id] of scoresIn(files.get(SCORES_PATH))) {
    let here = known.get(story) ?? id;
    if (!known.has(story)) {
      while (taken.has(here)) here = otherId(here, utf8ToBytes(story));
      taken.add(here);
      lines.push(`${story}${here}\n`);
    }
    for (const pathOf of [replayPath, morguePath]) places.set(pathOf(id), pathOf(here));
  }
  for (const [path, bytes] of files) {
    const place = places.get(path) ?? path;
    const isWanted = /^(replays|morgue)\//.test(path) && path !== skipped;
    if (isWanted && !exists(storage, place)) writeDurably(storage, place, bytes);
  }
  if (lines.length === 0) return 0;
  const isTorn = before !== undefined && before.length > 0 && before.at(-1) !== 0x0a;
  storage.append(SCORES_PATH, utf8ToBytes((isTorn ? "\n" : "") + lines.join("")));
  storage.sync(SCORES_PATH);
  return lines.length;
}

/** False if it is there already, under any name. Another puzzle of its name is left, and this one is numbered. */
export function addPuzzle(storage: Storage, name: string, bytes: Uint8Array): boolean {
  const paths = storage.list(PUZZLES).map((each) => `${PUZZLES}/${each}`);
  const isSame = (path: string): boolean =>
    storage.size(path) === bytes.length && dequal(storage.read(path), Uint8Array.from(bytes));
  if (paths.filter(limitOf).some(isSame)) return false;
  let path = `${PUZZLES}/${name}`;
  for (let count = 2; exists(storage, path); count++)
    path = `${PUZZLES}/${name.slice(0, -4).slice(0, 70)}-${count}.txt`;
  writeDurably(storage, path, bytes);
  return true;
}
