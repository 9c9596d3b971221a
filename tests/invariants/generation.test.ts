import { beforeAll, describe, expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { ZONE_IDS, ZONES, type ZoneId } from "../../src/content/zones";
import { Game } from "../../src/game/game";
import { contains } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { generateZone } from "../../src/world/generate";
import type { DugFloor, Zone } from "../../src/world/zone";
import { brokenBy } from "./generation-rules";

/** For a long soak: `WORLDS=10000 bun test tests/invariants/generation`. */
const WORLDS = Number(process.env.WORLDS ?? 200);
const TIMEOUT = 60_000 + WORLDS * 2_000;

const PLANS = {
  minor: /^([5-8]|[45],3)$/,
  boss: /^[56],4(,3)?$/,
  overworld: /^0$/,
};

function zoneFaults({ id, kind, floors }: Zone<DugFloor>): string[] {
  const faults = floors.flatMap((floor, depth) =>
    brokenBy({ zone: id, floor, above: floors[depth - 1], below: floors[depth + 1] }).map(
      (rule) => `floor ${depth} ${rule}`,
    ),
  );
  const leadsTo = floors.flatMap((floor) => floor.ways.map((way) => way.zone)).sort();
  const row: ZoneId[] = ["heath", "fen", "crags"];
  const joined = ZONE_IDS.filter(
    (other) =>
      ZONES[other].parent === id ||
      ZONES[id].parent === other ||
      (row.includes(id) && row.includes(other) && Math.abs(row.indexOf(id) - row.indexOf(other)) === 1),
  );
  const checks = {
    "has the planned rooms": PLANS[kind].test(floors.map((floor) => floor.rooms.length).join()),
    "is joined to its neighbours": leadsTo.join() === joined.sort().join(),
    "numbers its floors": floors.every((floor, depth) => floor.depth === depth),
    "grows fiercer with depth": floors.every((floor, depth) => floor.intensity > (floors[depth - 1]?.intensity ?? 0)),
    "has supplies under the boss's first arena": floors.every(
      (floor, depth) => !floors[depth - 1]?.arena || floor.items.some((item) => !contains(floor.arena.room, item)),
    ),
  };
  return [...faults, ...Object.entries(checks).flatMap(([rule, holds]) => (holds ? [] : rule))];
}

describe(`${WORLDS} worlds`, () => {
  const faults: string[] = [];
  const shapes = new Set<string>();
  const meetings = new Set<string>();
  const fights = { all: 0, guarded: 0 };
  const sumsFor = (floors: number) =>
    Array.from({ length: floors }, () => ({ rooms: 0, area: 0, fights: 0, monsters: 0, threat: 0 }));
  const depthsOf = { minor: sumsFor(2), boss: sumsFor(3) };
  /** Of each world: the monsters in its first three minor dungeons at tiers 0, 1 and 2, and in the boss's. */
  const headCounts: number[] = [];

  function tally(kind: string, { rooms, arena, monsters, depth }: DugFloor): void {
    const sums = depthsOf[kind][depth];
    const plain = rooms.filter((room) => room !== arena?.room);
    const core = monsters.filter(({ tier, kind }) => tier === 0 && !MONSTERS[kind].boss);
    fights.all += plain.length - 1;
    fights.guarded += plain.filter((room) => core.some((each) => each.guard && contains(room, each))).length;
    sums.rooms += plain.length;
    sums.area += plain.reduce((sum, room) => sum + room.width * room.height, 0);
    // A keeper is not paid for out of the intensity, so its room is left out.
    const lair = rooms.find((room) => core.some((each) => MONSTERS[each.kind].keeps && contains(room, each)));
    const bought = core.filter((each) => !lair || !contains(lair, each));
    sums.fights += plain.length - (lair ? 2 : 1);
    sums.monsters += bought.length;
    sums.threat += bought.reduce((sum, { kind }) => sum + MONSTERS[kind].threat, 0);
  }

  beforeAll(() => {
    for (let index = 1; index <= WORLDS; index++) {
      const seed = `world-${index}`;
      const zones = ZONE_IDS.map((id) => generateZone(seed, id));
      for (const zone of zones) faults.push(...zoneFaults(zone).map((rule) => `${seed} ${zone.id}: ${rule}`));
      for (const { kind, floors } of zones) if (kind !== "overworld") for (const floor of floors) tally(kind, floor);
      const route = [...zones.filter(({ kind }) => kind === "minor").slice(0, 3), zones.at(-1)];
      const met = route.flatMap(({ floors }, stop) =>
        floors.flatMap(({ monsters }) => monsters.filter(({ tier }) => tier <= stop)),
      );
      headCounts.push(met.length);
      const counts = (kind: string) => zones.filter((zone) => zone.kind === kind).map((zone) => zone.floors.length);
      shapes.add(`${counts("overworld")} ${counts("minor")} ${counts("boss")}`);
      meetings.add(`${zones.at(-1).floors.map(({ arena }) => (arena ? "arena" : "none"))}`);
      if (new Game({ seed }).view().map.find(TileType.Entrance).length === 0)
        faults.push(`${seed}: no entrance in sight`);
    }
  }, TIMEOUT);

  test("keep every rule of a zone and of a floor", () => {
    expect(faults).toEqual([]);
  });

  test("have three overworld zones, five minor dungeons of which the Warren is shallow, and a boss two or three floors down", () => {
    expect([...shapes].sort()).toEqual(["1,1,1 2,1,2,2,2 2", "1,1,1 2,1,2,2,2 3"]);
  });

  test("have the boss met on any floor but the bottom one", () => {
    expect([...meetings].sort()).toEqual(["arena,arena", "arena,arena,arena", "none,arena,arena"]);
  });

  test("have guards in most of their rooms, but not nearly all", () => {
    expect(fights.guarded / fights.all).toBeWithin(0.65, 0.8);
  });

  test.each(["minor", "boss"])("have smaller rooms and stronger monsters with each step down a %s dungeon", (kind) => {
    for (const [depth, below] of depthsOf[kind].slice(1).entries()) {
      const above = depthsOf[kind][depth];
      expect(below.area / below.rooms).toBeLessThan(above.area / above.rooms);
      expect(below.threat / below.fights).toBeGreaterThan(above.threat / above.fights);
      expect(below.threat / below.monsters).toBeGreaterThan(above.threat / above.monsters);
    }
  });

  test("have about 87 monsters on the way to a win, and never 115", () => {
    expect(headCounts.reduce((sum, count) => sum + count) / WORLDS).toBeWithin(82, 92);
    expect(Math.max(...headCounts)).toBeLessThan(115);
  });
});
