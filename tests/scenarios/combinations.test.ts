import { expect, test } from "bun:test";
import { COMBINATIONS } from "../../src/content/relics";
import { biteOf, TOUGH } from "../support/numbers";
import { dropping, slamming } from "../support/relic-rooms";
import { stage } from "../support/stage";

const arena = (rows, relics, options = {}) =>
  stage(`########\n${rows}\n#......#\n########`, { relics, health: TOUGH - 9, maxHealth: TOUGH, ...options });
const by = (game, attack, kind) =>
  game.events.some((event) => event.type === "hurt" && event.attack === attack && event.who.kind === kind);

/** Each plays a scene with some relics, and says whether the combination's own thing happened. */
const SCENES = {
  Fireship: (relics) => by(dropping(relics).play("enter"), "saltpetre", "golem"),
  "Fuse and spark": (relics) => dropping(relics).play("east", "jump east").terrain(4, 2) === "&",
  Wildfire: (relics) => slamming(relics).terrain(3, 2) === "&",
  Pestilence: (relics) => {
    const game = slamming(relics, { healthOf: { leech: 4 } }, "east");
    return game.monster("heaver").conditions.poisoned > 0;
  },
  "Wishing well": (relics) => slamming(relics, { health: 9 }).saw("healed"),
  "Porter's guard": (relics) => {
    const game = arena("#......#\n#C@H...#", relics).play("lift west");
    return game.damageTo("player") < biteOf("heaver") && game.refusal("east") === undefined;
  },
  Carillon: (relics) => by(arena("#..N...#\n#.@r|..#", relics).play("wait", "shove east"), "spur", "brute"),
  Pincushion: (relics) =>
    slamming(relics)
      .play("east")
      .events.some((event) => event.type === "hurt" && event.cause === "player" && event.amount === 5),
  Matador: (relics) => arena("#......#\n#.@N...#", relics).play("wait", "southeast", "north").damageTo("brute") === 6,
  "Powder trail": (relics) => {
    const game = arena("#......#\n#@rrG..#", relics, { asleep: true, healthOf: { rat: 2 } });
    return by(game.play("east"), "saltpetre", "golem");
  },
  Carrion: (relics) => arena("#.....a#\n#@r....#", relics).play("east").monster("archer").conditions.poisoned > 0,
  "Gorge hook": (relics) => by(arena("#.....N#\n#@r....#", relics).play("east"), "barb", "brute"),
  "Perpetual motion": (relics) => slamming(relics, { pack: [{ kind: "hook", count: 0 }] }).carried("hook") === 1,
};

test.each(COMBINATIONS.map(({ name, parts }) => [name, parts]))("%s needs both of %p", (name, [one, other]) => {
  expect([[one, other], [one], [other]].map(SCENES[name])).toEqual([true, false, false]);
});
