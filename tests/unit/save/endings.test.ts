import { expect, test } from "bun:test";
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { scoresText } from "../../../src/cli/commands/scores";
import { Disk } from "../../../src/cli/disk";
import { WEAPONS } from "../../../src/content/items";
import { omenName } from "../../../src/content/omens";
import { SURFACE, ZONES } from "../../../src/content/zones";
import { omensOf } from "../../../src/game/rules";
import { xlogLine } from "../../../src/save/scores/encode";
import { readScores } from "../../../src/save/scores/past-runs";
import { doomed, Rig, WAIT } from "./rig";

function die(rig: Rig): void {
  rig.game.step(WAIT);
  rig.store.record(WAIT);
}

test("a death leaves a morgue file and one score, and no save", () => {
  using rig = new Rig();
  rig.journal = { ...rig.journal, messages: [{ text: "It stings.", tone: "bad", turn: 1, count: 2 }] };
  die(rig.start(doomed()));
  const { morgue = "" } = rig.finish("died");
  expect(rig.list("save")).toEqual([]);
  const text = readFileSync(morgue, "utf8");
  const weapon = WEAPONS[rig.game.view().player.hero.weapon].name;
  for (const part of ["Killed by poison on turn 1", "Turn 1 ▼", `${ZONES[SURFACE].name}: 1`, weapon, "stings. x2"]) {
    expect(text).toContain(part);
  }
  expect(rig.save().finish("died")).toEqual({ morgue });
  expect(rig.resume()).toBeUndefined();
  expect(rig.scores()).toEqual([expect.stringMatching(/\toutcome=died\t.*\tkiller=poison\t/)]);
});

test.each(["save", "close"])("a death is final at the next %s, even if nobody calls finish", (next) => {
  using rig = new Rig();
  die(rig.start(doomed()));
  if (next === "save") rig.save();
  else rig.store.close();
  expect(rig.scores()).toHaveLength(1);
  expect(rig.resume()).toBeUndefined();
});

test.each([
  ["before the saves are removed", "xlogfile", true],
  ["before the score is added", "xlogfile", false],
  ["after the score is added", "morgue/x", false],
])("an ending cut off %s is completed at the next start, once", (_, obstacle, withSaves) => {
  using rig = new Rig();
  const alive = readFileSync(rig.start(doomed()).path("save/run.save"));
  const blocked = obstacle === "xlogfile" ? rig.path(obstacle) : dirname(rig.path(obstacle));
  if (obstacle === "xlogfile") mkdirSync(blocked);
  else writeFileSync(blocked, "");
  die(rig);
  expect(rig.finish("died")).toEqual({});
  expect(rig.store.problem).toStartWith("score: ");
  rig.store.close();
  rmSync(blocked, { recursive: true });
  if (withSaves) writeFileSync(rig.path("save/run.save"), alive);
  expect([rig.resume(), rig.resume()]).toEqual([undefined, undefined]);
  expect([rig.scores().length, rig.list("morgue").length, rig.list("save").length]).toEqual([1, 1, 0]);
});

test("a score that has to wait neither holds up the next run nor ends it", () => {
  using rig = new Rig();
  mkdirSync(rig.path("xlogfile"), { recursive: true });
  rig.start().finish();
  expect(rig.start({ seed: "next" }).wait(2).store.problem).toBeUndefined();
  rig.store.close();
  rmSync(rig.path("xlogfile"), { recursive: true });
  expect(rig.resume()?.game.run).toMatchObject({ turn: 2, options: { seed: "next" } });
  expect(rig.scores()).toEqual([expect.stringContaining("seed=rig\toutcome=abandoned")]);
});

test("a wizard run is saved and has a morgue file, but is not scored", () => {
  using rig = new Rig();
  expect(rig.start({ seed: "w", wizard: true }).wait(1).resume()?.game.run.turn).toBe(1);
  expect(readFileSync(rig.finish().morgue ?? "", "utf8")).toContain("not scored");
  expect(existsSync(rig.path("xlogfile"))).toBe(false);
});

