// Each relic does something with what every descent has, or else its row says what it needs.

import { expect, test } from "bun:test";
import { HERO_IDS, HEROES } from "../../src/content/heroes";
import { OMEN_IDS, OMENS } from "../../src/content/omens";
import { RELIC_IDS, RELICS } from "../../src/content/relics";
import { STANDARD_RULES } from "../../src/content/ruleset";
import { rungsUpTo } from "../../src/content/rungs";
import { TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const STAIRS = { "@": ">" };
/** A row of a room, what is done there, any options, and what it has that a descent may lack. Under the hole at (4, 2) a golem sleeps by an archer. */
const SCENES = [
  ["#.@l|...#", ["shove east", "east"], { healthOf: { leech: TOUGH } }],
  ["#.@lH...#", ["shove east"], { healthOf: { leech: 1 } }],
  ["#.@l....#", ["shove east"]],
  ["#.@lOH..#", ["shove east", "enter"], { pack: [{ kind: "sling", count: 0 }], healthOf: { leech: 1 } }],
  ["#.@rr...#", ["east", "wait"], {}, "hungry"],
  ["#.@ll...#", ["east", "wait"], { healthOf: { leech: 1 } }],
  ["#C@H....#", ["lift west", "east"]],
  ["#.@N....#", ["wait", "east"]],
  ["#.@N....#", ["wait", "shove east"]],
  ["#.@G....#", ["wait", "west", "wait"]],
  ["#.@.....#", ["use draught"], { pack: ["draught"] }],
  ["#.@&G...#", ["east", "east"], {}, "fire"],
  ["#.@G....#", ["east"], { asleep: true }, "sleepers"],
  ["#.@rH...#", ["use firepot rat", "wait"], { pack: ["firepot"], asleep: true }, "fire"],
  ["#.@G....#", ["use firepot golem", "east"], { pack: ["firepot"] }, "fire"],
  ["#C@.r...#", ["lift west", "wait"]],
  ["#.@..r..#", ["use hook rat", "east"], { pack: ["hook"] }],
  ["#.c@O...#", ["lift west", "put east", "enter"], {}, "water"],
  ["#.1@O...#", ["lift west", "put east", "enter"], {}, "bait"],
  ["#.0@O...#", ["lift west", "put east", "enter"]],
  ["#..@O...#", ["jump east"]],
];

function upshot([row, commands, options], patches, relics) {
  const below = "#########\n#.......#\n#...Ga..#\n#<......#\n#########";
  const setting = { below, under: STAIRS, health: TOUGH - 9, maxHealth: TOUGH, patches, relics, ...options };
  const game = stage(`#########\n#.......#\n${row}\n#.......#\n#########`, setting);
  const results = commands.map((words) => game.game.step(game.command(words)));
  return JSON.stringify([results, game.player.hero.wedges]);
}

const CASTS = [
  ...HERO_IDS.flatMap((hero) => [1, 10].map((rung) => [`${hero}, rung ${rung}`, [HEROES[hero], ...rungsUpTo(rung)]])),
  ...OMEN_IDS.map((omen) => [omen, [OMENS[omen].patch(STANDARD_RULES)]]),
];

/** The scene that showed a relic at work last time is tried first. */
const telling = new Map();

test.each(CASTS)("each relic that is offered changes some scene: %s", (_, patches) => {
  const bare = SCENES.map((scene) => upshot(scene, patches, []));
  const offered = RELIC_IDS.filter((relic) => !patches[0].kit?.shuns?.includes(relic));
  const idle = offered.filter((relic) => {
    const isFair = (index) => !SCENES[index][3] || RELICS[relic].needs?.includes(SCENES[index][3]);
    const order = [telling.get(relic) ?? 0, ...SCENES.keys()].filter(isFair);
    telling.set(
      relic,
      order.find((index) => upshot(SCENES[index], patches, [relic]) !== bare[index]),
    );
    return telling.get(relic) === undefined;
  });
  expect(idle).toEqual([]);
});
