import { expect, test } from "bun:test";
import { RULES } from "../../src/content/rules";
import { biteOf } from "../support/numbers";
import { stage } from "../support/stage";

/** A sleeping rat so many tiles east of the player. */
const corridor = (tiles: number) => `#\n#@${".".repeat(tiles - 1)}r#\n#`;

test("a sleeper wakes when the player is close, and no farther", () => {
  const isAwake = (tiles: number) => stage(corridor(tiles), { asleep: true }).wait(5).monster("rat").mind.awake;
  expect([isAwake(RULES.wakingDistance), isAwake(RULES.wakingDistance + 1)]).toEqual([true, false]);
});

test("a sleeper does not wake behind a door", () => {
  expect(
    stage(
      `
      #####
      #@+r#
      #####`,
      { asleep: true },
    )
      .wait(5)
      .monster("rat").mind.awake,
  ).toBe(false);
});

test("waking takes a turn", () => {
  const game = stage(
    `
    ####
    #@r#
    ####`,
    { asleep: true },
  );
  expect([game.wait(1).wounds, game.wait(1).wounds]).toEqual([0, biteOf("rat")]);
});

test("the cry of one that wakes carries through a door", () => {
  expect(
    stage(
      `
      #######
      #@.r+l#
      #######`,
      { asleep: true },
    )
      .wait(1)
      .monster("leech").mind.awake,
  ).toBe(true);
});

test("the noise of a blow carries so many steps, and not through rock", () => {
  const wakes = (steps: number) =>
    stage(`#\n#@x+${".".repeat(steps - 2)}l#\n#`, { asleep: ["leech"] })
      .play("east")
      .monster("leech").mind.awake;
  expect([wakes(RULES.noise.blow), wakes(RULES.noise.blow + 1)]).toEqual([true, false]);
  expect(
    stage(
      `
      ######
      #@x#l#
      ######`,
      { asleep: ["leech"] },
    )
      .play("east")
      .monster("leech").mind.awake,
  ).toBe(false);
});

test("an awake monster that has not seen the player stays put", () => {
  expect(
    stage(`
      #######
      #@+..r#
      #######`)
      .wait(5)
      .row(1),
  ).toBe("#@+..r#");
});

test("a monster follows round a corner to where it saw the player go", () => {
  const game = stage(`
    ########
    #@....r#
    #.######
    #.######
    #.######
    ########`)
    .play("south", "south", "south")
    .wait(5);
  expect(game.wounds).toBeGreaterThan(0);
});

test("time restores nothing", () => {
  expect(
    stage(
      `
      ####
      #@.#
      ####`,
      { health: 5 },
    ).wait(200).player.health.current,
  ).toBe(5);
});

test("a monster that was not hunting spends a turn noticing the player who opens the door", () => {
  const game = stage(`
    #########
    #@+....r#
    #########`);
  expect(game.play("east").at("rat")).toEqual({ x: 7, y: 1 });
  expect(game.play("wait").at("rat")).toEqual({ x: 6, y: 1 });
});
