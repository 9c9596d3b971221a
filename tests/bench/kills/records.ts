// Kills while a score or the profile is being written.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { archiveIn, readReplayFile } from "../../../src/cli/disk";
import { Stream } from "../../../src/random/stream";
import { withSolution } from "../../../src/save/profile/profile";
import { ProfileStore } from "../../../src/save/profile/store";
import { launch, type Program } from "../../support/pty";
import { stage } from "../../support/stage";
import { doomed, Rig } from "../../unit/save/rig";
import { killAfter, PATIENCE_MS, resumed } from "./killing";

/** For a `doomed` run. Enter is then the fatal key. */
export async function courtDeath(program: Program): Promise<void> {
  await program.waitFor("Turn 0", PATIENCE_MS);
  program.send(".");
  await program.waitFor("anyway?", PATIENCE_MS);
}

/** A run killed around its player's death. Returns whether the death stood. */
export async function killDuringDeath(seed: string): Promise<boolean> {
  using rig = new Rig();
  rig.start(doomed()).store.close();
  await using program = launch(["--data-dir", rig.dir]);
  await courtDeath(program);
  await killAfter("\r", program, rig.replay, 20, new Stream(seed, "death"));
  if (rig.resume()) {
    assert(!program.screen().includes("You died"), "a death was shown, and undone");
    assert(!existsSync(rig.path("xlogfile")), "a living player was scored");
    return false;
  }
  assert.equal(rig.resume(), undefined);
  const morgues = rig.list("morgue").filter((name) => name.endsWith(".txt"));
  assert.deepEqual([rig.scores().length, morgues.length], [1, 1]);
  assert.equal(readReplayFile(rig.replay).end?.ending, "died");
  return true;
}

/** Turns that add to the profile: a game, the key, and whether a profile has what it earns. */
const DEEDS = {
  feat: [() => stage("######\n#@rO.#\n######").game, "sl", ({ feats }) => feats.includes("drop")],
  victory: [
    () => stage("####\n#@F#\n####", { zone: "boss", healthOf: { boss: 1 }, weapon: "axe" }).game,
    "l",
    ({ rungs }) => "warden" in rungs,
  ],
} as const;

/** A run killed on a turn that adds to the profile. Returns whether that was in the middle of writing it. */
export async function killDuringProfile(seed: string, deed: keyof typeof DEEDS): Promise<boolean> {
  const [game, key, isEarned] = DEEDS[deed];
  using rig = new Rig();
  rig.start(game()).store.close();
  const before = new ProfileStore(archiveIn(rig.dir));
  before.change((profile) => withSolution(profile, "strike", 5));
  before.close();
  // The first screen adds to the profile too, so that is got over with.
  await using first = await resumed(rig);
  first.send("Q");
  await first.exited;

  const stream = new Stream(seed, deed);
  await using program = await resumed(rig);
  await killAfter(key, program, stream.pick([rig.path("profile"), rig.path("profile"), rig.replay]), 10, stream);
  const [copy, spare] = ["profile", "profile.spare"].map((name) => readFileSync(rig.path("profile", name)));
  const wasWriting = !copy.equals(spare) || rig.list("profile").length > 2;

  const after = new ProfileStore(archiveIn(rig.dir));
  after.flush();
  assert.deepEqual([after.takeNotices(), after.profile.puzzles], [[], { strike: 5 }]);
  const stood = rig.resume()?.game.run.turn !== 0;
  assert(!stood || isEarned(after.profile), `the turn was saved, and its ${deed} lost`);
  if (stood && deed === "victory") assert.equal(rig.scores().length, 1);
  return wasWriting;
}
