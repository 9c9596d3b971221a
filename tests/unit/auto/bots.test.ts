import { describe, expect, test } from "bun:test";
import type { Style } from "../../../src/auto/bots/bot";
import { Floors } from "../../../src/auto/bots/floors";
import { Foresight } from "../../../src/auto/bots/foresight";
import { unburden } from "../../../src/auto/bots/hauling";
import { bestTrap } from "../../../src/auto/bots/loading";
import { Memory } from "../../../src/auto/bots/memory";
import { createBot, dungeonsFor } from "../../../src/auto/bots/play";
import { Tally } from "../../../src/auto/bots/tally";
import { replayName } from "../../../src/cli/commands/bot";
import { HEROES } from "../../../src/content/heroes";
import { MONSTERS } from "../../../src/content/monsters";
import { zonesOfKind } from "../../../src/content/zones";
import { COMMAND } from "../../../src/game/command";
import type { StepResult } from "../../../src/game/game";
import { TileType } from "../../../src/map/tile";
import { Stream } from "../../../src/random/stream";
import type { GameEvent } from "../../../src/systems/events";
import { planRun } from "../../../src/world/plan";
import { type StageOptions, stage } from "../../support/stage";
import type { Staged } from "../../support/staged";

const STARTED: StepResult = { ok: true, events: [] };

/** Lets a bot give some commands on a little map of the Barrow. */
function watch(style: Style, { game }: Staged, commands: number): Tally {
  const bot = createBot(style, ["barrow", "kiln", "quarry"], new Stream("test"));
  const tally = new Tally();
  let last: StepResult = { ok: true, events: [] };
  for (let given = 0; given < commands; given++) {
    const view = game.view();
    last = game.step(bot.next(view, last));
    if (last.ok) tally.record(view, last.events);
  }
  return tally;
}

const BRINK = `
  #######
  #.....#
  #.@VO.#
  #.....#
  #######`;

const GALLERY = `
  ##########
  #........#
  #.@....a.#
  #........#
  ##########`;

const PURSUIT = `
  ##########
  #k.......#
  #N..@..>.#
  #k.......#
  ##########`;

describe("careful", () => {
  test("shoves a monster down a hole, and that is counted", () => {
    const game = stage(BRINK);
    expect([watch("careful", game, 1).sentDown, game.wounds]).toEqual([1, 0]);
  });

  test("kills an archer without being shot", () => {
    const game = stage(GALLERY);
    watch("careful", game, 16);
    expect([game.all("archer"), game.wounds]).toEqual([[], 0]);
  });

  test("drinks when it is nearly dead", () => {
    const game = stage("####\n#@>#\n####", { health: 2, pack: ["draught"] });
    watch("careful", game, 1);
    expect(game.player.health.current).toBeGreaterThan(2);
  });

  test("takes the seal while a monster in another room looks on", () => {
    const rooms = [1, 9].map((x) => ({ x, y: 1, width: 4, height: 1 }));
    const game = stage("##############\n#@.._1...r...#\n##############", {
      legend: { 1: TileType.Bars },
      asleep: true,
      below: false,
      rooms,
    });
    watch("careful", game, 4);
    expect(game.player.hero.seals).toEqual(["barrow"]);
  });

  test("hunts down a sleeping guard, and takes the seal", () => {
    const game = stage("############\n#@_.......r#\n############", { asleep: true, below: false });
    watch("careful", game, 20);
    expect(game.player.hero.seals).toEqual(["barrow"]);
  });
});

