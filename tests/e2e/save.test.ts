import { expect, test } from "bun:test";
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { archiveIn } from "../../src/cli/disk";
import { ProfileStore } from "../../src/save/profile/store";
import { courtDeath, killDuringDeath, killDuringProfile } from "../bench/kills/records";
import { killDuringPlay } from "../bench/kills/turns";
import { launch, type Program } from "../support/pty";
import { stage } from "../support/stage";
import { doomed, Rig } from "../unit/save/rig";

const SRC = join(import.meta.dir, "../../src");

/** A data folder with a run at turn 2, which nothing holds. */
function savedRun(): Rig {
  const rig = new Rig();
  rig.start({ seed: "saved", noMonsters: true }).wait(2).store.close();
  return rig;
}

async function resume(rig: Rig, ...args: string[]): Promise<Program> {
  const program = launch(["--data-dir", rig.dir, ...args]);
  await program.waitFor("Turn 2");
  return program;
}

async function waitATurn(program: Program): Promise<void> {
  program.send(".");
  await program.waitFor("Turn 3");
}

test("kill -9 loses at most the turn in flight, and leaves no lock behind", async () => {
  for (const rung of [0, 1]) expect(await killDuringPlay("ci", 2, rung)).toBeLessThanOrEqual(2);
}, 120_000);

test("kill -9 while the profile is written loses nothing that a saved turn earned", async () => {
  for (const deed of ["feat", "victory"]) expect(await killDuringProfile("ci", deed)).toBeBoolean();
}, 120_000);

test.each(["sl", "slM"])(
  "a feat is in the profile before the turn that earned it is saved, with the keys %s",
  async (keys) => {
    using rig = new Rig();
    rig.start(stage("######\n#@rO.#\n######").game).store.close();
    const kill = join(rig.root, "kill.ts");
    writeFileSync(
      kill,
      `import { RunStore } from ${JSON.stringify(join(SRC, "save/store.ts"))};
    const { save } = RunStore.prototype;
    RunStore.prototype.save = function (journal) {
      save.call(this, journal);
      if (this.run.snapshot.turn === 1) process.kill(process.pid, "SIGKILL");
    };`,
    );
    const command = [process.execPath, "--preload", kill, join(SRC, "main.ts")];
    await using program = launch(["--data-dir", rig.dir], { command });
    await program.waitFor("Turn 0");
    program.send(keys);
    await program.exited;
    expect([rig.resume()?.game.run.turn, new ProfileStore(archiveIn(rig.dir)).profile.feats]).toEqual([1, ["drop"]]);
  },
);

test("kill -9 around a death neither undoes one that was shown nor scores it twice", async () => {
  for (const seed of ["ci-1", "ci-2"]) expect(await killDuringDeath(seed)).toBeBoolean();
}, 120_000);

test.each([
  ["Q", (program: Program) => program.send("Q")],
  ["SIGTERM", (program: Program) => program.kill("SIGTERM")],
  ["SIGHUP", (program: Program) => program.kill("SIGHUP")],
  ["closing the terminal", (program: Program) => program.hangUp()],
])("%s saves, syncs and exits", async (_, end) => {
  using rig = savedRun();
  await using program = await resume(rig);
  await waitATurn(program);
  end(program);
  await program.exited;
  expect(readFileSync(rig.path("save/run.synced"))).toEqual(readFileSync(rig.path("save/run.save")));
  expect(rig.resume()?.game.run.turn).toBe(3);
});

test("a second copy is refused, and the first plays on", async () => {
  using rig = savedRun();
  await using first = await resume(rig);
  await using second = launch(["--data-dir", rig.dir]);
  expect(await second.exited).toBe(1);
  expect(second.screen()).toContain("already running");
  await waitATurn(first);
});

test("a damaged save falls back and says so; with no copy left it is refused and left alone", async () => {
  using rig = savedRun();
  writeFileSync(rig.path("save/run.save"), "ruined");
  await using program = launch(["--data-dir", rig.dir]);
  await program.waitFor(/damaged.*previous.*copy/s);
  program.send("Q");
  await program.exited;
  for (const name of ["save", "previous", "synced"]) writeFileSync(rig.path(`save/run.${name}`), "ruined");
  const before = rig.contents();
  await using refused = launch(["--data-dir", rig.dir, "--new"]);
  expect(await refused.exited).toBe(1);
  expect(refused.output()).toContain("To start afresh");
  expect(rig.contents()).toEqual(before);
});

test.if(existsSync("/dev/full"))("on a full disk play goes on, and quitting asks first", async () => {
  using rig = savedRun();
  symlinkSync("/dev/full", rig.path("save/run.next"));
  await using program = await resume(rig);
  await waitATurn(program);
  await program.waitFor("the disk is full");
  program.send("Q");
  await program.waitFor("Quit anyway");
  rmSync(rig.path("save/run.next"));
  program.send("n");
  await program.waitFor("Saving works again");
  program.send("Q");
  expect(await program.exited).toBe(0);
  expect(rig.resume()?.game.run.turn).toBe(3);
});

test("a death is on the disk by the time that its screen is up", async () => {
  using rig = new Rig();
  rig.start(doomed()).store.close();
  await using program = launch(["--data-dir", rig.dir]);
  await courtDeath(program);
  program.send("\r");
  await program.waitFor("You died");
  program.kill("SIGKILL");
  await program.exited;
  expect([rig.scores().length, rig.list("save")]).toEqual([1, []]);
});

test.each(["--new", "--seed other", "--daily"])("%s ends a run only on y, as abandoned", async (args) => {
  using rig = savedRun();
  for (const answer of ["n", "y"]) {
    expect(existsSync(rig.path("xlogfile"))).toBe(false);
    await using program = await resume(rig, ...args.split(" "));
    await program.waitFor("A run is in progress");
    program.send(answer);
    await program.waitFor(() => !program.screen().includes("A run is in progress"));
    program.send("Q");
    await program.exited;
  }
  expect(rig.scores()).toEqual([expect.stringContaining("seed=saved\toutcome=abandoned")]);
  expect(rig.resume()?.game.run.turn).toBe(0);
  await using scores = launch(["scores", "--data-dir", rig.dir], { cols: 200 });
  expect(await scores.exited).toBe(0);
  expect(scores.screen()).toMatch(/abandoned.*saved/);
});

test("a fault inside step keeps the save, restores the terminal and leaves a report", async () => {
  using rig = savedRun();
  const fault = join(rig.root, "fault.ts");
  writeFileSync(
    fault,
    `import { Game } from ${JSON.stringify(join(SRC, "game/game.ts"))};
    const { step } = Game.prototype;
    Game.prototype.step = function (command) {
      const result = step.call(this, command);
      if (this.run.turn === 4) throw new Error("planted");
      return result;
    };`,
  );
  const command = [process.execPath, "--preload", fault, join(SRC, "main.ts")];
  await using program = launch(["--data-dir", rig.dir], { command });
  await program.waitFor("Turn 2");
  program.send("..");
  expect(await program.exited).toBe(1);
  expect(program.restored()).toBe(true);
  const report = rig.path("crashes", rig.list("crashes")[0] ?? "");
  expect(program.output()).toContain(report);
  expect(readFileSync(report, "utf8")).toMatch(/planted.*Seed: saved.*"commands":\[(\{"type":"wait"\},?){4}\]/s);
  expect(rig.resume()?.game.run.turn).toBe(3);
});