test.each(["a:b=c", "../../up/..", "two\nlines\tid=1", "\x1b]0;x\x07\x9b2j", "100%41", "雪\u202e"])(
  "awkward seed %# stays text",
  (seed) => {
    using rig = new Rig();
    const { morgue = "" } = rig.start({ seed }).finish();
    expect(Object.keys(rig.contents()).sort()).toEqual([
      expect.stringMatching(/^morgue\/[a-z0-9-]+\.txt$/),
      expect.stringMatching(/^replays\/[a-z0-9-]+\.replay$/),
      "xlogfile",
    ]);
    expect(rig.scores()).toEqual([expect.stringMatching(/^(\w+=[^\p{C}:=]*(\t|$))+$/u)]);
    expect(readScores(new Disk(rig.dir)).runs[0]?.seed).toBe(seed);
    expect(scoresText(rig.dir).split("\n")).toHaveLength(2);
    expect((readFileSync(morgue, "utf8") + scoresText(rig.dir)).replaceAll("\n", "")).not.toMatch(/\p{C}/u);
  },
);

test("scores puts victories first, and a torn line costs no other", () => {
  using rig = new Rig();
  expect(scoresText(rig.dir)).toContain("No runs");
  rig.start({ seed: "gave up" }).finish();
  appendFileSync(rig.path("xlogfile"), "version=1\tseed=torn\tid=2026");
  rig.start({ seed: "victor" }).finish("won");
  expect(scoresText(rig.dir)).toMatch(/1\..*won.*victor\n2\..*abandoned.*gave up\nLeft out: 1 damaged line/);
});

test("scores refuses more runs than its limit, and takes a line of absurd length for damage", () => {
  using rig = new Rig();
  const line = "\tid=20260101-000000-abcdef\n";
  mkdirSync(rig.dir);
  writeFileSync(rig.path("xlogfile"), `${"\ta=b".repeat(5000)}${line}${line}`);
  expect(readScores(new Disk(rig.dir))).toMatchObject({ runs: [{ hero: "warden" }], skipped: 1 });
  writeFileSync(rig.path("xlogfile"), line.repeat(200_001));
  expect(() => scoresText(rig.dir)).toThrow("limit of 200,000 runs");
});

test("a run's line names its hero and rung, an old score's is as it was, and rung 0 is ranked apart", () => {
  using rig = new Rig();
  rig.start({ seed: "stroll", hero: "piper", difficulty: 0 }).finish("won");
  rig.start({ seed: "hard", hero: "delver", difficulty: 7, master: "moulder" }).finish();
  const morgue = rig.path(
    "morgue",
    rig.list("morgue").find((name) => name.includes("hard")),
  );
  appendFileSync(rig.path("xlogfile"), "version=1.1.0\tseed=old\tid=20261225-172250-old-f2a735\n");
  expect(rig.scores()[1]).toContain("\thero=delver\tdifficulty=7\tmaster=moulder\t");
  expect(readFileSync(morgue, "utf8")).toMatch(/Hero: +Delver, difficulty 7 .*Moulder/);
  expect(rig.scores()[1]).toContain(`\tomens=${omensOf("hard").join()}\t`);
  expect(readFileSync(morgue, "utf8")).toContain(`Omens:  ${omensOf("hard").map(omenName).join(", ")}\n`);
  expect(scoresText(rig.dir)).toMatch(
    /Seed\n1\..*\(Delver 7\) under [A-Z][\w' ]+ +hard\n2\.[^(\n]*old\n\nDifficulty 0.*apart:\n1\..*\(Piper 0\) under [A-Z][\w' ]+ +stroll$/,
  );
});

test("a score has the name and points that public servers read, and a victory outranks any death", () => {
  const run = { ...doomed().snapshot(), kills: 7, turn: 1200 };
  const line = (ending: string, difficulty = 5) =>
    xlogLine(
      {
        id: "x",
        startedAt: 0,
        endedAt: 0,
        ending,
        rules: [2],
        run: { ...run, options: { seed: "x", difficulty } },
      },
      "a:b",
    );
  expect(line("died")).toContain("\tname=a%3Ab\tpoints=7\t");
  expect(line("won")).toContain("\tpoints=18800\t");
  expect([0, 1, 10].map((rung) => /points=(\d+)/.exec(line("won", rung))?.[1])).toEqual(["0", "11280", "28200"]);
});
