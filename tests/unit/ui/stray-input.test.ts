import { expect, test } from "bun:test";
import { Stream } from "../../../src/random/stream";
import { DEFAULT_KEYS } from "../../../src/ui/input/bindings";
import { Desk } from "../../support/desk";
import { brawl } from "../../support/random-play";
import { type StageOptions, stage } from "../../support/stage";

const at = (row: string, options: StageOptions = {}) =>
  new Desk(stage(`########\n${row}\n#......#\n########`, options).game);
const duel = (options: StageOptions = {}) => at("#@r....#", { healthOf: { rat: 99 }, ...options });
const health = (desk: Desk) => desk.game.view().player.health.current;
const altar = () => at("#@.....#", { under: { "@": "_" }, below: false });

test.each([
  ["a hole", "#@O....#", "Jump down"],
  ["spikes", "#@^....#", "Step into the spikes?"],
])("a step toward %s and Enter, in one read, leave the question up", (_, row, question) => {
  const desk = at(row).queue("l", "enter");
  expect([desk.turn, desk.screen]).toEqual([0, expect.stringContaining(question)]);
  expect(desk.press("enter").turn).toBe(1);
});

test("only the key that a question shows says yes", () => {
  for (const key of Object.values(DEFAULT_KEYS).flat()) {
    expect([key, at("#@^....#").press("l", key).turn]).toEqual([key, key === "enter" ? 1 : 0]);
  }
});

test.each([250, 400, 660])(
  "a key held after a delay of %d ms spends no health after its first blow, stalls or not",
  (delay) => {
    const desk = duel().after(1000, "l");
    const before = health(desk);
    for (const gap of [delay, 33, 33, 33, 200, 33, 33, 200, 500, 33, 600, 33]) desk.after(gap, "l");
    desk.after(1500, ..."llllllll");
    expect([health(desk), desk.lastMessage]).toEqual([before, expect.stringContaining("You hold back")]);
    expect(desk.after(700, "l").turn).toBe(2);
  },
);

test("blows can be tapped out, a stumble loses only itself, and taps take over from a held key", () => {
  const desk = duel({ health: 99 });
  for (const gap of [1000, 130, 130, 90, 130, 130]) desk.after(gap, "l");
  expect(desk.letGo().turn).toBe(5);
  for (const gap of [33, 33, 33, 150, 150, 150, 150]) desk.after(gap, "l");
  expect(desk.letGo().turn).toBe(7);
});

test.each(["llll", "l6l6", "....", "slslsl", "hello there"])("a pile of %j spends no health", (keys) => {
  expect(health(duel().send(1000, keys))).toBe(20);
});

test("a sequence typed at once is played, in a fight too", () => {
  expect(duel({ pack: ["draught"], health: 9 }).queue("i", "q").turn).toBe(1);
  expect(duel().queue("s", "l").turn).toBe(1);
  expect(duel({ pack: ["javelin"] }).queue("i", "v", "enter").turn).toBe(1);
});

test.each([250, 660])("what is spent for good counts once when its key is held for %d ms", (delay) => {
  const hold = (desk: Desk, key: string) => desk.after(1000, key).after(delay, key).after(33, key).after(33, key);
  const thirsty = () => at("#@.....#", { pack: [{ kind: "draught", count: 3 }], health: 1, maxHealth: 60 });
  expect(hold(thirsty(), "q").turn).toBe(1);
  expect(hold(thirsty().press("i"), "q").turn).toBe(1);
  expect(thirsty().queue(..."iqiqiq").turn).toBe(1);
  expect(hold(at("#@*....#", { items: ["axe"] }).press("l"), "g").turn).toBe(2);
});

test("a second potion is drunk at an unhurried tap, and not at a double one", () => {
  const drinks = (gap: number) =>
    at("#@.....#", { pack: [{ kind: "draught", count: 3 }], health: 1, maxHealth: 60 })
      .press("q")
      .after(gap, "q")
      .letGo().turn;
  expect([60, 200, 300, 600].map(drinks)).toEqual([1, 1, 2, 2]);
});

