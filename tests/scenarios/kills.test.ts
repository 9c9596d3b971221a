// Whose kill it is: one rule, which feats, relics and the count of kills all follow.

import { expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { featsOf, standingOf } from "../../src/game/feats";
import { TileType } from "../../src/map/tile";
import { TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const room = (row: string) => `########\n${row}\n#......#\n#......#\n########`;
const WEAK_RAT = { healthOf: { rat: 1, brute: TOUGH }, health: TOUGH, asleep: ["rat", "brute"] };
const HEAVE = { id: "heave", verb: "heaves", tell: "leans", form: "ring", range: 1, cooldown: 9, reckless: true };

const FURY = { do: "afflict", condition: "furious", turns: 3 };
const BLOODLUST = { reactions: [{ on: "died", when: { yours: true }, to: "player", effects: [FURY] }] };

/** A leech that does this to all round it. */
function leechThat(...effects) {
  const leech = { ...MONSTERS.leech, attacks: [{ ...HEAVE, effects }] };
  return { patches: [{ monsters: { leech } }] };
}

test.each([
  ["a blow", true, "#...@r.#", ["east"], {}],
  ["a slam", true, "#....@r#", ["shove east"], {}],
  ["a boulder", true, "#..@0r.#", ["shove east"], {}],
  ["a bomb", true, "#@....r#", ["use bomb rat", "wait", "wait"], { pack: ["bomb"], guards: ["rat"] }],
  ["a fire pot", true, "#@...r.#", ["use firepot rat"], { pack: ["firepot"] }],
  ["a relic, on the monster's turn", true, "#...@r.#", ["wait"], { asleep: [], relics: ["briar"] }],
  ["a monster's blow", false, "#...@lr#", ["wait", "wait"], leechThat({ do: "damage", amount: 1 })],
  ["a monster's slam", false, "#...@lr#", ["wait", "wait"], leechThat({ do: "push", tiles: 1 })],
  [
    "a monster's poison",
    false,
    "#...@lr#",
    ["wait", "wait"],
    leechThat({ do: "afflict", condition: "poisoned", turns: 1 }),
  ],
  ["a monster's fire", false, "#...@lr#", ["wait", "wait", "wait"], leechThat({ do: "lay", terrain: TileType.Fire })],
])("is a kill by %s the player's? %p", (_, isYours, row, commands, options) => {
  const game = stage(room(row), { ...WEAK_RAT, ...options, patches: [BLOODLUST, ...(options.patches ?? [])] });
  const feats = [];
  let isFurious = false;
  for (const words of commands) {
    feats.push(...featsOf(standingOf(game.play(words).view), game.events));
    isFurious ||= game.player.conditions.furious > 0;
  }
  expect([game.floorOf("rat"), game.game.run.kills, isFurious]).toEqual([undefined, Number(isYours), isYours]);
  if (!isYours) expect(feats.filter((feat) => feat !== "crossfire")).toEqual([]);
});

test("the Tinderbox counts a slam", () => {
  const game = stage("######\n#..@r#\n#...N#\n######", { ...WEAK_RAT, relics: ["tinderbox"] }).play("shove east");
  expect(game.monster("brute").conditions.burning).toBeGreaterThan(0);
});
