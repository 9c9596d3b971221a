import { describe, expect, test } from "bun:test";
import { join } from "node:path";
import * as fc from "fast-check";
import { strFromU8, strToU8 } from "fflate";
import { Application } from "../../../src/app/application";
import { ownPuzzle, ownPuzzles } from "../../../src/app/own-puzzles";
import { withChoice, withChoices } from "../../../src/app/settings/chosen";
import { exportAll, Import } from "../../../src/app/transfer";
import { archiveIn } from "../../../src/cli/disk";
import { Game } from "../../../src/game/game";
import { LESSON_FILES } from "../../../src/puzzles/files";
import { decodeExport, encodeExport } from "../../../src/save/export/format";
import { SaveError } from "../../../src/save/files/errors";
import { withIds, withSolution, withVictory } from "../../../src/save/profile/profile";
import { ProfileStore } from "../../../src/save/profile/store";
import { readReplay } from "../../../src/save/replay/decode";
import { verifyReplay } from "../../../src/save/replay/verify";
import { EMPTY_JOURNAL } from "../../../src/save/run/journal";
import { readScores } from "../../../src/save/scores/past-runs";
import { RunStore } from "../../../src/save/store";
import { DEFAULT_PREFERENCES } from "../../../src/ui/preferences";
import { Emulator } from "../../support/emulator";
import { FakeDevice } from "../../support/fake-device";
import { MemoryStorage } from "../../support/memory-storage";

const [PUZZLE, OTHER_PUZZLE] = Object.values(LESSON_FILES).map((text) => strToU8(text));

class Place {
  readonly storage = new MemoryStorage();
  readonly archive = { storage: this.storage, clock: new FakeDevice(), player: "p" };
  readonly settings = { storage: this.storage, path: "config.toml", isHandWritten: true };

  /** Waits so many turns in the run in progress, or in a new one, and then perhaps ends it. */
  play(seed: string, turns: number, ending?: "abandoned" | "died") {
    const store = new RunStore(this.archive);
    const loaded = store.load()?.game;
    const game = loaded ?? new Game({ seed });
    if (!loaded) store.begin(game);
    for (let turn = 0; turn < turns; turn++) {
      game.step({ type: "wait" });
      store.record({ type: "wait" });
    }
    store.save(EMPTY_JOURNAL);
    if (ending) store.finish("abandoned", []);
    store.close();
    if (ending === "died") this.write("xlogfile", this.text("xlogfile").replace("\tzone=", "\tkiller=jackal\tzone="));
    return this;
  }

  write = (path: string, text: string) => this.storage.write(path, strToU8(text));
  text = (path: string) => strFromU8(this.storage.read(path));
  export = () => exportAll(this.archive, this.settings);
  read = (bytes: Uint8Array, name = "a.export") => new Import(this.archive, this.settings, { name, bytes });
  take = (from: Place, replacesRun = false) => this.read(from.export()).apply(DEFAULT_PREFERENCES, replacesRun);
  scores = () => readScores(this.storage).runs.map(({ seed, turns }) => `${seed} ${turns}`);
  profile = () => new ProfileStore(this.archive).profile;

  run() {
    const store = new RunStore(this.archive);
    const run = store.load()?.game.run;
    store.close();
    return run && `${run.options.seed} ${run.turn}`;
  }

  change(change) {
    const store = new ProfileStore(this.archive);
    store.change(change);
    store.close();
  }

  /** The turns of each scored run's replay, which must verify. */
  replays() {
    return readScores(this.storage).runs.map(({ id }) => {
      const replay = readReplay(this.storage, `replays/${id}.replay`);
      return verifyReplay(replay).ok && replay.end.turn;
    });
  }
}