test("a held Enter counts once through a stall", () => {
  const desk = at("#@.....#", { under: { "@": ">" } }).hold("enter", 5);
  expect(desk.after(1200, ...Array(30).fill("enter")).turn).toBe(1);
});

test("an arrow that is cut in two moves the cursor and not the player", () => {
  const desk = at("#@.....#").send(1000, "x").send(1000, "\x1b").send(80, "[C");
  expect([desk.turn, desk.session.picture().overlay.cursor]).toEqual([0, { x: 2, y: 1 }]);
  expect(health(duel().send(1000, "\x1b").send(80, "[C"))).toBe(20);
  expect(at("#....@.#").send(1000, "\x1b").send(80, "[").send(80, "H").turn).toBe(0);
});

test.each(["\x1bb", "\x1bf", "\x1bl", "\x1b\x1b[C", "\x1b\r", "\x1b."])(
  "%j, a key with Alt, is not played",
  (bytes) => {
    const desk = at("#..@...#", { under: { "@": ">" } }).send(1000, bytes);
    expect([desk.turn, desk.screen]).toEqual([0, expect.stringContaining("Alt or Option")]);
  },
);

test("Esc and Q at once close and quit", () => {
  expect(duel().press("i").send(1000, "\x1bQ").requests).toEqual(["quit"]);
});

test("a letter that moves through a menu never chooses from it", () => {
  const keys = { ...DEFAULT_KEYS, north: ["w"], south: ["s"], shove: ["c"] };
  const desk = new Desk(stage("###\n#@#\n###", { pack: ["hook", "sling"] }).game, { preferences: { keys } });
  expect([desk.press("d", "s").turn, desk.screen]).toEqual([0, expect.stringContaining("S  sling")]);
  expect(desk.press("S").lastMessage).toBe("You put down the sling.");
});

test("the pack says which letters act at once", () => {
  expect(duel({ pack: ["hook", "thunderclap"] }).press("i").screen).toMatch(
    /hook.*aim first.*\n.*thunderclap +use at once/,
  );
});

test("neither Enter again nor a letter typed ahead takes a relic", () => {
  expect(altar().press("enter", "enter", "enter").turn).toBe(0);
  expect(altar().queue("enter", "b").turn).toBe(0);
  expect(altar().press("enter", "enter", "b").turn).toBe(1);
});

test("a second Enter trades nothing away from a full pack", () => {
  const desk = at("#@*....#", { pack: ["hook", "pick", "rope", "sling", "bomb", "oil"], items: ["draught"] });
  expect([desk.press("l", "enter", "enter").turn, desk.screen]).toEqual([1, expect.stringContaining("Trade what")]);
});

test.each([["O"], ["L"], ["i", "H"], ["s", "L"]])("with Caps Lock on, %s says why it failed", (...keys) => {
  expect(duel({ pack: ["hook"] }).press(...keys).screen).toContain("Is Caps Lock on?");
});

test("capitals that did what they do say nothing of Caps Lock", () => {
  for (const keys of [["S"], ["x", "L"]]) expect(duel().press(...keys).screen).not.toContain("Caps Lock");
});

test("in any fight, a key that is plainly held costs no health", () => {
  const keys = Object.values(DEFAULT_KEYS).flat();
  for (let seed = 0; seed < 25; seed++) {
    const stream = new Stream(`held-${seed}`);
    const desk = new Desk(brawl(`held-${seed}`));
    for (let round = 0; round < 15; round++) {
      const key = stream.pick(keys);
      desk.press(stream.pick(keys)).after(1000, key);
      const before = health(desk);
      desk.after(400, key);
      for (let repeat = 0; repeat < 12; repeat++) desk.after(repeat % 5 === 4 ? 250 : 33, key);
      expect([seed, key, health(desk) >= before]).toEqual([seed, key, true]);
    }
  }
}, 60_000);