describe("over a keeper", () => {
  const over = (keeper: string, row: string, options = {}) =>
    stage(`#########\n#.......#\n${row}\n#.......#\n#......>#\n#########`, {
      below: `#########\n#.......#\n#...${keeper}...#\n#.......#\n#_.....<#\n#########`,
      asleep: true,
      ...options,
    });
  /** What it has sent down by the time that it leaves the floor, and how it left. */
  const descent = (style: Style, { game }: Staged) => {
    const bot = createBot(style, ["barrow"], new Stream("test"));
    let last: StepResult = { ok: true, events: [] };
    let sent: string[] = [];
    while (game.currentFloor === 0 && game.run.turn < 40) {
      sent = game.view().falling.map(({ kind }) => kind);
      last = game.step(bot.next(game.view(), last));
    }
    return { sent, by: last.events.find(({ type }) => type === "arrived")?.by };
  };

  test("careful drops the boulder and jumps on the keeper, and flat does neither", () => {
    expect(descent("careful", over("K", "#@0.O...#"))).toEqual({ sent: ["boulder"], by: "jump" });
    expect(descent("flat", over("K", "#@0.O...#"))).toEqual({ sent: [], by: "stairsDown" });
  });

  test("careful leaves the boulder that the Mason would catch, and the fire that would feed the Stoker", () => {
    expect(descent("careful", over("P", "#@.0OO..#")).sent).toEqual([]);
    expect(descent("careful", over("Z", "#@.YO...#")).sent).toEqual([]);
  });

  test("careful sends the oil before the fire", () => {
    expect(descent("careful", over("K", "#@Y.O..C#")).sent).toEqual(["oil cask", "brazier"]);
  });

  test("careful aims the hero's verb down the hole", () => {
    const lamp = { pack: [{ kind: "lamp", count: 1 }], patches: [HEROES.lampwright] };
    expect(descent("careful", over("K", "#@..O...#", lamp)).sent).toEqual(["running oil", "falling fire"]);
  });

  test("careful takes the stairs when a jump would only hurt", () => {
    expect(descent("careful", over(".", "#@..O...#")).by).toBe("stairsDown");
  });
});

/** The events of a bot's play, until it has given so many commands. */
function eventsOf(style: Style, { game }: Staged, commands: number): GameEvent[] {
  const bot = createBot(style, ["barrow"], new Stream("test"));
  let last = STARTED;
  return Array.from({ length: commands }).flatMap(() => {
    last = game.step(bot.next(game.view(), last));
    return last.ok ? last.events : [];
  });
}

describe("building a trap", () => {
  const floor = (row: string, last: string) => `###########\n#.........#\n${row}\n#.........#\n${last}\n###########`;
  const site = (upper: string, lower: string, options: StageOptions = {}) =>
    stage(floor(upper, "#O.......>#"), { below: floor(lower, "#........<#"), asleep: true, ...options });
  const NO_RESERVE = { pack: 1, onward: () => 0 };
  const jobsOn = ({ view }: Staged, thrift = NO_RESERVE) => bestTrap(view, thrift).jobs;

  test("careful opens the floor over the monsters, where the hole that is there would miss them", () => {
    const events = eventsOf("careful", site("#@0.......#", "#.....NN..#"), 25);
    expect(events.filter(({ type }) => type === "wedged")).toHaveLength(1);
    expect(events.find(({ type }) => type === "aftermath").damage).toBe(12);
  });

  test.each(["flat", "casual", "bump"] as const)("%s does not", (style) => {
    const types = eventsOf(style, site("#@0.......#", "#.....NN..#"), 12).map(({ type }) => type);
    expect([types.includes("arrived"), types.includes("took"), types.includes("wedged")]).toEqual([true, false, false]);
  });

  test("water goes before the weights, so that nothing runs from under the second", () => {
    const game = site("#@00.....c#", "#....aaa..#", { healthOf: { archer: 30 } }).wait(1);
    expect(jobsOn(game).map(({ from }) => from.x)).toEqual([9, expect.any(Number), expect.any(Number)]);
  });

  test("a prize gets the load that frees it, and not the nearer one that would ruin it", () => {
    const legend = { 1: TileType.IceBlock };
    const game = site("#@0......Y#", "#....*....#", { items: ["draught"], legend, under: { "*": "1" } });
    expect(jobsOn(game)).toMatchObject([{ from: { x: 9, y: 2 }, how: "drop" }]);
  });

  test("a load that would do little here is kept for the next floor", () => {
    const game = site("#@0.......#", "#.....r...#");
    expect([0, 3].map((worth) => jobsOn(game, { pack: 1, onward: () => worth }).length)).toEqual([1, 0]);
  });

  test("where the floor over a keeper cannot be opened, a load is hung, and pulled once the keeper is under it", () => {
    const game = stage(floor("#@00O..#..#", "#>........#"), {
      below: floor("#.......K.#", "#<........#"),
      hollows: [],
      asleep: true,
    });
    const events = eventsOf("careful", game, 30);
    const pull = events.findIndex(({ type }) => type === "tugged");
    expect(events.slice(pull).find(({ type }) => type === "hurt")).toMatchObject({ cause: "boulder", amount: 6 });
    expect(pull).toBeGreaterThan(0);
  });

  test("careful takes a brazier upstairs, to drop it on a prize that it found below", () => {
    const game = stage(floor("#@........#", "#........>#"), {
      below: floor("#.Y..*....#", "#........<#"),
      items: ["draught"],
      legend: { 1: TileType.IceBlock },
      under: { "*": "1" },
    });
    const events = eventsOf("careful", game, 70);
    expect(events.flatMap((event) => (event.type === "arrived" ? event.depth : [])).slice(0, 3)).toEqual([1, 0, 1]);
    expect(events.some(({ type }) => type === "freed")).toBe(true);
  });
});

