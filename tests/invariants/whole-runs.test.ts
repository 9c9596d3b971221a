// Winning a run takes a bot seconds, so two are won here and then played again in every way that a player can.

import { beforeAll, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { type PlayedGame, playGame } from "../../src/auto/bots/play";
import { MASTER_IDS } from "../../src/content/masters";
import { Game } from "../../src/game/game";
import { rulesFor } from "../../src/game/rules";
import { boundsOf, neighbours, same } from "../../src/map/geometry";
import { decodeReplay } from "../../src/save/replay/decode";
import { verifyReplay } from "../../src/save/replay/verify";
import { planRun } from "../../src/world/plan";
import { Desk } from "../support/desk";
import { keysFor } from "../support/fingers";
import { listenTo } from "../support/listener";
import { clickCommand, clickHint } from "../support/pointer";
import { LEAST_PHONES, Thumb, watchClipping } from "../support/thumb";
import { Rig } from "../unit/save/rig";

/** Most seeds are won, so only a game that has become far harder runs out of them. */
const MOST_SEEDS = 16;
const NO_HURRY = 300_000;

function firstWin(master: string, first: number, last: number): PlayedGame {
  for (let index = 1, tried = 0; tried < MOST_SEEDS; index++) {
    const seed = `win-${index}`;
    if (rulesFor({ seed }).boss !== master) continue;
    tried++;
    const [top, middle, bottom] = planRun(seed).layers;
    const game = playGame({ seed, style: "careful", dungeons: [top[first].id, middle[0].id, bottom[last].id] });
    expect(game.result.outcome).not.toBe("stuck");
    if (game.result.outcome === "won") return game;
  }
  throw new Error(`None of ${MOST_SEEDS} seeds was won against the master ${master}.`);
}

/** One against each master. A run has two choices of way, and between them they take both sides of each. */
let wins: PlayedGame[];
beforeAll(() => {
  wins = MASTER_IDS.map((master, index) => firstWin(master, index % 2, (index + 1) % 2));
}, 2 * NO_HURRY);

test.each(MASTER_IDS.map((master, index) => [master, index] as const))(
  "an ordinary run can be won from its first turn, against the master %s",
  (_, index) => {
    const won = wins[index];
    const game = new Game({ seed: won.result.seed });
    expect(won.commands.filter((command) => !game.step(command).ok)).toEqual([]);
    expect(game.view()).toMatchObject({ outcome: { result: "won" }, wizard: false, zone: "boss" });
    expect([won.result.route, game.view().player.hero.seals]).toEqual([won.dungeons, won.dungeons]);
    expect(game.view().player.hero.relics.length).toBeGreaterThanOrEqual(won.dungeons.length);
    expect(game.hash()).toBe(won.result.hash);
  },
  NO_HURRY,
);

test(
  "a whole run, through real files, ends as it does unsaved and its replay verifies",
  () => {
    const { options, commands, result } = wins[1];
    using rig = new Rig();
    rig.start(options);
    let floors = 0;
    for (const [index, command] of commands.entries()) {
      const from = rig.game.view();
      const to = rig.play(command).game.view();
      const moved = from.zone !== to.zone || from.depth !== to.depth;
      if (moved) floors++;
      if (!to.outcome && (moved || index % 100 === 0)) expect(rig.resume()?.game.run.turn).toBe(index + 1);
    }
    rig.finish();
    expect(floors).toBeGreaterThan(0);
    expect(rig.game.hash()).toBe(result.hash);
    expect(rig.commands()).toEqual(commands);
    expect(verifyReplay(decodeReplay(readFileSync(rig.replay)))).toMatchObject({ ok: true });
  },
  NO_HURRY,
);

test(
  "a whole run can be won with keys alone, hearing only plain lines",
  () => {
    const { result, commands } = wins[0];
    const { desk, press } = listenTo(new Game({ seed: result.seed }));
    const transcript: string[] = [];
    for (const command of commands) {
      for (const key of keysFor(command, desk.game.view(), () => desk.session.picture().overlay))
        transcript.push(...press(key));
    }
    expect(desk.game.hash()).toBe(result.hash);
    expect(transcript).toContain("Victory");
    expect(transcript.filter((line) => !/^[ -~]+$/.test(line))).toEqual([]);
  },
  NO_HURRY,
);

test(
  "a whole run can be won, and the next begun, by clicks alone",
  () => {
    const { result, commands } = wins[1];
    const desk = new Desk(new Game({ seed: result.seed }));
    for (const command of commands) clickCommand(desk, command);
    expect([desk.game.hash(), desk.screen]).toEqual([result.hash, expect.stringContaining("Victory")]);
    expect(clickHint(desk, "c card").screen).toContain("Your card");
    expect(clickHint(clickHint(desk, "Esc"), "Enter new run").requests).toEqual(["newRun"]);
  },
  NO_HURRY,
);

test.each(LEAST_PHONES.map(([way, phone], index) => [way, phone, index] as const))(
  "on the least phone, %s, a whole run is won by taps, with each monster in sight on the map, and no word clipped",
  (_, phone, index) => {
    using clipping = watchClipping();
    const { options, commands, result } = wins[index];
    const thumb = new Thumb(new Desk(new Game(options), { ...phone, preferences: { hints: true } }));
    const { desk } = thumb;
    const hidden = [];
    for (const command of commands) {
      thumb.give(command);
      const { monsters, outcome, player, turn } = desk.game.view();
      desk.grid;
      const isShown = (tile) => same(desk.renderer.pointedAt(desk.renderer.cellOf(tile)).tile ?? {}, tile);
      const awake = monsters.flatMap(({ position, mind }) => (mind.awake ? position : []));
      // The map has fewer rows than sight has, so monsters far to the north and the south cannot both be on it.
      const { height } = desk.renderer.layers.find(({ name }) => name === "map").grid;
      const free = height - Number(desk.renderer.layers.some(({ name }) => name === "news"));
      const couldFit = boundsOf([...awake, ...neighbours(player.position)]).height <= free;
      if (!outcome && couldFit && !awake.every(isShown)) hidden.push(turn);
    }
    expect([desk.game.hash(), hidden, clipping.take()]).toEqual([result.hash, [], []]);
    expect(thumb.press("enter").desk.requests).toEqual(["newRun"]);
  },
  NO_HURRY,
);
