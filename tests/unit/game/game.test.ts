import { expect, spyOn, test } from "bun:test";
import { Trip } from "../../../src/auto/trip";
import { STANDARD_RULES } from "../../../src/content/ruleset";
import type { ZoneId } from "../../../src/content/zones";
import { World } from "../../../src/ecs/world";
import { Game } from "../../../src/game/game";
import { hashRun } from "../../../src/game/hash";
import { predict } from "../../../src/game/predict";
import { settleZone, tierOf } from "../../../src/game/settle";
import type { Components } from "../../../src/systems/components";
import * as generator from "../../../src/world/generate";
import { generateZone } from "../../../src/world/generate";
import { stage } from "../../support/stage";

const CHASE = `
  ######
  #@..r#
  ######`;

test("a zone's tier is the number of dungeons entered before it, up to three", () => {
  const routes: ZoneId[][] = [
    ["heath", "fen"],
    ["heath", "kiln"],
    ["kiln", "warren"],
    ["kiln", "warren", "quarry"],
    ["kiln", "warren", "quarry", "cistern"],
  ];
  const { run } = stage(CHASE).game;
  const tiers = routes.map((zones) =>
    tierOf({ ...run, route: zones.map((zone) => ({ zone, tier: 0 })) }, "barrow", STANDARD_RULES),
  );
  expect(tiers).toEqual([0, 1, 2, 3, 3]);
});

test("the monsters up to a zone's tier appear, and no others", () => {
  const zone = generateZone("tiers", "barrow");
  for (const tier of [0, 1, 2]) {
    const world = new World<Components>();
    settleZone(world, zone, tier, STANDARD_RULES);
    const kinds = world
      .on({ zoneId: "barrow", floorIndex: 0 })
      .having("monster")
      .map((each) => each.monster);
    expect(kinds).toEqual(zone.floors[0]?.monsters.filter((each) => each.tier <= tier).map((each) => each.kind) ?? []);
  }
});

test("a floor that does not exist cannot be started on", () => {
  expect(() => new Game({ seed: "deep", start: { zone: "heath", depth: 1 } })).toThrow("no floor at depth 1");
});

test("a view and a snapshot stay as they were when the game moves on", () => {
  const game = stage(CHASE);
  const [view, snapshot] = [game.view, game.game.snapshot()];
  const before = JSON.stringify([view.player, view.monsters, view.floor.sightings, snapshot]);
  game.wait(4);
  expect(JSON.stringify([view.player, view.monsters, view.floor.sightings, snapshot])).toBe(before);
});

test("the hash follows the state, and not the order of its keys", () => {
  const { game } = stage(CHASE);
  const { turn, ...rest } = game.snapshot();
  expect(hashRun({ ...rest, turn })).toBe(game.hash());
  expect(stage(CHASE, { health: 7 }).game.hash()).not.toBe(game.hash());
});

test("a prediction can be predicted from, and comes true", () => {
  const game = stage(CHASE);
  const first = predict(game.view, { type: "move", direction: "east" });
  const second = first.ok ? predict(first.after, { type: "wait" }) : first;
  game.play("east", "wait");
  expect(second.ok && [second.after.player, second.after.monsters]).toEqual([game.player, game.view.monsters]);
});

test("digging ahead at an entrance changes nothing, then or after going in", () => {
  const [plain, ahead] = [1, 2].map(() => new Game({ seed: "ahead", noMonsters: true }));
  const trip = new Trip({ to: "down" }, plain.view());
  for (let next = trip.next(plain.view()); "type" in next; next = trip.next(plain.view())) {
    for (const game of [plain, ahead]) game.step(next);
    ahead.digAhead();
    expect(ahead.hash()).toBe(plain.hash());
  }
  const digging = spyOn(generator, "generateZone");
  ahead.step({ type: "interact" });
  expect(digging).not.toHaveBeenCalled();
  plain.step({ type: "interact" });
  expect(digging).toHaveBeenCalledTimes(1);
  digging.mockRestore();
  expect(ahead.hash()).toBe(plain.hash());
});
