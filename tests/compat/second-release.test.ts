// The files in v1.1/ were written by release 1.1.0. They are never regenerated: if a test here fails, mend the code.

import { describe, expect, test } from "bun:test";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scoresText } from "../../src/cli/commands/scores";
import { readReplayFile } from "../../src/cli/disk";
import { loadSettings } from "../../src/cli/settings-file";
import { RULES_VERSION } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { upgradeRun } from "../../src/game/upgrade";
import { TileType } from "../../src/map/tile";
import { readHeading, soundBlocks, unpackBlocks } from "../../src/save/files/blocks";
import { decodeReplay } from "../../src/save/replay/decode";
import { engineFor } from "../../src/save/replay/engines";
import { verifyReplay } from "../../src/save/replay/verify";
import { playOn } from "../support/play-on";
import { launch } from "../support/pty";
import { entriesOf, forgedReplay, Rig } from "../unit/save/rig";

const RELEASE = join(import.meta.dir, "v1.1");

/** A save's place and turn, the player's tile and health, the monsters in sight and what is falling. */
const SAVES = [
  ["mid-fight", "kiln:1", 845, "25,4 25/27", "rat salamander shieldbearer bomber jackal jackal", ""],
  ["falling", "boss:1", 848, "14,12 15/29", "", "jackal counterweight"],
  ["arena", "boss:2", 1201, "42,7 25/32", "boss jackal", ""],
  ["foundry-top", "boss:0", 774, "22,12 17/26", "shieldbearer bat archer jackal jackal", "adder counterweight"],
  ["dungeon-top", "cistern:0", 777, "28,9 17/24", "rat angler adder adder", "toad toad"],
  ["begun-in-1.0", "heath:0", 8, "6,10 20/20", "", ""],
] as const;

function rigOf(name: string): Rig {
  const rig = new Rig();
  cpSync(join(RELEASE, name), rig.dir, { recursive: true });
  return rig;
}

test("every version of the rules has an engine", () => {
  for (let rules = 1; rules <= RULES_VERSION; rules++) expect(engineFor(rules)).toBeDefined();
});

describe.each(SAVES)("the %s save", (name, place, turn, player, monsters, falling) => {
  test("opens as it was left", () => {
    using rig = rigOf(name);
    const { game, notice } = rig.resume();
    const view = game.view();
    const { position, health } = view.player;
    expect([notice, `${view.zone}:${view.depth}`, view.turn]).toEqual([undefined, place, turn]);
    expect(`${position.x},${position.y} ${health.current}/${health.max}`).toBe(player);
    expect(view.monsters.map((each) => each.monster).join(" ")).toBe(monsters);
    expect(view.falling.map((each) => each.kind).join(" ")).toBe(falling);
  });

  test("is a Warden's on rung 5, with the floors and the queue that were stored", () => {
    using rig = rigOf(name);
    const bytes = readFileSync(rig.path("save/run.save"));
    const [head, , ...floors] = unpackBlocks(soundBlocks(bytes, readHeading(bytes, "save", 1).end).payloads, "save");
    const { game } = rig.resume();
    const now = game.snapshot();
    // Where the ways lead is the one thing that the plan changes.
    const withoutPlayer = ({ ways: _, ...floor }) => ({
      ...floor,
      entities: floor.entities.filter((thing) => !thing.hero),
    });
    expect([game.view().hero, game.view().difficulty, game.rules.boss]).toEqual(["warden", 5, "boss"]);
    expect(now.floors.map(withoutPlayer)).toEqual(floors.map(withoutPlayer));
    // A winch's weight found the master wherever he was, so one that is on its way is put over him.
    const master = floors.flatMap(({ entities }) => entities).find(({ monster }) => monster === "boss");
    const aimed = (thing) => (thing.weight === "counterweight" ? { ...thing, position: master.position } : thing);
    expect(now.falling).toEqual(head.run.falling.map(aimed));
  });

  test("is scored as a Warden's on rung 5", () => {
    using rig = rigOf(name);
    rig.resume();
    rig.wait(1).finish();
    expect(rig.scores()).toEqual([expect.stringMatching(/\thero=warden\tdifficulty=5\t/)]);
  });

  test("is played on under today's rules, across a resume, and its whole replay verifies", () => {
    using rig = rigOf(name);
    rig.resume();
    rig.save().wait(1).resume();
    for (const command of playOn(rig.game, 80)) rig.store.record(command);
    rig.save();
    const { start, commands } = rig.game.timeline.toJSON();
    const again = new Game(start);
    for (const command of commands) again.step(command);
    expect(again.hash()).toBe(rig.game.hash());
    rig.finish();
    const replay = readReplayFile(rig.replay);
    const began = name === "begun-in-1.0" ? 1 : 2;
    expect(replay.stretches.map(({ launches }) => launches[0].rules)).toEqual([...new Set([began, RULES_VERSION])]);
    expect(verifyReplay(replay)).toEqual({ ok: true, text: expect.stringContaining(rig.game.hash()) });
  }, 120_000);
});

