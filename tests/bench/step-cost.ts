import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import type { RunSnapshot } from "../../src/game/snapshot";
import { median } from "./probe";

/** The same run with each frozen floor, and all that is on it, there ten times over. */
function tenfold(run: RunSnapshot): RunSnapshot {
  const active = run.floors.find((floor) => floor.entities.some((thing) => thing.hero));
  const frozen = run.floors.filter((floor) => floor.zone !== active?.zone);
  let nextId = run.nextId + 10_000;
  const copies = Array.from({ length: 9 }, (_, copy) =>
    frozen.map((floor) => {
      const depth = floor.depth + 3 * (copy + 1);
      const entities = floor.entities.map((thing) => ({
        ...thing,
        id: nextId++,
        floor: { ...thing.floor, floorIndex: depth },
      }));
      return { ...floor, depth, entities };
    }),
  );
  return { ...run, floors: [...run.floors, ...copies.flat()] };
}

/** Median microseconds for a step of these commands, from the run as it is and with ten times the frozen floors. */
export function stepCosts(run: RunSnapshot, commands: readonly Command[]): [usual: number, tenfold: number] {
  const runs = [run, tenfold(run)];
  const times: number[][] = [[], []];
  for (let round = 0; round < 400; round++) {
    const game = new Game(runs[round % 2]);
    const start = performance.now();
    for (const command of commands) game.step(command);
    times[round % 2].push((1000 * (performance.now() - start)) / commands.length);
  }
  return [median(times[0]), median(times[1])];
}