describe("in the fight at hand, careful", () => {
  test("lifts a brazier and throws it at a crowd", () => {
    const game = stage("##########\n#.....k..#\n#Y@..kk..#\n#........#\n##########", { below: false });
    expect(eventsOf("careful", game, 3).filter(({ type }) => type === "threw")).toHaveLength(1);
  });

  test("makes a trapdoor for what it cannot beat", () => {
    const game = stage("########\n#......#\n#@O.k..#\n#......#\n########", { health: 2 });
    const types = eventsOf("careful", game, 3).map(({ type }) => type);
    expect(types.filter((type) => type === "wedged" || type === "fell")).toEqual(["wedged", "fell"]);
  });
});

test.each([
  ["the Bellfounder", "#..#.O........F#", {}, "trapdoor"],
  ["the Moulder", "#..#.c......y..#", { healthOf: { moulder: 48 } }, "water"],
])("careful catches %s in the trap that its phase asks for", (_name, row, options, trap) => {
  const open = "#..#...........#";
  const arena = [
    "#".repeat(16),
    row.replace(/[Fy]/, "."),
    open,
    `#.@1${row.slice(4).replace(/[Oc]/, ".")}`,
    open,
    open,
  ];
  const game = stage([...arena, "#".repeat(16)].join("\n"), {
    legend: { 1: TileType.Threshold },
    seals: zonesOfKind("minor"),
    ...options,
  });
  expect(eventsOf("careful", game, 25).flatMap((event) => (event.type === "trapped" ? event.trap : []))).toContain(
    trap,
  );
});

test("full hands are emptied even when every way of doing it hurts", () => {
  const game = stage("######\n#C@r.#\n#.kk.#\n######").play("lift west");
  expect(game.game.step(unburden(game.view)).ok).toBe(true);
  expect(game.player.hero.load).toBeUndefined();
});

test("a portcullis that is heard to lift is not taken to be still down", () => {
  const game = stage("############\n#.@1...F...#\n####......>#\n############", { legend: { 1: TileType.Threshold } });
  const memory = new Memory();
  game.play("east");
  const entered = game.game.step({ type: "move", direction: "east" });
  const shut = [entered, { ok: true, events: [{ type: "lifted" }] }].map((last) => {
    memory.observe(game.game.view(), last);
    return memory.isShutIn;
  });
  expect(shut).toEqual([true, false]);
});

test("random gives every kind of command", () => {
  const bot = createBot("random", [], new Stream("test"));
  const { view } = stage(BRINK);
  const given = new Set(Array.from({ length: 500 }, () => bot.next(view, STARTED).type));
  const kinds = COMMAND.options.flatMap(({ entries: { type } }) => type.options ?? type.literal);
  expect([...given].sort()).toEqual(kinds.sort());
});

test("a fight at the foot of a chain is left only if something upstairs would pay for it", () => {
  const advice = (row: string) => {
    const below = "#######\n#...p.#\n#..6p.#\n#<..p.#\n#######";
    const game = stage(`#######\n#.....#\n${row}\n#....>#\n#######`, { below, asleep: true });
    const floors = new Floors();
    floors.observe(game.view, STARTED);
    game.game.step({ type: "jump", direction: "east" });
    const view = game.game.view();
    floors.observe(view, STARTED);
    return floors.climb(view, { goal: undefined, impatience: 0, thrift: 1, foresight: new Foresight() });
  };
  expect([advice("#.@90.#"), advice("#.@9..#")]).toEqual([{ type: "interact" }, undefined]);
});

test("bump strikes what it could have shoved down a hole", () => {
  const game = stage(BRINK);
  expect(watch("bump", game, 1).sentDown).toBe(0);
  expect(game.monster("wight").health.current).toBeLessThan(game.monster("wight").health.max);
});

