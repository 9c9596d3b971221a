import { afterEach, beforeEach, expect, test } from "bun:test";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { archiveIn } from "../../../src/cli/disk";
import { heading, packBlock } from "../../../src/save/files/blocks";
import { EMPTY_PROFILE, withIds, withSolution, withVictory } from "../../../src/save/profile/profile";
import { ProfileStore } from "../../../src/save/profile/store";

let folder: string;
const path = (name = "") => join(folder, "profile", name);
const stored = () => new ProfileStore(archiveIn(folder)).profile;
const kept = () => readdirSync(path()).filter((name) => name.includes(".kept-"));

function meet(kind: string, store = new ProfileStore(archiveIn(folder))) {
  store.change((profile) => withIds(profile, "met", [kind]));
  store.flush();
  return store;
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "hollowdeep-profile-"));
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

test("reading writes nothing, and a change is there for the next launch", () => {
  expect(stored()).toEqual(EMPTY_PROFILE);
  expect(existsSync(path())).toBe(false);
  meet("rat");
  expect(stored().met).toEqual(["rat"]);
  expect(readFileSync(path("profile"), "latin1")).toStartWith("hollowdeep profile 1\n");
});

test("two copies of the game keep each other's changes, and the better of two records", () => {
  const [run, puzzle] = [new ProfileStore(archiveIn(folder)), new ProfileStore(archiveIn(folder))];
  run.change((profile) => withSolution(withVictory(profile, "warden", 4), "first", 9));
  puzzle.change((profile) => withSolution(withVictory(profile, "warden", 2), "first", 7));
  meet("rat", run);
  meet("bat", puzzle);
  meet("bull", run);
  expect(stored()).toMatchObject({ met: ["rat", "bat", "bull"], rungs: { warden: 4 }, puzzles: { first: 7 } });
});

test("a change waits while another copy is writing", () => {
  const lock = archiveIn(folder).storage.lock("profile");
  lock.take();
  const store = meet("rat");
  expect([stored().met, store.profile.met, store.takeNotices()]).toEqual([[], ["rat"], []]);
  lock.release();
  expect(store.close()).toBeUndefined();
  expect(stored().met).toEqual(["rat"]);
});

test("with its folder removed during play, all of it is written again, even with nothing new", () => {
  const store = meet("rat");
  rmSync(folder, { recursive: true });
  store.refresh();
  meet("bat", store);
  rmSync(folder, { recursive: true });
  expect([store.close(), stored().met]).toEqual([undefined, ["rat", "bat"]]);
});

test("it starts from the scores of release 1.1.0", () => {
  copyFileSync(join(import.meta.dir, "../../compat/v1.1/scores/xlogfile"), join(folder, "xlogfile"));
  meet("rat");
  rmSync(join(folder, "xlogfile"));
  expect(stored().rungs).toEqual({ warden: 5 });
  expect(stored().met).toContainValues(["skeleton", "rat"]);
  expect(stored().feats).toEqual(["seal", "victory", "ladder"]);
});

test.each([
  ["cut short", (bytes: Buffer) => bytes.subarray(0, -3)],
  ["emptied", () => Buffer.alloc(0)],
  ["changed in one bit", (bytes: Buffer) => Buffer.concat([bytes.subarray(0, -1), Buffer.of(bytes.at(-1) ^ 1)])],
  ["of the wrong shape", () => Buffer.concat([heading("profile", 1), packBlock('{"met":3}')])],
  ["too large", () => Buffer.alloc(2 * 1024 * 1024)],
])("a profile that is %s is kept, and its spare used", (_, damage) => {
  meet("rat");
  const damaged = damage(readFileSync(path("profile")));
  writeFileSync(path("profile"), damaged);
  const store = new ProfileStore(archiveIn(folder));
  store.flush();
  expect(store.takeNotices()).toEqual([expect.stringContaining(`kept as profile/${kept()[0]}. Its other copy`)]);
  expect(readFileSync(path(kept()[0])).equals(damaged)).toBe(true);
  rmSync(path("profile.spare"));
  expect(stored().met).toEqual(["rat"]);
});

test("with no sound copy both are kept, and a new one is begun", () => {
  mkdirSync(path());
  for (const name of ["profile", "profile.spare"]) writeFileSync(path(name), "junk");
  expect(meet("rat").takeNotices()).toEqual([expect.stringContaining("A new one is begun from your scores")]);
  expect([kept().length, stored().met]).toEqual([2, ["rat"]]);
});

test("a newer release's profile is told of once and never touched, even if it turns up during play", () => {
  const early = meet("rat");
  writeFileSync(path("profile"), "hollowdeep profile 2\nanything");
  for (const store of [early, new ProfileStore(archiveIn(folder))]) {
    meet("bull", meet("bat", store));
    expect(store.takeNotices()).toEqual([expect.stringMatching(/newer release \(format 2; this reads 1\).*Upgrade/)]);
    expect(store.profile.met).toContain("bull");
    expect(store.close()).toContain("newer release");
  }
  expect([readFileSync(path("profile"), "utf8"), kept()]).toEqual(["hollowdeep profile 2\nanything", []]);
});

test("ids and fields that this release does not know are kept", () => {
  mkdirSync(path());
  const later = { ...EMPTY_PROFILE, feats: ["later"], medals: [1] };
  writeFileSync(path("profile"), Buffer.concat([heading("profile", 1), packBlock(JSON.stringify(later))]));
  meet("rat");
  expect(stored()).toEqual({ ...later, met: ["rat"] });
});

test("what cannot be written is told, and written once it can be", () => {
  writeFileSync(join(folder, "profile"), "");
  const store = meet("rat");
  expect(store.takeNotices()).toEqual(["The profile cannot be saved: a file is where a folder should be."]);
  rmSync(join(folder, "profile"));
  expect([store.close(), stored().met]).toEqual([undefined, ["rat"]]);
});
