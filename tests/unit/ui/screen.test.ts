import { expect, test } from "bun:test";
import { GEAR, ITEM_IDS } from "../../../src/content/items";
import { MONSTER_IDS, MONSTERS } from "../../../src/content/monsters";
import { RELIC_IDS, RELICS } from "../../../src/content/relics";
import { Game } from "../../../src/game/game";
import { WHOLE_MAP } from "../../../src/map/cells";
import { pointsOf } from "../../../src/map/geometry";
import { Stream } from "../../../src/random/stream";
import { DEFAULT_KEYS } from "../../../src/ui/input/bindings";
import { cardOf } from "../../../src/ui/screens/ending/card";
import { textOf, wrapped } from "../../../src/ui/text";
import { itemFacts, monsterFacts } from "../../../src/ui/words/facts";
import { Desk } from "../../support/desk";
import { brawl } from "../../support/random-play";
import { stage } from "../../support/stage";

test("a wind-up shows by glyph, with its damage, the cost of staying and the cost of each move", () => {
  const desk = new Desk(stage("#######\n#@...B#\n#.....#\n#######", { healthOf: { bull: 20 } }).game, {
    palette: "monochrome",
  }).press(".");
  const lines = desk.screen.split("\n");
  expect(lines[2]).toStartWith("#@!!!B#");
  expect(desk.screen).toMatch(/Stay and take 5.*B bull 20\/20.*charges next: 5/s);
  expect(lines.slice(20, 23).map((line) => line.slice(70))).toEqual([" ·  ·  ·", " ·  5! 5!", " ·  0  0"]);
});

test("the sidebar tells which of two monsters will bite", () => {
  const { screen } = new Desk(stage("#######\n#r@..r#\n#######").game);
  expect(screen).toMatch(/r rat 3\/3\n.*bites: 2\n.*r rat 3\/3\n.*closes in/);
});

test("a shove and an aimed item show their result before they are given", () => {
  const desk = new Desk(stage("#######\n#@rO..#\n#.....#\n#######", { pack: ["javelin"] }).game);
  expect(desk.press("s").screen).toContain("East: The rat falls. Below: the rat dies of the fall. You take no");
  expect(desk.press("escape", "i", "v").screen).toContain("The rat takes 5 and dies. You take no damage.");
  expect(desk.turn).toBe(0);
});

test("looking gives exact numbers", () => {
  const desk = new Desk(stage("######\n#@B.^#\n######", { healthOf: { bull: 20 } }).game).press("tab");
  expect(desk.screen).toContain("Bull 20/20, 1 east");
  expect(desk.screen).toContain(
    `Strike: The bull takes 3. Then the bull ${MONSTERS.bull.bite.verb}. You take ${MONSTERS.bull.bite.damage}.`,
  );
  expect(desk.press("l", "l").screen).toContain("Spikes, 3 east. 4 damage");
});

test("an item keeps its letter when the slots before it empty, and no two share one", () => {
  const desk = new Desk(stage("####\n#@.#\n####", { pack: ["draught", "rope"], health: 5 }).game);
  expect(desk.press("i").screen).toContain("r  rope");
  expect(desk.press("q", "i").screen).toMatch(/Pack 1\/6.*r {2}rope/s);
  const letters = Object.values(GEAR).flatMap((gear) => gear.letter ?? []);
  expect(new Set([...letters, ..."ijk"]).size).toBe(letters.length + 3);
});

test("a crowded sidebar keeps every charge in view, and counts what it has no room for", () => {
  const pack = ["hook", "pick", "rope", "sling", "bomb", "oil"] as const;
  const kit = { pack, relics: ["horn", "fork", "coin"] } as const;
  const five = new Desk(stage("#######\n#@.rrr#\n#...rr#\n#######", kit).game).screen;
  expect(five).toMatch(/ h1 p1 r2 s2 b1 o1 ◄3\n.*and 3 more carried/);
  const crowd = new Desk(stage("#########\n#@.rrrrr#\n#..rrrrr#\n#..rrrrr#\n#########", kit).game).screen;
  expect(crowd).toMatch(/ h1 p1 r2 s2 b1 o1 ◄3.*and \d+ more/s);
});