describe("casual", () => {
  test("trades bites to strike, where a shove would have done", () => {
    const game = stage(BRINK);
    expect(watch("casual", game, 1).sentDown).toBe(0);
    expect(game.view.monsters.map(({ health }) => health.max - health.current)).toEqual([3]);
  });

  test("steps off an archer's line, which bump walks down", () => {
    const [casual, bump] = [stage(GALLERY), stage(GALLERY)];
    watch("casual", casual, 4);
    watch("bump", bump, 4);
    expect([casual.wounds, bump.wounds > 0]).toEqual([0, true]);
  });

  test("drinks when low, and not before", () => {
    const left = [7, 12].map((health) => {
      const game = stage("#####\n#@.>#\n#####", { health, pack: ["draught"] });
      watch("casual", game, 1);
      return game.player.hero.pack.length;
    });
    expect(left).toEqual([0, 1]);
  });
});

test.each(["dancer", "runner"] as const)("%s leaves a bad fight by the stairs, and that is counted", (style) => {
  const game = stage(PURSUIT);
  const { fled, slipped } = watch(style, game, 4);
  expect([game.view.depth, fled, slipped]).toEqual([1, 1, 3]);
});

test("seeds take each of their four routes about as often", () => {
  const routes = Array.from({ length: 400 }, (_, index) => {
    const { layers } = planRun(`seed-${index}`);
    return dungeonsFor(`seed-${index}`).map((id, layer) => layers[layer].findIndex((zone) => zone.id === id));
  });
  const counts = [...Map.groupBy(routes, String).values()].map(({ length }) => length);
  expect([counts.length, counts.filter((count) => Math.abs(count - 100) > 30)]).toEqual([4, []]);
});

test("a replay's name is harmless whatever the seed, and tells seeds apart", () => {
  const names = ["abc-1", "../a-1", "..\\a-1", "\u001b[2J-1", `${"é".repeat(200)}-1`].map((seed) =>
    replayName({ seed, style: "bump" }),
  );
  expect(names[0]).toBe("bump-abc-1.replay");
  for (const name of names) expect(name).toMatch(/^bump-[a-z0-9_-]{1,70}\.replay$/);
  expect(new Set(names).size).toBe(names.length);
});

test("careful leads a shieldbearer that cannot be shoved back out of a corridor, to where it can be got round", () => {
  const side = `#.....${"#".repeat(24)}`;
  const rows = ["#".repeat(30), side, `#${".".repeat(10)}@${".".repeat(12)}Su${".".repeat(3)}#`, side, "#".repeat(30)];
  const game = stage(rows.join("\n"), { rooms: [{ x: 1, y: 1, width: 5, height: 3 }], below: false, asleep: true });
  game.play(...Array(8).fill("east")).wait(1);
  watch("careful", game, 30);
  expect(game.all("shieldbearer")).toEqual([]);
});

test.each([
  [4, 3],
  [3, 3],
])("between fights, with %d potions and room for one, careful is left with %d", (count, left) => {
  const game = stage("#####\n#.@.#\n#####", { health: 14, maxHealth: 20, pack: [{ kind: "draught", count }] });
  watch("careful", game, 2);
  expect(game.carried("draught")).toBe(left);
});

test("careful ends a phase of the master's, though the next one's trap is out of reach", () => {
  const healthOf = { moulder: MONSTERS.moulder.health / 3 + 1 };
  const game = stage("#########\n#.......#\n#c@..y..#\n#.......#\n#########", {
    healthOf,
    seals: zonesOfKind("minor"),
    below: false,
  });
  expect(eventsOf("careful", game, 6).some(({ type }) => type === "phase")).toBe(true);
});

test("careful steps into a keeper's room, where it would otherwise strike from the doorway for ever", () => {
  // Whoever steps in is bitten, so no search will.
  const mason = { ...MONSTERS.mason, gait: "still", attacks: [], bite: { verb: "punches", damage: 15 } };
  const game = stage("########\n#...@..#\n#..1####\n#._.####\n########", {
    legend: { 1: "mason" },
    healthOf: { mason: 1 },
    rooms: [{ x: 1, y: 1, width: 3, height: 3 }],
    patches: [{ monsters: { mason } }],
    below: false,
  });
  watch("careful", game, 200);
  expect(game.all("mason")).toEqual([]);
});
