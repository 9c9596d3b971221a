// Everything here is defined as rows, with no change to a system.

import { expect, test } from "bun:test";
import { afflict, damage, lay } from "../../src/content/effects";
import { patched, STANDARD_RULES } from "../../src/content/ruleset";
import { Game } from "../../src/game/game";
import { predict } from "../../src/game/predict";
import { TileType } from "../../src/map/tile";
import { MOST_REACTIONS } from "../../src/systems/queue";
import { stage } from "../support/stage";

const BRAWLER = {
  numbers: { startingHealth: 31 },
  kit: { weapon: "maul", gear: ["sling"] },
  reactions: [{ on: "hit", effects: [afflict("poisoned", 3)] }],
};

const SHARP_WALLS = {
  numbers: { slamDamage: 1 },
  modifiers: [{ of: "damage", when: { who: "player", cause: ["rat"] }, add: 3 }],
};

const CLAPPER = {
  boss: "clapper",
  monsters: {
    clapper: {
      name: "Clapper",
      glyph: "&",
      colour: "red",
      about: "It rings when struck.",
      boss: true,
      health: 6,
      threat: 0,
      gait: "still",
      traits: ["rooted"],
      reactions: [{ on: "hit", to: "ring", effects: [damage(1)] }],
    },
  },
};

const TINDERBOX = {
  relics: {
    tinderbox: {
      name: "Tinderbox",
      about: "What you slam burns, and what dies burning leaves oil around it.",
      amount: 0,
      reactions: [
        { on: "slammed", when: { who: "monster" }, effects: [afflict("burning", 2)] },
        { on: "died", when: { is: ["burning"] }, to: "cross", effects: [lay(TileType.Oil)] },
      ],
    },
  },
};

test("a hero brings its own health, kit and power", () => {
  const { player } = new Game({ seed: "rows" }, patched(STANDARD_RULES, BRAWLER)).view();
  expect(player).toMatchObject({ health: { max: 31 }, hero: { weapon: "maul", pack: [{ kind: "sling", count: 2 }] } });
  const game = stage("####\n#@H#\n####", { patches: [BRAWLER] }).play("east");
  expect(game.damageTo("heaver")).toBe(3 + 1);
});

test("a rung changes a number and a rule, and the preview knows", () => {
  const game = stage("#####\n#r@H#\n#####", { patches: [SHARP_WALLS] });
  expect(predict(game.view, game.command("shove east")).damage).toBe(5);
  game.play("shove east");
  expect([game.damageTo("heaver"), game.wounds]).toEqual([1, 5]);
});

test("a boss is dug into its dungeon, lies dormant, fights by its row, and its death wins", () => {
  const dug = new Game({ seed: "rows", start: { zone: "boss", depth: 0 } }, patched(STANDARD_RULES, CLAPPER));
  const kinds = dug.snapshot().floors.flatMap(({ entities }) => entities.map(({ monster }) => monster));
  expect(kinds.filter((kind) => kind === "clapper" || kind === "boss")).toEqual(["clapper"]);

  const game = stage(
    `
    ######
    #@[.&#
    ######`,
    { patches: [CLAPPER], legend: { "&": "clapper" }, below: false },
  );
  expect(game.play("east").monster("clapper").mind.awake).toBe(false);
  expect(game.play("east").saw("shutIn")).toBe(true);
  expect(game.refusal("shove east")).toBe("tooHeavy");
  expect([game.play("east").wounds, game.saw("phase")]).toEqual([1, true]);
  expect(game.play("east").view.outcome).toEqual({ result: "won" });
});

test("one step of a relic sets off the next", () => {
  const game = stage(
    `
    ####
    #..#
    #@r#
    ####`,
    { patches: [TINDERBOX], relics: ["tinderbox"] },
  ).play("shove east");
  expect([game.floorOf("rat"), game.row(1), game.row(2)]).toEqual([undefined, "#.=#", "#@=#"]);
});

test("rows that set each other off for ever are stopped", () => {
  const echo = {
    reactions: [
      { on: "hurt", when: { who: "monster" }, effects: [{ do: "heal", amount: 3 }] },
      { on: "healed", effects: [damage(3)] },
    ],
  };
  const { events } = stage("####\n#@H#\n####", { patches: [echo] }).play("east");
  const echoes = events.filter((event) => ["hurt", "healed"].includes(event.type) && event.who.kind === "heaver");
  expect(echoes.length).toBe(1 + MOST_REACTIONS);
});
