import { expect, test } from "bun:test";
import { routeTo } from "../../src/auto/routes";
import { type Goal, type Stop, Trip } from "../../src/auto/trip";
import { WORLD_ZONES } from "../../src/content/zones";
import { cached } from "../../src/data/cached";
import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { pointOf } from "../../src/map/cells";
import { contains } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { Stream } from "../../src/random/stream";
import { planZone } from "../../src/world/plan";
import { Desk } from "../support/desk";
import { keysFor } from "../support/fingers";
import { brawl } from "../support/random-play";
import { EIGHT_WAYS, safe, stepsFrom } from "../support/walking";

/** For a soak: `WORLDS=100 bun test tests/invariants/travel`. One floor of each zone of each is walked. */
const WORLDS = Number(process.env.WORLDS ?? 6);
const SEEDS = Array.from({ length: WORLDS * WORLD_ZONES.length }, (_, index) => index);
const TIMEOUT = 120_000 + WORLDS * 10_000;

const starts = new Map<number, Game>();

function emptyFloor(index: number): Game {
  const world = Math.floor(index / WORLD_ZONES.length);
  const [seed, zone] = [`travel-${world}`, WORLD_ZONES[index % WORLD_ZONES.length]];
  const start = { zone, depth: world % planZone(seed, zone).length };
  return new Game(cached(starts, index, () => new Game({ seed, wizard: true, noMonsters: true, start })));
}

function go(game: Game, goal: Goal, commands: Command[] = []): Stop {
  const trip = new Trip(goal, game.view());
  for (let steps = 0; steps < 2000; steps++) {
    const next = trip.next(game.view());
    if ("why" in next) return next;
    expect(game.step(next).ok).toBe(true);
    commands.push(next);
  }
  throw new Error("The trip never ends.");
}

test(
  "exploring ends with everything reachable seen, unhurt and on the same floor",
  () => {
    for (const index of SEEDS) {
      const game = emptyFloor(index);
      const depth = game.currentFloor;
      let stop = go(game, { to: "explore" });
      for (let presses = 0; stop.why !== "explored" && presses < 30; presses++) stop = go(game, { to: "explore" });
      const { map, entry, arena } = game.currentZone.floors[depth];
      const steps = stepsFrom(
        map,
        entry,
        EIGHT_WAYS,
        (type, cell) => safe(type) && !(arena && contains(arena.room, pointOf(cell))),
      );
      const unseen = [...steps.keys()].filter((cell) => steps[cell] >= 0 && !map.explored[cell]);
      expect([index, stop.why, unseen, game.currentFloor, game.view().player.health.current]).toEqual([
        index,
        "explored",
        [],
        depth,
        20,
      ]);
    }
  },
  TIMEOUT,
);

test(
  "a route is the same whatever lies in unseen tiles",
  () => {
    for (const index of SEEDS) {
      const game = emptyFloor(index);
      go(game, { to: "explore" });
      const snapshot = game.snapshot();
      const stream = new Stream("unseen", index);
      const code = (type: TileType) => String.fromCharCode(48 + type);
      const floors = snapshot.floors.map((floor) => ({
        ...floor,
        tiles: floor.tiles.replace(/./g, (tile, cell) =>
          floor.remembered[cell] === "0" ? code(stream.pick([TileType.Floor, TileType.Wall, TileType.Spikes])) : tile,
        ),
      }));
      const [real, other] = [game.view(), new Game({ ...snapshot, floors }).view()];
      const goals = stream.shuffled(real.map.find(TileType.Floor)).slice(0, 5);
      expect(goals.some((goal) => routeTo(real, [goal])?.length)).toBe(true);
      for (const goal of goals) expect(routeTo(other, [goal])).toEqual(routeTo(real, [goal]));
    }
  },
  TIMEOUT,
);

test(
  "travelling leaves the same fog as walking the same path key by key",
  () => {
    for (const index of SEEDS.slice(0, SEEDS.length / 2)) {
      const commands: Command[] = [];
      const [bare, travelled, walked] = [emptyFloor(index), new Desk(emptyFloor(index)), new Desk(emptyFloor(index))];
      const { map, sight } = bare.view();
      const chest = map.find(TileType.Reliquary).find((tile) => sight.has(tile) && routeTo(bare.view(), [tile]));
      go(bare, chest ? { to: "tile", at: chest } : { to: "explore" }, commands);
      travelled.press("o");
      for (const command of commands)
        walked.press(...keysFor(command, walked.game.view(), () => walked.session.picture().overlay));
      expect(travelled.game.view().map.explored).toEqual(walked.game.view().map.explored);
      expect(travelled.game.hash()).toBe(walked.game.hash());
    }
  },
  TIMEOUT,
);

test(
  "among monsters, a trip never takes damage and never swings between two tiles",
  () => {
    let walked = 0;
    for (const index of SEEDS) {
      const game = brawl(`trip-${index}`);
      for (let presses = 0; presses < 25 && game.view().player.health.current > 0; presses++) {
        const commands: Command[] = [];
        const before = game.view().player.health.current;
        go(game, { to: "explore" }, commands);
        expect(game.view().player.health.current).toBeGreaterThanOrEqual(before);
        const path = commands.map((command) => ("direction" in command ? command.direction : "")).join(" ");
        expect(` ${path}`).not.toMatch(/( (north south|east west|northeast southwest|northwest southeast)\b){3}/);
        walked += commands.length;
        if (commands.length === 0) game.step({ type: "wait" });
      }
    }
    expect(walked).toBeGreaterThan(6 * SEEDS.length);
  },
  TIMEOUT,
);
