import { expect, test } from "bun:test";
import { World } from "../../../src/ecs/world";

type Parts = { name: string; weight: number };
const UPPER = { zoneId: "cave", floorIndex: 0 };
const LOWER = { zoneId: "cave", floorIndex: 1 };
const SPOT = { x: 1, y: 2 };

test("a floor holds only its own entities, found by component and place", () => {
  const world = new World<Parts>();
  const stone = world.on(UPPER).spawn(SPOT, { weight: 3 });
  world.on(LOWER).spawn(SPOT, { name: "ghost" });
  expect(world.on({ ...UPPER }).having("weight")).toEqual([stone]);
  expect([world.on(UPPER).at(SPOT, "weight"), world.on(UPPER).at(SPOT, "name")]).toEqual([stone, undefined]);
  expect(world.on({ zoneId: "hill", floorIndex: 0 }).all()).toEqual([]);
});

test("an id is never used again, even after a reload", () => {
  const world = new World<Parts>();
  const gone = world.on(UPPER).spawn(SPOT, {});
  world.on(UPPER).destroy(gone);
  expect(new World<Parts>(world.nextId, []).on(UPPER).spawn(SPOT, {}).id).toBeGreaterThan(gone.id);
  expect(() => world.on(UPPER).destroy(gone)).toThrow("is not on cave:0");
});

test("a transfer moves an entity, and keeps a floor in order of id", () => {
  const world = new World<Parts>();
  const [first, second, third] = [LOWER, UPPER, LOWER].map((floor) => world.on(floor).spawn(SPOT, {}));
  if (second) world.transfer(second, LOWER);
  expect(world.on(LOWER).all()).toEqual([first, second, third]);
  expect([second?.floor, world.on(UPPER).all()]).toEqual([LOWER, []]);
});
