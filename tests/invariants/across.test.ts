import { beforeAll, expect, test } from "bun:test";
import { HERO_IDS } from "../../src/content/heroes";
import { RELIC_IDS } from "../../src/content/relics";
import { SAFE_GROUND } from "../../src/content/terrain";
import { dwellersBelow, lookBelow } from "../../src/game/across";
import { Game } from "../../src/game/game";
import { predict } from "../../src/game/predict";
import { DIRECTIONS, directionTo, distance, neighbours, pointsOf, squareAround } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { Stream } from "../../src/random/stream";
import { harmTo } from "../../src/systems/events";
import { roomAt } from "../../src/systems/rooms";

/** For a long soak: `LOADS=5000 bun test tests/invariants/across`. */
const LOADS = Number(process.env.LOADS ?? 60);
const THROWN = ["bomb", "oil", "flood", "firepot", "gas", "rope", "pick", "hook", "lamp", "pipe", "mattock", "bellows"];

/** The same game with the player somewhere else on the floor, and the fog lifted from there. */
function withPlayer(game, change) {
  const snapshot = structuredClone(game.snapshot());
  change(snapshot.floors.flatMap(({ entities }) => entities).find((thing) => thing.hero));
  const moved = new Game(snapshot);
  moved.step({ type: "wait" });
  return moved;
}

function besideHole(game, stream) {
  const { map } = game.currentZone.floors[game.currentFloor];
  const taken = game.world.on(game.view().player.floor).all();
  const rim = map.find(TileType.Hole, TileType.Chain).flatMap((hole) => pointsOf(squareAround(hole, 2)));
  const free = rim.filter((at) => map.is(at, SAFE_GROUND) && taken.every(({ position }) => distance(position, at) > 0));
  return withPlayer(game, (player) => {
    if (free.length > 0) player.position = stream.pick(free);
  });
}

/** A top or bottom floor on which all sorts of things have been sent down, from several places. */
function loaded(seed, stream) {
  const zone = stream.pick(["barrow", "warren", "cistern", "kiln", "quarry", "boss"]);
  const start = { zone, depth: zone === "boss" || zone === "warren" ? 0 : stream.between(0, 1) };
  const options = { seed, start, wizard: true, hero: stream.pick(HERO_IDS), difficulty: stream.between(1, 10) };
  let game = withPlayer(new Game(options), (player) => {
    player.health = { current: 900, max: 900 };
    const pack = stream
      .shuffled(THROWN)
      .slice(0, 6)
      .map((kind) => ({ kind, count: 9 }));
    player.hero = { ...player.hero, pack, relics: stream.shuffled(RELIC_IDS).slice(0, 6) };
  });
  for (let turn = 0; turn < 48; turn++) {
    if (turn % 12 === 0) game = besideHole(game, stream);
    const { map, player, monsters } = game.view();
    const aims = [...map.find(TileType.Hole, TileType.Chain), ...monsters.map(({ position }) => position)];
    const target = stream.pick([
      ...aims.filter((at) => distance(at, player.position) <= 4),
      ...neighbours(player.position),
    ]);
    const shove = { type: "shove", direction: stream.pick(DIRECTIONS) };
    if (!game.step(shove).ok) game.step({ type: "use", slot: stream.between(0, 5), target });
  }
  return game;
}

/** The same game a floor lower, with nothing more sent down on the way. */
function goneDownTo(game, zone) {
  const { stairsDown, ways } = game.currentZone.floors[game.currentFloor];
  const way = stairsDown ?? ways.find((each) => each.zone === zone);
  if (!way) return undefined;
  const snapshot = structuredClone(game.snapshot());
  const floor = snapshot.floors.find(({ entities }) => entities.some(({ hero }) => hero));
  floor.entities = floor.entities
    .filter(({ hero }) => hero)
    .map((player) => ({ ...player, position: { x: way.x, y: way.y } }));
  const lower = new Game(snapshot);
  return lower.step({ type: "interact" }).ok && lower.view().zone === zone ? lower : undefined;
}

const brief = (list) => list.map(({ kind, health, max }) => `${kind} ${health}/${max}`).sort();
const found = (game, isInView) =>
  brief(
    game.world
      .on(game.view().player.floor)
      .having("monster")
      .filter(isInView)
      .map(({ monster, health }) => ({ kind: monster, health: health.current, max: health.max })),
  );