test("everything arrives in an empty place, and a second import changes nothing", () => {
  const [from, to] = [new Place().play("old", 2, "abandoned").play("new", 3), new Place()];
  from.write("config.toml", 'palette = "light"\n[keys]\nwait = ["W"]\n');
  from.storage.write("puzzles/mine.txt", PUZZLE);
  from.change((profile) => withChoice(withIds(profile, "feats", ["a"]), DEFAULT_PREFERENCES, "hints", false));
  const arriving = to.read(from.export());
  expect(arriving.question).toBeUndefined();
  arriving.apply(DEFAULT_PREFERENCES, false);
  expect([to.run(), to.scores(), to.replays(), to.profile().feats]).toEqual(["new 3", ["old 2"], [2], ["a"]]);
  expect(to.storage.list("morgue")).toEqual(from.storage.list("morgue"));
  expect(withChoices(arriving.adopted, to.profile())).toMatchObject({
    palette: "light",
    hints: false,
    keys: { wait: ["W"] },
  });
  expect(ownPuzzles(to.storage).map((id) => ownPuzzle(to.storage, id).id)).toEqual(["mine"]);
  const before = new Map(to.storage.files);
  const again = to.read(from.export());
  again.apply(arriving.adopted, true);
  expect([again.question, to.storage.files]).toEqual([undefined, before]);
  expect(to.play("", 1, "abandoned").replays()).toEqual([2, 4]);
});

describe("the run in progress", () => {
  test("is asked about, and kept unless the answer is yes", () => {
    const [from, to] = [new Place().play("old", 2, "abandoned").play("theirs", 3), new Place().play("ours", 5)];
    expect(to.read(from.export()).question).toMatch(/seed ours, turn 5.*seed theirs, turn 3.*scored as abandoned/);
    to.take(from);
    expect([to.run(), to.scores(), to.storage.list("replays").length]).toEqual(["ours 5", ["old 2"], 2]);
    to.take(from, true);
    expect([to.run(), to.scores(), to.replays()]).toEqual(["theirs 3", ["old 2", "ours 5"], [2, 5]]);
  });

  test("can go there and back, and is scored once", () => {
    const [desk, phone] = [new Place().play("a", 2), new Place()];
    phone.take(desk);
    phone.play("", 3);
    expect(desk.read(phone.export()).question).toContain("with no score");
    desk.take(phone, true);
    expect([desk.play("", 1, "abandoned").scores(), desk.replays()]).toEqual([["a 6"], [6]]);
  });

  test("that has since died here is not brought back", () => {
    const place = new Place().play("a", 2);
    const old = place.export();
    place.play("", 1, "died");
    expect(place.read(old).apply(DEFAULT_PREFERENCES, true)).toContain("Its run has since ended here.");
    expect(place.run()).toBeUndefined();
  });

  test("that was given up here comes back beside its score", () => {
    const place = new Place().play("a", 2);
    const old = place.export();
    place.play("", 1, "abandoned").read(old).apply(DEFAULT_PREFERENCES, true);
    expect(place.play("", 3, "abandoned").replays()).toEqual([3, 5]);
  });

  test("whose ending was cut short by a kill travels as a score", () => {
    const [from, to] = [new Place().play("a", 2), new Place()];
    const ended = new Place();
    ended.take(from);
    ended.play("", 0, "abandoned");
    const [morgue] = ended.storage.list("morgue");
    from.write(`save/${morgue.replace(".txt", ".ended")}`, ended.text("xlogfile") + ended.text(`morgue/${morgue}`));
    to.take(from);
    expect([to.run(), to.scores(), to.storage.list("morgue")]).toEqual([undefined, ["a 2"], [morgue]]);
  });

  test.each(["v1/mid-fight", "v1.1/mid-fight", "v2.0/mid-fight"])("of %s is carried, and resumes", (folder) => {
    const to = new Place();
    const bytes = exportAll(archiveIn(join(import.meta.dir, "../../compat", folder)), undefined);
    expect(to.read(bytes).apply(DEFAULT_PREFERENCES, false)[0]).toMatch(/^The run in progress is now/);
    expect(to.run()).toMatch(/ \d\d+$/);
  });
});

test("a run that ended differently in two places keeps both scores and both replays, however often they meet", () => {
  const [desk, phone] = [new Place().play("a", 2), new Place()];
  phone.take(desk);
  desk.play("", 1, "abandoned");
  phone.play("", 4, "abandoned");
  for (let round = 0; round < 2; round++) {
    desk.take(phone);
    phone.take(desk);
  }
  expect([desk.replays(), phone.replays()]).toEqual([
    [3, 6],
    [6, 3],
  ]);
});

