import { expect, test } from "bun:test";
import { CONDITIONS } from "../../src/content/effects";
import { predict } from "../../src/game/predict";
import { attackBy, biteOf, blowOf, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

test("a monster that has only now come into sight does not attack", () => {
  const game = stage(`
    #####
    #@+j#
    #####`).play("east");
  expect([game.wounds, game.wait(1).wounds]).toEqual([0, biteOf("jackal")]);
});

test("a monster that has only now come into sight does not add to the bite of another", () => {
  const game = stage(`
    #####
    #j###
    #@+r#
    #####`).play("east");
  expect(game.wounds).toBe(biteOf("jackal"));
});

test("the player is not thrown onto, or against, what they could not see", () => {
  const game = stage(`
    ######
    #^"@N#
    ######`).wait(2);
  expect([game.row(1), game.wounds]).toEqual(["#^@.N#", blowOf("brute")]);
});

test("a bell goes on being rung out of sight", () => {
  const game = stage(`
    #######
    #@...R#
    #.#####
    #######`).play("wait", "south");
  expect(game.view.monsters).toHaveLength(0);
  expect(game.wait(attackBy("ringer").windUp ?? 1).events).toContainEqual({ type: "heard", sound: "bell" });
});

test("a lit bomb marks its tiles, and the preview knows a safe step", () => {
  const game = stage(
    `
    #####
    #@..#
    ###.#
    ###.#
    #####`,
    { pack: ["bomb"] },
  ).play("east", "southeast", "use bomb south");
  const preview = predict(game.view, game.command("northwest"));
  expect([game.view.marks.length, preview.ok && preview.damage]).toEqual([2, 0]);
  expect(game.play("northwest").wounds).toBe(0);
});

test("the floor opens only where the player knows a way round", () => {
  const game = stage(
    `
    #####
    #@..#
    #+#.#
    #...#
    #####`,
    { pack: ["pick"] },
  ).play("use pick east");
  expect(game.terrain(2, 1)).toBe(";");
});

test("the floor does not open beside a tile that has never been seen", () => {
  const hall = `
    #######
    #.....#
    #@..".#
    #.....#
    #######`;
  const options = { pack: ["pick"] } as const;
  expect(stage(hall, options).play("use pick east").terrain(2, 2)).toBe("O");
  expect(
    stage(
      `
      ######
      #."..#
      #@"..#
      #."..#
      ######`,
      options,
    )
      .play("use pick east")
      .terrain(2, 2),
  ).toBe(";");
});

test("the preview of a turn adds up wind-ups, bites and fire, and knows a death", () => {
  const game = stage(
    `
    #######
    #r@..a#
    #######`,
    { under: { "@": "&" }, health: TOUGH, healthOf: { rat: TOUGH } },
  ).wait(1);
  const damage = biteOf("rat") + blowOf("archer") + CONDITIONS.burning.damage;
  const preview = predict(game.view, { type: "wait" });
  expect(preview.ok && [preview.damage, preview.dies]).toEqual([damage, false]);
  expect(game.wait(1).damageTo("player")).toBe(damage);
  const last = predict(
    stage(
      `
      ####
      #@r#
      ####`,
      { health: 1 },
    ).view,
    { type: "wait" },
  );
  expect(last.ok && last.dies).toBe(true);
});

test("what fell out of sight is heard, and not named", () => {
  const game = stage(
    `
    #####
    #@rO#
    #####`,
    { under: { r: '"' } },
  ).play("shove east");
  expect([game.floorOf("rat"), game.saw("heard"), game.saw("fell"), game.view.falling]).toEqual([1, true, false, []]);
});

test("a death names its cause and ends the run", () => {
  const game = stage(
    `
    ####
    #@r#
    ####`,
    { health: 1 },
  ).wait(1);
  expect([game.view.outcome, game.refusal("wait")]).toEqual([{ result: "died", killedBy: "rat" }, "runOver"]);
});

test("what appears beside a monster in sight appears where the preview put it, and not round a corner", () => {
  const game = stage(`
    #######
    ###.###
    ####J##
    #..@###
    #######`);
  expect(game.view.sight.has({ x: 3, y: 1 })).toBe(false);
  const preview = predict(game.view, game.command("northeast"));
  const places = (monsters: readonly { position: object }[]) => monsters.map((monster) => monster.position);
  expect(preview.ok && places(preview.after.monsters)).toEqual(places(game.play("northeast").all("ooze")));
});

test("a player whose floor gives way scrambles to a tile that they could see, and not through a door", () => {
  const game = stage(
    `
    #########
    ###@#####
    #.+uu.###
    ####.p.>#
    #########`,
    { under: { "@": ":" }, health: TOUGH },
  ).wait(1);
  const { sight } = game.view;
  expect([game.wait(1).terrain(3, 1), sight.has(game.player.position)]).toEqual(["O", true]);
});
