// A run can always be finished on foot: each master is fought through its own arenas, with every load wasted.

import { expect, test } from "bun:test";
import { createBot } from "../../src/auto/bots/play";
import { ARENAS } from "../../src/content/dungeons/arenas";
import { HEROES } from "../../src/content/heroes";
import { MASTER_IDS, MASTERS } from "../../src/content/masters";
import { rungsUpTo } from "../../src/content/rungs";
import type { StepResult } from "../../src/game/game";
import { Stream } from "../../src/random/stream";
import { stage } from "../support/stage";

const LOADS = /[0\\cCY]/g;

/** An arena's ground behind its door, with a passage for the way in. */
function emptied(ground: readonly string[], wayIn: string): string {
  const rows = ground.map((row, y) => `#${y === 3 ? `${wayIn}.[` : "..#"}${row.replace(LOADS, ".")}#`);
  const wall = "#".repeat(rows[0].length);
  return [wall, ...rows, wall].join("\n");
}

function fight(master, ground: number, style, options) {
  const { first, last } = ARENAS[master];
  const seated = first[ground].with(3, [...first[ground][3]].with(6, "1").join(""));
  const { game } = stage(emptied(seated, "@"), {
    ...options,
    zone: "boss",
    legend: { 1: master },
    below: emptied(last[ground], "<"),
    patches: [MASTERS[master], HEROES.warden, ...options.patches],
  });
  const bot = createBot(style, [], new Stream("on foot"));
  let result: StepResult = { ok: true, events: [] };
  for (let turn = 0; turn < 1500 && !game.run.outcome; turn++) result = game.step(bot.next(game.view(), result));
  return game.run.outcome?.result;
}

const FIGHTS = MASTER_IDS.flatMap((master) => ARENAS[master].first.map((_, ground) => [master, ground] as const));

test.each(FIGHTS)(
  "%s, ground %d: with all its powers, on the top rung, blows alone outlast all that it heals and calls",
  (master, ground) => {
    expect(fight(master, ground, "bump", { patches: rungsUpTo(10), health: 2000 })).toBe("won");
  },
);

test.each(FIGHTS)(
  "%s, ground %d: a careful player with three seals and three potions lives through it",
  (master, ground) => {
    const pack = [{ kind: "draught", count: 3 }, "hook"];
    expect(
      fight(master, ground, "careful", { patches: [], seals: ["barrow", "warren", "kiln"], health: 26, pack }),
    ).toBe("won");
  },
  60_000,
);
