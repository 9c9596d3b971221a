// Kills while a turn is being saved.

import assert from "node:assert/strict";
import { readReplayFile } from "../../../src/cli/disk";
import type { Command } from "../../../src/game/command";
import { Game } from "../../../src/game/game";
import { Stream } from "../../../src/random/stream";
import { verifyReplay } from "../../../src/save/replay/verify";
import { stage } from "../../support/stage";
import { Rig } from "../../unit/save/rig";
import { killAfter, playTurn, resumed, turnOn } from "./killing";

const COMMANDS = { ".": { type: "wait" }, "\r": { type: "interact" }, "\x7f": { type: "undo" } } as const;
/** Longer than a landing takes to show. */
const LANDING_MS = 1500;

/**
 * One run on the stairs, killed and resumed over and over. On rung 0 each kill meets an undo, which often reaches back
 * past the kill before. Returns how often a turn was lost after being shown.
 */
export async function killDuringPlay(seed: string, kills: number, difficulty: 0 | 1): Promise<number> {
  using rig = new Rig();
  const options = { seed, difficulty, wizard: true, noMonsters: true, start: { zone: "boss", depth: 1 } } as const;
  const commands: Command[] = Array(difficulty === 0 ? 2 * kills : 0).fill(COMMANDS["."]);
  rig
    .start(options)
    .play(...commands)
    .store.close();
  const stream = new Stream(seed, "kills");
  let [shown, lost] = [0, 0];
  for (let kill = 0; kill <= kills; kill++) {
    await using program = await resumed(rig);
    const turn = turnOn(program);
    // A frame goes out before its save, so only the last one shown may be missing.
    assert(turn >= shown - 1 && turn <= commands.length, `resumed at turn ${turn} after showing ${shown}`);
    if (turn < shown) lost++;
    commands.length = turn;
    if (kill === kills) {
      program.send("Q");
      assert.equal(await program.exited, 0);
      break;
    }
    // Enter after any other key takes the stairs.
    const keys = [...".".repeat(stream.between(0, 3)), stream.pick([".", "\r"])];
    if (difficulty === 0) keys.splice(stream.pick([0, keys.length]), keys.length, "\x7f");
    for (const key of keys.slice(0, -1)) await playTurn(program, key);
    await killAfter(keys.at(-1) ?? "", program, rig.replay, 3, stream);
    commands.push(...keys.map((key) => COMMANDS[key]));
    assert.doesNotMatch(program.screen(), /no turn to take back/);
    shown = turnOn(program);
  }
  const meant = new Game(options);
  for (const command of commands) assert(meant.step(command).ok);
  const verdict = verifyReplay(readReplayFile(rig.replay));
  assert(verdict.ok && verdict.text.includes(meant.hash()), verdict.text);
  assert.equal(rig.resume()?.game.hash(), meant.hash(), "the run is not where its keys lead");
  return lost;
}

/** On the stairs, with three monsters and a bomb on their way down. */
function loadedStairs(): Game {
  const picture = `
    #######
    #..O..#
    #..r..#
    #Or@rO#
    #.....#
    #######`;
  const below = picture.replace("@", "<").replace(/[Or]/g, ".");
  return stage(picture, { below, under: { "@": ">" }, pack: ["bomb"], health: 60 }).play(
    "shove north",
    "shove east",
    "shove west",
    "use bomb north 2",
  ).game;
}

/** A run killed while a landing is saved or shown. Returns whether it stood: if not, nothing must have landed. */
export async function killDuringLanding(seed: string): Promise<boolean> {
  using rig = new Rig();
  const [before, after] = [loadedStairs(), loadedStairs()];
  assert(after.step(COMMANDS["\r"]).events.filter(({ type }) => type === "landed").length >= 3);
  rig.start(before).store.close();
  const stream = new Stream(seed, "landing");
  await using program = await resumed(rig);
  await killAfter("\r", program, rig.replay, stream.pick([3, LANDING_MS]), stream);
  const stood = rig.resume()?.game.run.turn === after.run.turn;
  assert.equal(rig.game.hash(), (stood ? after : before).hash());
  return stood;
}