test("the better record of the two is kept, and so are a hand-written settings file and a puzzle of the same name", () => {
  const [from, to] = [new Place(), new Place()];
  from.change((profile) => withSolution(withSolution(withVictory(profile, "warden", 2), "a", 4), "toString", 7));
  to.change((profile) => withSolution(withVictory(profile, "warden", 5), "a", 9));
  from.write("config.toml", "animation = false");
  to.write("config.toml", "# mine");
  from.storage.write("puzzles/mine.txt", PUZZLE);
  to.storage.write("puzzles/mine.txt", OTHER_PUZZLE);
  to.take(from);
  expect([to.profile().rungs, to.profile().puzzles]).toEqual([{ warden: 5 }, { a: 4, toString: 7 }]);
  expect([to.text("config.toml"), to.text("config.toml.imported")]).toEqual(["# mine", "animation = false"]);
  expect(withChoices(DEFAULT_PREFERENCES, to.profile()).animation).toBe(false);
  expect(["mine", "mine-2"].map((id) => to.storage.read(`puzzles/${id}.txt`))).toEqual([OTHER_PUZZLE, PUZZLE]);
});

describe("a file that cannot be imported is refused with the reason", () => {
  const whole = new Place().play("a", 1, "abandoned").play("b", 1).export();
  const holding = (path: string, text = "x") => encodeExport(new Map([[path, strToU8(text)]]));

  test.each([
    ["a.export", new Uint8Array(), "is empty"],
    ["a.png", strToU8("something else"), "is not a Hollowdeep export"],
    ["a.export", strToU8("hollowdeep export 2\n"), "newer release"],
    ["a.replay", strToU8("hollowdeep replay 1\n"), "is a Hollowdeep replay, not an export"],
    ["a.export", whole.subarray(0, -12), "cut short"],
    ["a.export", holding("puzzles/../../a.txt"), "not the game's"],
    ["a.export", holding("lock"), "not the game's"],
    ["a.export", holding("save/run.save"), "not a Hollowdeep save"],
    ["a.export", holding("config.toml", "x".repeat(2 ** 20 + 1)), "limit of 1 MB"],
    ["a.toml", strToU8("palete = 1"), 'Did you mean "palette"'],
    ["a.txt", strToU8("a letter"), "a.txt: "],
  ])("%s %#", (name, bytes, reason) => {
    expect(() => new Place().read(bytes, name)).toThrow(reason);
  });

  test("wherever it is cut or altered", () => {
    const place = new Place();
    const damage = fc.tuple(fc.nat(whole.length - 1), fc.integer({ min: 0, max: 255 }));
    const property = fc.property(damage, ([at, flip]) => {
      const bytes = flip === 0 ? whole.subarray(0, at) : whole.with(at, whole[at] ^ flip);
      expect(() => place.read(bytes)).toThrow(SaveError);
      expect(() => place.read(whole.subarray(0, at))).toThrow(SaveError);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect(place.storage.files.size).toBe(0);
  });
});

test("from the menu, an import asks, takes the run and its keys at once, and an export has the last turn", async () => {
  const [from, to] = [new Place().play("theirs", 7), new Place().play("ours", 1)];
  from.write("config.toml", '[keys]\nwait = ["W"]\n');
  const [device, emulator, offered] = [new FakeDevice(), new Emulator(), []];
  const platform = {
    readFile: (name) => ({ name, bytes: from.export() }),
    offerFile: (_, bytes) => `Number ${offered.push(bytes)}.`,
  };
  const startup = { configured: DEFAULT_PREFERENCES, options: { seed: "a" }, platform, settingsFile: to.settings };
  new Application(device, to.archive, startup).show();
  const press = async (...keys: string[]) => {
    for (const key of keys) {
      device.send(key);
      device.pass(1000);
    }
    await emulator.feed(device.written.splice(0).join(""));
    return emulator.screen();
  };
  expect(await press("M", "k", "k", "\r", "j", "\r", "x", "\r")).toContain("Which run?");
  expect(await press("j", "\r")).toContain("The run in progress is now Warden, seed theirs, turn 7.");
  expect(await press("M", "W")).toContain("Turn 8");
  expect(await press("M", "k", "k", "\r", "\r")).toContain("Number 1.");
  const third = new Place();
  third.read(offered[0]).apply(DEFAULT_PREFERENCES, false);
  expect([third.run(), third.scores()]).toEqual(["theirs 8", ["ours 1"]]);
  expect([...decodeExport(offered[0]).keys()]).toContain("config.toml");
});
