// Small situations in which relics are tried, alone and in pairs.

import type { RelicId } from "../../src/content/relics";
import { TOUGH } from "./numbers";
import { type StageOptions, stage } from "./stage";

const QUIET = { asleep: true, under: { "@": ">" }, healthOf: { leech: TOUGH, heaver: TOUGH, golem: TOUGH } } as const;
const cellar = (under = ".") => `########\n#......#\n#..${under}G..#\n#.....<#\n########`;
const merged = (relics: readonly RelicId[], options: StageOptions) => ({
  ...QUIET,
  below: cellar(),
  relics,
  ...options,
  healthOf: { ...QUIET.healthOf, ...options.healthOf },
});

/** A leech is shoved down a hole that a heaver stands by. A golem sleeps beside where it will land. */
export function dropping(relics: readonly RelicId[], options: StageOptions = {}) {
  return stage("######\n#...H#\n#@lO.#\n#....#\n######", merged(relics, options)).play("shove east");
}

/** The player jumps down beside a golem, onto whatever is drawn. */
export function jumping(relics: readonly RelicId[], under = ".") {
  return stage("######\n#....#\n#.@O.#\n######", merged(relics, { below: cellar(under) })).play("jump east");
}

/** A leech is slammed into a pillar, with a heaver beside it. */
export function slamming(relics: readonly RelicId[], options: StageOptions = {}, command = "shove east") {
  return stage("########\n#...H..#\n#.@l|..#\n#......#\n#......#\n########", merged(relics, options)).play(command);
}

/** A load goes down a hole over (4, 2), and the player takes the stairs to the row that is drawn there. */
export function loading(relics: readonly RelicId[], load: string, row: string, options: StageOptions = {}) {
  const below = `###########\n###########\n${row}\n###########\n###########`;
  const game = stage(`#######\n#.....#\n#.${load}@O.#\n#.....#\n#######`, merged(relics, { below, ...options }));
  return game.play("lift west", "put east", "enter");
}
