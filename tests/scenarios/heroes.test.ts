import { describe, expect, test } from "bun:test";
import { HERO_IDS, HEROES } from "../../src/content/heroes";
import { RULES } from "../../src/content/rules";
import { forecastDrop, lookBelow } from "../../src/game/across";
import { verbSlot, verbTargets } from "../../src/game/candidates";
import { Game } from "../../src/game/game";
import { predict } from "../../src/game/predict";
import { TileType } from "../../src/map/tile";
import { SWORD, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const CELLAR = "#########\n#.......#\n#...H...#\n#r.....<#\n#########";
const as = (hero, picture, options = {}) =>
  stage(picture, { patches: [HEROES[hero]], pack: [HEROES[hero].kit.verb], below: CELLAR, ...options });

test("each hero starts with a verb of its own", () => {
  const verbs = HERO_IDS.map((hero) => {
    const view = new Game({ seed: "heroes", hero }).view();
    return view.player.hero.pack[verbSlot(view)].kind;
  });
  expect(verbs.slice(0, 5)).toEqual(["hook", "mattock", "tumble", "lamp", "pipe"]);
  expect(new Set(verbs).size).toBe(HERO_IDS.length);
});

describe("mattock", () => {
  test("opens a hole under a monster and cracks the floor round it, knowing what is below", () => {
    const game = as("delver", "#########\n#.......#\n#.@.l...#\n#.......#\n#########", { asleep: true });
    expect(lookBelow(game.view, { x: 4, y: 2 }).cells[4].monster.kind).toBe("heaver");
    const { after } = predict(game.view, game.command("use mattock leech"));
    expect(forecastDrop(game.view, after).known).toBe(true);
    game.play("use mattock leech");
    expect([game.row(1), game.row(2), game.floorOf("leech")]).toEqual(["#...:...#", "#.@:O:..#", 1]);
  });
});

test("bare floor that the Delver opens comes down on what is under it, and on nothing else", () => {
  const game = as("delver", "#########\n#.......#\n#..@....#\n#.......#\n#########", { asleep: true });
  const { after } = predict(game.view, { type: "use", slot: 0, target: { x: 4, y: 2 } });
  const losses = forecastDrop(game.view, after).changes.map(({ before, after }) => before.health - after.health);
  expect(losses).toEqual([RULES.slabDamage]);
});

test("a crack over rock shows nothing of the floor below", () => {
  const game = as("delver", "#########\n#@.:..:.#\n#########", { hollows: [{ x: 1, y: 1, width: 3, height: 1 }] });
  expect([3, 6].map((x) => lookBelow(game.view, { x, y: 1 }) !== undefined)).toEqual([true, false]);
});

describe("tumble", () => {
  test("goes over a shield and strikes from behind, unanswered", () => {
    const game = as("tumbler", "#######\n#.@S..#\n#######").play("use tumble shieldbearer");
    expect([game.row(1), game.damageTo("shieldbearer"), game.wounds]).toEqual(["#..S@.#", SWORD, 0]);
  });

  test("comes back with a new floor, and not with a new room", () => {
    const rooms = [1, 3].map((x) => ({ x, y: 1, width: 2, height: 1 }));
    const game = as("tumbler", "######\n#.@>.#\n######", { rooms, pack: [{ kind: "tumble", count: 0 }] });
    expect(["east", "enter"].map((words) => game.play(words).carried("tumble"))).toEqual([0, 2]);
  });

  test("needs somewhere to come down", () => {
    expect(as("tumbler", "#####\n#.@S#\n#####").refusal("use tumble shieldbearer")).toBe("badTarget");
  });

  test("the Tumbler lands hard, gets a charge back, and climbs where nobody else can", () => {
    const picture = "#######\n#.....#\n#..@O.#\n#######";
    const game = as("tumbler", picture, { pack: [{ kind: "tumble", count: 0 }], asleep: true }).play("jump east");
    expect([game.damageTo("heaver"), game.wounds, game.carried("tumble") > 0]).toEqual([
      RULES.crushDamage + 2,
      0,
      true,
    ]);
    expect(predict(game.view, { type: "interact" }).arrival).toBeDefined();
    expect(game.play("enter").floorOf("player")).toBe(0);
    expect(stage(picture, { below: CELLAR }).play("jump east").refusal("enter")).toBe("nothingHere");
  });
});

test("the Tumbler's jump hurts those beside it, though it lands on nobody", () => {
  const game = as("tumbler", "#######\n#.....#\n#.@O..#\n#######", { asleep: true }).play("jump east");
  expect([game.damageTo("heaver"), game.wounds]).toEqual([2, 0]);
});

test("those that the pipe lures stay for a turn more", () => {
  const game = as("piper", "#########\n#.......#\n#@....k.#\n#.......#\n#########").play("use pipe east 4");
  const places = [0, 1, 1].map((turns) => game.wait(turns).monster("skeleton").position.x);
  expect(places).toEqual([5, 5, 4]);
});

describe("lamp", () => {
  test("a monster slips though the oil runs down a hole", () => {
    const game = as("lampwright", "#######\n#.....#\n#.@NO.#\n#.....#\n#######").play("use lamp brute");
    expect([game.wounds, game.monster("brute").windUp, game.view.falling.length]).toEqual([0, undefined, 1]);
  });

  test("a monster slips on the oil, and is still there to be lit", () => {
    const game = as("lampwright", "#######\n#.....#\n#@..N.#\n#.....#\n#######").play("use lamp brute");
    expect(game.row(2)).toBe("#@.=N=#");
  });

  test("pours, then lights, and the Lampwright fights in it unburnt", () => {
    const game = as("lampwright", "#######\n#.....#\n#.@G..#\n#.....#\n#######", { asleep: true, health: TOUGH });
    expect(game.play("use lamp golem").row(1)).toBe("#..=..#");
    expect(game.play("use lamp golem").damageTo("golem")).toBe(RULES.flashDamage + 2);
    expect([game.terrain(2, 2), game.wounds]).toEqual(["&", 0]);
    expect(game.play("east").events[0]).toMatchObject({ type: "hurt", amount: SWORD + 1 });
  });

  test("sends burning oil down a hole", () => {
    const game = as("lampwright", "#######\n#.....#\n#.@.O.#\n#######", { under: { "@": ">" } });
    expect(game.play("use lamp east 2", "enter").damageTo("heaver")).toBe(RULES.flashDamage);
  });
});

describe("pipe", () => {
  test("lures monsters through spikes to a tile, and they lose their turn", () => {
    const game = as("piper", "#########\n#@...^H.#\n#########").play("use pipe east 3");
    expect([game.row(1), game.damageTo("heaver")]).toEqual(["#@..H^..#", 4]);
  });

  test("scatters them from the player's feet", () => {
    expect(as("piper", "#########\n#O.l@l.O#\n#########").play("use pipe east 0").view.falling.length).toBe(2);
  });

  test("calls the room below to stand under the hole, still asleep", () => {
    const game = as("piper", "########\n#......#\n#.@...O#\n########", { asleep: true }).play("use pipe east 4");
    const { cells, monsters } = lookBelow(game.view, { x: 6, y: 2 });
    expect([cells[4].monster.kind, cells.filter(({ monster }) => monster).length]).toEqual(["heaver", 2]);
    expect(monsters.some(({ awake }) => awake)).toBe(false);
  });
});

test("the uses of a verb that are listed can all be played", () => {
  for (const hero of HERO_IDS.slice(1)) {
    const { view } = as(hero, "########\n#......#\n#.@l.O.#\n#......#\n########");
    const choices = verbTargets(view).map((target) => ({ type: "use", slot: verbSlot(view), target }));
    expect([choices.length > 0, choices.every((choice) => predict(view, choice).ok)]).toEqual([true, true]);
  }
});

test("a reliquary offers three relics that suit the hero, once, and no seal", () => {
  let favoured = 0;
  for (const hero of HERO_IDS) {
    const game = new Game({
      seed: "heroes",
      hero,
      wizard: true,
      noMonsters: true,
      start: { zone: "barrow", depth: 0 },
    });
    const snapshot = structuredClone(game.snapshot());
    const top = snapshot.floors.find(({ zone }) => zone === "barrow");
    [top.entities.find((thing) => thing.hero).position] = game.currentZone.floors[0].map.find(TileType.Reliquary);
    const there = new Game(snapshot);
    there.step({ type: "wait" });
    const { offer, rules } = there.view();
    // A floor stocks only some of the relics.
    const canFavour = top.relics.some((id) => rules.kit.favours.includes(id));
    favoured += Number(canFavour);
    expect([
      offer.length,
      rules.kit.favours.includes(offer[0]),
      offer.some((id) => rules.kit.shuns.includes(id)),
    ]).toEqual([3, canFavour, false]);
    there.step({ type: "claim", relic: offer[2] });
    expect(there.view()).toMatchObject({ offer: [], player: { hero: { relics: [offer[2]], seals: [] } } });
  }
  expect(favoured).toBeGreaterThan(HERO_IDS.length / 2);
});
