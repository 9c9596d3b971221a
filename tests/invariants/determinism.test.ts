import { expect, test } from "bun:test";
import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { predict } from "../../src/game/predict";
import { snapshotFloor } from "../../src/game/snapshot";
import { Stream } from "../../src/random/stream";
import { brawl, randomCommand } from "../support/random-play";

/** For a soak: `BRAWLS=1000 bun test tests/invariants/determinism`. */
const BRAWLS = Number(process.env.BRAWLS ?? 20);
const TIMEOUT = 120_000 + BRAWLS * 2_000;

/** Hands `play` each of many random commands, for it to give to the game. */
function inBrawls(name: string, count: number, play: (game: Game, command: Command) => void): void {
  for (let index = 0; index < count; index++) {
    const seed = `${name}-${index}`;
    const [game, stream] = [brawl(seed), new Stream(seed, "commands")];
    for (let left = 100; left > 0; left--) play(game, randomCommand(game.view(), stream));
  }
}

/** Each floor of the player's zone, read from the live objects and not from the game's cache of snapshots. */
function liveFloors(game: Game, zone = game.currentZone): string[] {
  return zone.floors.map((floor) =>
    JSON.stringify(snapshotFloor(zone.id, floor, game.world.on({ zoneId: zone.id, floorIndex: floor.depth }).all())),
  );
}

test(
  "a floor without the player is frozen exactly",
  () => {
    let compared = 0;
    inBrawls("frozen", BRAWLS, (game, command) => {
      const [zone, from] = [game.currentZone, game.currentFloor];
      const before = liveFloors(game);
      game.step(command);
      const frozen = (_: string, depth: number) =>
        depth !== from && !(game.currentZone === zone && game.currentFloor === depth);
      expect(liveFloors(game, zone).filter(frozen)).toEqual(before.filter(frozen));
      compared += before.filter(frozen).length;
    });
    expect(compared).toBeGreaterThan(20 * BRAWLS);
  },
  TIMEOUT,
);

test(
  "neither a preview nor a refused command changes anything",
  () => {
    const refusals = new Set<string>();
    inBrawls("refused", BRAWLS, (game, command) => {
      const state = () => [...liveFloors(game), JSON.stringify([game.run, game.world.nextId, game.snapshot().falling])];
      const before = state();
      predict(game.view(), command);
      expect(state()).toEqual(before);
      const result = game.step(command);
      if (result.ok) return;
      refusals.add(result.refusal);
      expect(state()).toEqual(before);
    });
    expect(refusals.size).toBeGreaterThan(8);
  },
  TIMEOUT,
);

test(
  "a game restored from JSON after every command plays exactly like one left running",
  () => {
    const twins = new Map<Game, Game>();
    inBrawls("restored", BRAWLS / 2, (game, command) => {
      const twin = new Game(JSON.parse(JSON.stringify((twins.get(game) ?? game).snapshot())));
      twins.set(game, twin);
      expect(twin.step(command)).toEqual(game.step(command));
      expect(twin.hash()).toBe(game.hash());
    });
  },
  TIMEOUT,
);

test(
  "the same seed and commands give the same state, looked at along the way or not",
  () => {
    const hashes = new Set<string>();
    for (let index = 0; index < 4; index++) {
      const options = { seed: `same-${index}`, wizard: true, start: { zone: "barrow", depth: 0 } } as const;
      const [watched, blind, stream] = [new Game(options), new Game(options), new Stream(options.seed, "commands")];
      const commands = Array.from({ length: 200 }, () => {
        const command = randomCommand(watched.view(), stream);
        watched.step(command);
        watched.hash();
        return command;
      });
      for (const command of commands) blind.step(command);
      expect(blind.snapshot()).toEqual(watched.snapshot());
      hashes.add(blind.hash());
    }
    expect(hashes.size).toBe(4);
  },
  TIMEOUT,
);