const wrong = [];
const landed = new Set();
const tried = { stairs: 0, way: 0, jump: 0, shaft: 0 };

beforeAll(
  () => {
    for (const index of Array(LOADS).keys()) {
      const seed = `load-${index}`;
      const stream = new Stream(seed, "load");
      const game = loaded(seed, stream);
      const check = (what, told, real) => Bun.deepEquals(told, real) || wrong.push({ seed, what, told, real });
      for (const { kind } of game.view().falling) landed.add(kind);

      const walker = withPlayer(game, (player) => {
        const { stairsDown, map } = game.currentZone.floors[game.currentFloor];
        player.position = stairsDown ?? stream.pick(map.find(TileType.Entrance));
      });
      const walk = predict(walker.view(), { type: "interact" });
      const holes = walker.view().map.find(TileType.Hole);
      walker.step({ type: "interact" });
      const glimpse =
        walk.ok && walk.leaves && !walk.unsure && walk.after.below.find(({ zone }) => zone === walker.view().zone);
      if (glimpse) {
        const { rooms } = glimpse;
        const shown = holes
          .map((hole) => lookBelow(walk.after, hole))
          .find((each) => each?.zone === glimpse.zone && each.floors === 1);
        const floor = walker.currentZone.floors[walker.currentFloor];
        const isInView = ({ position }) => rooms.some((room) => Bun.deepEquals(room, roomAt(floor, position)));
        check(
          "monsters, by the stairs",
          brief(dwellersBelow({ ...walk.after, below: [glimpse] })),
          found(walker, isInView),
        );
        const isThere = (at) =>
          pointsOf(squareAround(at, 1)).every((tile, cell) => floor.map.typeAt(tile) === shown.cells[cell].terrain);
        if (shown) check("ground", true, rooms.flatMap(pointsOf).some(isThere));
        tried[walker.currentFloor === 0 ? "way" : "stairs"]++;
        const shaft = holes
          .map((hole) => ({ hole, ...lookBelow(walk.after, hole) }))
          .find(({ floors }) => floors === 2);
        const onward = shaft && !walker.run.outcome && goneDownTo(walker, shaft.zone);
        if (onward) {
          const lowest = onward.currentZone.floors[onward.currentFloor];
          const isUnder = ({ position }) => roomAt(lowest, position) === roomAt(lowest, shaft.hole);
          check("monsters, two floors down", brief(shaft.monsters), found(onward, isUnder));
          tried.shaft++;
        }
      }

      const jumper = besideHole(game, stream);
      const { map, player } = jumper.view();
      const hole = map.find(TileType.Hole, TileType.Chain).find((at) => distance(at, player.position) === 1);
      const jump = hole && { type: "jump", direction: directionTo(player.position, hole) };
      const leap = jump && predict(jumper.view(), jump);
      if (!leap?.ok || leap.unsure) continue;
      const { events } = jumper.step(jump);
      const after = jumper.view();
      const floor = jumper.currentZone.floors[jumper.currentFloor];
      const harm = events.reduce(
        (sum, { type, who, amount }) => sum + (type === "hurt" && who.kind === "player" ? amount : 0),
        0,
      );
      const isHere = ({ position }) => roomAt(floor, position) === roomAt(floor, after.player.position);
      check(
        "a jump",
        [brief(leap.arrival.monsters), leap.arrival.terrain, leap.damage],
        [found(jumper, isHere), after.map.typeAt(after.player.position), harm],
      );
      if (!after.outcome) {
        const { staying, mayCostMore, mayDiffer } = leap.arrival;
        const cost = harmTo(after.player, jumper.step({ type: "wait" }).events);
        if (!mayDiffer) check("standing there", staying, mayCostMore ? Math.min(staying, cost) : cost);
      }
      tried.jump++;
    }
  },
  60_000 + LOADS * 1_000,
);

test(`over ${LOADS} loaded floors, what was forecast is what is found below`, () => {
  expect(wrong.slice(0, 3)).toEqual([]);
});

test("the loads were of every sort, and were followed both ways", () => {
  const wanted = ["boulder", "lit bomb", "running oil", "running water", "falling fire", "chain", "note"];
  expect(wanted.filter((kind) => !landed.has(kind))).toEqual([]);
  expect(Math.min(tried.stairs, tried.way, tried.jump)).toBeGreaterThan(LOADS / 5);
  expect(tried.shaft).toBeGreaterThan(0);
});