test("a crowded sidebar cuts no word short", () => {
  const desk = new Desk(stage("#########\n#@N.....#\n#.....rr#\n#.....rr#\n#.....rr#\n#########").game).press("s", "l");
  expect(desk.game.view().monsters[0].conditions.braced).toBeDefined();
  expect(desk.screen).toMatch(/N 12\/12 clubs soon\n/);
});

test("water under the player is named, since the player hides it", () => {
  const desk = new Desk(stage("####\n#@~#\n####").game);
  expect(desk.screen).not.toContain("Wading");
  expect(desk.press("l").screen).toContain("Wading: half blows");
  expect(desk.press("S").screen).toContain("HP 20/20, wading");
});

test("the hint for Enter tells what the monsters' last turn would cost", () => {
  const onStairs = (row: string, health = 20) =>
    new Desk(stage(`######\n${row}\n######`, { under: { "@": ">" }, health }).game).screen;
  expect(onStairs("#@r..#")).toContain("Enter take the stairs down (take 2)");
  expect(onStairs("#@r..#", 2)).toContain("Enter take the stairs down (you DIE)");
  expect(onStairs("#@..r#")).toContain("Enter take the stairs down  ");
});

test("a blow that a shield would stop is not shown as a hit", () => {
  const blow = (facing: "west" | "east") =>
    new Desk(stage("#####\n#@S.#\n#..r#\n#####", { facing }).game).screen.split("\n")[21].slice(76);
  expect([blow("west"), blow("east")]).toEqual([" 0#", " 0*"]);
});

test.each([
  ["a monster that would come straight back", "#@r..#", "East: The rat is pushed but steps back up."],
  ["a monster against a wall", "#@k###", "East: The skeleton takes 2 and is stunned."],
  ["a boulder", "#@0..#", "East: The boulder rolls one tile."],
])("a shove's preview tells what becomes of %s", (_, row, text) => {
  expect(new Desk(stage(`######\n${row}\n#....#\n######`).game).press("s").screen).toContain(text);
});

test("aiming says when it is the line that is blocked", () => {
  const desk = new Desk(stage("#######\n#@.0.r#\n#######", { pack: ["javelin"] }).game).press(
    "i",
    "v",
    "l",
    "l",
    "l",
    "l",
  );
  expect(desk.screen).toContain("with nothing solid between");
});

test("the altar's offer counts the shrine and the chalice", () => {
  const desk = new Desk(stage("####\n#@.#\n####", { under: { "@": "_" }, below: false, relics: ["chalice"] }).game);
  expect(desk.press("enter").screen).toContain("heals 8 and 10 more for the shrine");
});

test.each([...RELIC_IDS])("the altar shows all that %s does", (relic) => {
  const { game } = stage("####\n#@.#\n####", { under: { "@": "_" }, below: false });
  const { floors, ...run } = game.snapshot();
  const [longest] = RELIC_IDS.toSorted((a, b) => RELICS[b].name.length - RELICS[a].name.length);
  const offering = new Game({ ...run, floors: floors.map((floor) => ({ ...floor, relics: [relic, longest] })) });
  expect(new Desk(offering).press("enter").screen).toContain(` ${RELICS[relic].about}`);
});

test("a dodged blow is told", () => {
  expect(new Desk(stage("#######\n#@...a#\n#.....#\n#######").game).press(".", "j").screen).toContain(
    "The archer misses.",
  );
});

test("a count is of one turn only", () => {
  const desk = new Desk(stage("####\n#@r#\n####").game).press(".", ".");
  expect(desk.screen.match(/The rat bites you/g)).toHaveLength(2);
  expect(desk.screen).not.toContain("(x2)");
});

test("repeated messages fold", () => {
  expect(new Desk(stage("###\n#@#\n###").game).press("h", "h", "h").screen).toContain("The way is blocked. (x3)");
});

test("a hint is given once, when it first applies, and not at all if hints are off", () => {
  const play = (hints: boolean) => {
    const desk = new Desk(stage("#########\n#@.....B#\n#.......#\n#########").game, { preferences: { hints } });
    return desk
      .press(".", "j", "k", ".", ".")
      .session.journal.messages.filter(({ text }) => text.startsWith("Tiles marked"));
  };
  expect([play(true).length, play(false).length]).toEqual([1, 0]);
});

