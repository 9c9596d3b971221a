import { expect, test } from "bun:test";
import { Distances } from "../../../src/map/distances";
import { canGoRound } from "../../../src/map/passage";
import { STAIRS_DOWN_TILE, STAIRS_UP_TILE, TileType, WALKABLE } from "../../../src/map/tile";
import { readDrawing } from "../../support/drawing";

const mapOf = (picture: string) => readDrawing(picture, {}, []).map;
const at = (x: number, y: number = 1) => ({ x, y });

const HALL = `
  #######
  #..+..#
  #######`;

test("stairs are bright yellow triangles that can be walked on and seen past", () => {
  const look = { fg: "brightYellow", bg: "black", walkable: true, transparent: true } as const;
  expect(STAIRS_DOWN_TILE).toEqual({ type: TileType.StairsDown, char: "▼", ...look });
  expect(STAIRS_UP_TILE).toEqual({ type: TileType.StairsUp, char: "▲", ...look });
});

test("off the map there is nothing, and rows do not wrap", () => {
  const map = mapOf(HALL);
  expect([at(-1), at(57, 0), at(0, 18)].map((point) => map.typeAt(point))).toEqual(Array(3).fill(TileType.Unknown));
  expect(map.sightFrom(at(1), 9).has(at(57, 0))).toBe(false);
});

test("sight and distances follow a change of terrain", () => {
  const map = mapOf(HALL);
  const known = () => [map.sightFrom(at(1), 9).has(at(5)), map.distancesFrom(at(1), WALKABLE).at(at(5))];
  expect(known()).toEqual([false, 4]);
  map.set(at(3), TileType.Boulder);
  expect(known()).toEqual([true, Number.POSITIVE_INFINITY]);
});

test("a fork and its original do not see each other's changes", () => {
  const map = mapOf(HALL);
  const fork = map.fork();
  fork.set(at(3), TileType.OpenDoor);
  map.set(at(2), TileType.Water);
  expect([fork.sightFrom(at(1), 9).has(at(5)), fork.typeAt(at(2))]).toEqual([true, TileType.Floor]);
  expect([map.sightFrom(at(1), 9).has(at(5)), map.typeAt(at(3))]).toEqual([false, TileType.Door]);
});

test("the map as known keeps what was last seen, and later play leaves it alone", () => {
  const map = mapOf(HALL);
  map.reveal(map.sightFrom(at(1), 9));
  map.set(at(3), TileType.OpenDoor);
  const known = map.asKnown();
  map.reveal(map.sightFrom(at(1), 9));
  expect([known.typeAt(at(3)), known.isExplored(at(5))]).toEqual([TileType.Door, false]);
  expect([map.asKnown().typeAt(at(3)), map.asKnown().isExplored(at(5))]).toEqual([TileType.OpenDoor, true]);
});

test("distances can keep to straight moves, avoid tiles and stop at a limit", () => {
  const { tiles } = mapOf(`
    #####
    #...#
    #...#
    #...#
    #####`);
  const spreads = [{}, { straightOnly: true }, { avoid: [at(2, 2)] }, { limit: 1 }];
  const steps = spreads.map((spread) => new Distances(tiles, [at(1)], WALKABLE, spread).at(at(3, 3)));
  expect(steps).toEqual([2, 4, 3, Number.POSITIVE_INFINITY]);
});

test("there is a way round a tile in a room, but not in a corridor or at its mouth", () => {
  const map = mapOf(`
    #######
    #...###
    #.....#
    #...###
    #######`);
  expect([2, 3, 4].map((x) => canGoRound(map, at(x, 2), WALKABLE))).toEqual([true, false, false]);
});
