import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { morguePath, SCORES_PATH } from "../files/paths";
import { type Archive, readBounded } from "../files/storage";
import { encodeProfile, type Profile } from "../profile/profile";
import { SaveRotation } from "../run/rotation";
import { Endings } from "../scores/finish";
import { limitOf, PROFILE, PUZZLES, RUN } from "./format";

/** All that is worth carrying from a data folder. It takes no lock and changes nothing, so the game may be running. */
export function gatherFiles(archive: Archive, profile: Profile): Map<string, Uint8Array> {
  const { storage } = archive;
  const files = new Map([[PROFILE, encodeProfile(profile)]]);
  const copies = new SaveRotation(archive);
  const found = copies.read();
  if (found) files.set(RUN, found.bytes);
  const listed = ["replays", "morgue", PUZZLES].flatMap((folder) =>
    storage.list(folder).map((name) => `${folder}/${name}`),
  );
  for (const path of [SCORES_PATH, ...listed.sort()]) {
    const limit = limitOf(path);
    const bytes = limit && readBounded(storage, path, limit);
    if (bytes) files.set(path, bytes);
  }
  // The game was killed as a run ended. Carried as a save, that run would be alive again.
  const endings = new Endings(archive, copies);
  if (endings.recover(found?.save.id)) files.delete(RUN);
  for (const { id, score, morgue } of endings.unpublished()) {
    files.set(SCORES_PATH, concatBytes(files.get(SCORES_PATH) ?? new Uint8Array(), utf8ToBytes(`\n${score}\n`)));
    if (morgue !== undefined) files.set(morguePath(id), utf8ToBytes(morgue));
  }
  return files;
}
