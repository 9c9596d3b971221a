import { expect, test } from "bun:test";
import { Trip } from "../../../src/auto/trip";
import { STANDARD_RULES } from "../../../src/content/ruleset";
import { Game } from "../../../src/game/game";
import { hashRun } from "../../../src/game/hash";
import { predict } from "../../../src/game/predict";
import { rulesFor } from "../../../src/game/rules";
import { generateWorld } from "../../../src/world/generate";
import { stage } from "../../support/stage";

const CHASE = `
  ######
  #@..r#
  ######`;

test("a dungeon has the monsters up to the tier of its layer, and no others, each with its row's health", () => {
  const { plan, zones } = generateWorld("tiers", rulesFor({ seed: "tiers", master: "boss" }));
  const game = new Game({ seed: "tiers", master: "boss", start: { zone: "boss", depth: 0 } });
  for (const [layer, dungeons] of plan.layers.entries()) {
    for (const { id } of dungeons) {
      const tier = Math.min(2, layer);
      const there = game.world.on({ zoneId: id, floorIndex: 0 }).having("monster");
      const planned = zones.find((zone) => zone.id === id).floors[0].monsters.filter((each) => each.tier <= tier);
      expect(game.view().dangerOf(id)).toBe(tier);
      expect(there.map(({ monster, health }) => [monster, health.max])).toEqual(
        planned.map(({ kind }) => [kind, STANDARD_RULES.monsters[kind].health]),
      );
    }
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

test("the doorstep needs no digging, and digging ahead changes nothing, then or after going in", () => {
  const goIn = (game: Game) => {
    const trip = new Trip({ to: "down" }, game.view());
    for (let next = trip.next(game.view()); "type" in next; next = trip.next(game.view())) game.step(next);
    game.step({ type: "interact" });
    return game.hash();
  };
  const plain = goIn(new Game({ seed: "ahead" }));
  new Game({ seed: "another world" }).digAhead();
  const ahead = new Game({ seed: "ahead" });
  const before = ahead.hash();
  expect([ahead.snapshot().floors.length, ahead.hasDigging]).toEqual([1, true]);
  let slices = 0;
  for (; ahead.hasDigging; slices++) ahead.digAhead();
  expect(slices).toBeGreaterThan(20);
  expect([ahead.hash(), goIn(ahead)]).toEqual([before, plain]);
});
