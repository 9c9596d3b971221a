// The runs that the benchmark resumes.

import { archiveIn } from "../../src/cli/disk";
import { Game } from "../../src/game/game";
import type { RunSnapshot } from "../../src/game/snapshot";
import { EMPTY_JOURNAL } from "../../src/save/run/journal";
import { RunStore } from "../../src/save/store";
import { stage } from "../support/stage";
import { wonRun } from "../support/won-run";

export function saveIn(folder: string, run: RunSnapshot): string {
  const [store, game] = [new RunStore(archiveIn(folder)), new Game(run)];
  store.begin(game);
  store.save(EMPTY_JOURNAL);
  store.close();
  return folder;
}

/** Saves the won run key by key, as far as the last turn before it enters the last dungeon, and gives that state. */
export function saveLateRun(folder: string): RunSnapshot {
  const { options, commands } = wonRun();
  const [store, game, scout] = [new RunStore(archiveIn(folder)), new Game(options), new Game(options)];
  store.begin(game);
  for (const command of commands) {
    scout.step(command);
    if (scout.currentZone.id === "boss") break;
    game.step(command);
    store.record(command);
    store.save(EMPTY_JOURNAL);
  }
  store.close();
  return game.snapshot();
}

/** The player is on the stairs, and ten things hang over a room with six monsters in it. */
export function loadedRun(): RunSnapshot {
  const things = "0C00C0C00C";
  const wall = "#".repeat(things.length + 4);
  const row = (middle: string) => `#${middle.padEnd(things.length + 2, ".")}#`;
  const top = [
    wall,
    row(""),
    row(""),
    row(`>@`),
    row(`.${things}`),
    row(`.${"O".repeat(things.length)}`),
    row(""),
    wall,
  ];
  const below = [wall, row(""), row(""), row("<"), row(""), row(".k.H.B.k.H.S"), row(""), wall];
  const run = stage(top.join("\n"), { below: below.join("\n"), asleep: true, health: 200 });
  for (const _ of things) run.play("shove south", "east");
  while (run.player.position.x > 1) run.play("west");
  if (run.view.falling.length !== things.length) throw new Error(`${run.view.falling.length} things are falling.`);
  return run.game.snapshot();
}

/** The same run with each frozen floor, and all that is on it, there ten times over. */
export function tenfold(run: RunSnapshot): RunSnapshot {
  const active = run.floors.find((floor) => floor.entities.some((thing) => thing.hero));
  const frozen = run.floors.filter((floor) => floor.zone !== active?.zone);
  let nextId = run.nextId + 10_000;
  const copies = Array.from({ length: 9 }, (_, copy) =>
    frozen.map((floor) => {
      const depth = floor.depth + (copy + 1) * frozen.filter(({ zone }) => zone === floor.zone).length;
      const entities = floor.entities.map((thing) => ({
        ...thing,
        id: nextId++,
        floor: { ...thing.floor, floorIndex: depth },
      }));
      return { ...floor, depth, entities };
    }),
  );
  return { ...run, nextId, floors: [...run.floors, ...copies.flat()] };
}