test("help has a page for what has been met, and for nothing else", () => {
  const desk = new Desk(stage("######\n#@..a#\n######", { pack: ["rope"] }).game);
  expect(desk.press("?", "h").screen).toMatch(/rope.*sword.*Swings you/s);
  expect(desk.press("h").screen).toMatch(/archer.*Shoots \(a line, range 8\)/s);
  expect(desk.screen).not.toContain("bull");
});

test("the keys and the rules each fit on one page", () => {
  const desk = new Desk(new Game({ seed: "pages" }));
  expect(desk.press("?").screen).not.toMatch(/1-\d+ of/);
  expect(desk.press("l").screen).toContain("Saving");
  expect(desk.screen).not.toMatch(/1-\d+ of/);
});

test("the atlas says what was left on a floor and draws no map", () => {
  const run = stage("#########\n#@..*..r#\n#########", { under: { "@": ">" }, items: ["bomb"], asleep: true });
  const { screen } = new Desk(run.game).press("enter", "m", "up");
  expect(screen).toContain("100% explored. Monsters: rat. Items: bomb.");
  expect(screen).not.toContain("##");
});

test("a menu's selection shows without colour", () => {
  const desk = new Desk(stage("###\n#@#\n###", { pack: ["hook", "bomb"] }).game, { colours: 0, unicode: false });
  expect(desk.press("i", "down").screen).toMatch(/\| {3}h {2}hook.*\| > b {2}bomb/s);
});

test("a larger terminal has a longer log", () => {
  const desk = new Desk(stage("###\n#@#\n###").game, { columns: 160, rows: 48, tiles: "wide" });
  for (let turn = 0; turn < 12; turn++) desk.press("h", "enter", ".");
  expect(desk.screen.match(/The way is blocked/g)).toHaveLength(10);
});

test("whatever is pressed, nothing throws, and only cells never seen are blank", () => {
  const keys = [...Object.values(DEFAULT_KEYS).flat(), ..."abcdefvc", ...Array(12).fill("escape")];
  for (let seed = 0; seed < 40; seed++) {
    const stream = new Stream(`keys-${seed}`);
    const desk = new Desk(brawl(`keys-${seed}`), { unicode: seed % 2 === 0, preferences: { hints: true } });
    for (let press = 0; press < 120; press++) {
      const { grid, session, screen } = desk.press(stream.pick(keys));
      expect(screen).not.toMatch(/undefined|NaN|\[object/);
      const isCovered = /^(┌─|\+-)/m.test(screen);
      if (isCovered) continue;
      // A long prompt takes the map's last rows.
      const { y: end } = desk.renderer.layers.find(({ name }) => name === "log");
      const wrong = pointsOf(WHOLE_MAP).filter(
        (at) => at.y + 1 < end && (grid.glyphs[(at.y + 1) * 80 + at.x] === 32) === session.view.map.isExplored(at),
      );
      expect(wrong).toEqual([]);
    }
  }
}, 60_000);

test("every monster and item has facts to show", () => {
  for (const kind of MONSTER_IDS) {
    const facts = monsterFacts(kind).join(" ");
    expect(facts).not.toContain("undefined");
    expect(facts.length).toBeGreaterThan(MONSTERS[kind].bite ? 8 : 20);
  }
  for (const kind of ITEM_IDS) expect(itemFacts(kind)).toMatch(/^(Weapon|Tool|One use)\b.*\.$/);
});

test("a card's command gives a shell the seed as it is", () => {
  for (const seed of ["plain", "two words", "it's $(x) `y`", "-dash"]) {
    const command = cardOf(new Game({ seed }).view()).at(-1)?.replace("Try it: hollowdeep", "printf '%s '");
    expect(Bun.spawnSync(["sh", "-c", command]).stdout.toString()).toBeOneOf([`--seed ${seed} `, `--seed=${seed} `]);
  }
});

test("wrapping keeps every word, and breaks one that is too long", () => {
  expect(wrapped(["one ", ["two three", "bad"], " four"], 9).map(textOf)).toEqual(["one two", "three", "four"]);
  expect(wrapped(["abcdefghij"], 4).map(textOf)).toEqual(["abcd", "efgh", "ij"]);
});