test("a score names the rules that were played", () => {
  using untouched = rigOf("begun-in-1.0");
  untouched.resume();
  untouched.finish();
  expect(untouched.scores()[0]).toContain("\trules=1\tname=");
  using played = rigOf("begun-in-1.0");
  played.resume();
  played.wait(1).resume();
  played.finish();
  expect(played.scores()[0]).toContain(`\trules=${RULES_VERSION}\tallrules=1,${RULES_VERSION}\t`);
});

test("a checkpoint that does not follow from the turns before it is caught, though all after it agrees", () => {
  using rig = rigOf("begun-in-1.0");
  rig.resume();
  rig.save().store.close();
  const entries = entriesOf(rig.replay);
  const verdict = () => verifyReplay(decodeReplay(forgedReplay(entries)));
  expect(verdict().ok).toBe(true);
  const at = entries.findIndex((entry) => entry.checkpoint);
  entries[at].checkpoint.kills += 50;
  entries[at + 1].hash = new Game(entries[at].checkpoint).hash();
  expect(verdict().text).toMatch(/differs at turn 8: its checkpoint .* does not follow/);
});

test("a shrine that was used under rules 1 does not heal again with the seal", () => {
  const start = { zone: "barrow", depth: 0 };
  const unused = new (engineFor(1).Game)({ seed: "shrine", wizard: true, start }, 1).snapshot();
  const [shrine, spent] = [TileType.Shrine, TileType.Rubble].map((type) => String.fromCharCode(48 + type));
  const used = {
    ...unused,
    floors: unused.floors.map((floor) => ({ ...floor, tiles: floor.tiles.replace(shrine, spent) })),
  };
  const shrinesOf = (run) => new Game(upgradeRun(run, 1)).view().player.hero.shrines;
  expect([shrinesOf(unused), shrinesOf(used)]).toEqual([[], ["barrow"]]);
});

test.each([
  ["v1/won.replay", "turn 1167 (won; 19fdecd7b4ccffa2)"],
  ["v1.1/won.replay", "turn 1218 (won;"],
])(
  "the program verifies %s",
  async (file, text) => {
    await using program = launch(["replay", join(import.meta.dir, file), "--verify"], { cols: 200 });
    expect(await program.exited).toBe(0);
    expect(program.screen()).toContain(text);
  },
  120_000,
);

test("scores", () => {
  const text = scoresText(join(RELEASE, "scores"));
  expect(text).toMatch(/1\. +2026-12-25 +3 +1218 +176 +won +The Foundry, floor 3 +arena-1/);
  expect(text).toMatch(/2\. +2026-12-25 +0 +78 +11 +killed by skeleton +The Barrow, floor 2 +a=b: é/);
});

test("settings keep every key, though later actions have some of them as defaults", () => {
  const file = join(RELEASE, "config.toml");
  expect(loadSettings(file, {})).toMatchObject(Bun.TOML.parse(readFileSync(file, "utf8")));
});
