import { beforeAll, describe, expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { RULES } from "../../src/content/rules";
import { ZONE_IDS, ZONES, type ZoneId } from "../../src/content/zones";
import { Game } from "../../src/game/game";
import { TileType } from "../../src/map/tile";
import { digDungeonFloor } from "../../src/world/dungeon";
import { generateZone } from "../../src/world/generate";
import { planZone } from "../../src/world/plan";
import type { DugFloor, Zone } from "../../src/world/zone";
import { brokenBy } from "./generation-rules";

/** For a long soak: `WORLDS=10000 bun test tests/invariants/generation`. */
const WORLDS = Number(process.env.WORLDS ?? 200);
const TIMEOUT = 60_000 + WORLDS * 2_000;

const PLANS = {
  minor: /^([5-8]|5,2|5,3|6,2)$/,
  boss: /^[78],[56](,[34])?$/,
  overworld: /^0$/,
};

function zoneFaults({ id, kind, floors }: Zone<DugFloor>): string[] {
  const faults = floors.flatMap((floor, depth) =>
    brokenBy({ zone: id, floor, isBottom: depth === floors.length - 1 }).map((rule) => `floor ${depth} ${rule}`),
  );
  const leadsTo = floors.flatMap((floor) => floor.ways.map((way) => way.zone)).sort();
  const row: ZoneId[] = ["heath", "fen", "crags"];
  const joined = ZONE_IDS.filter(
    (other) =>
      ZONES[other].parent === id ||
      ZONES[id].parent === other ||
      (row.includes(id) && row.includes(other) && Math.abs(row.indexOf(id) - row.indexOf(other)) === 1),
  );
  const winches = floors.map((floor) => floor.map.find(TileType.Winch).length);
  const checks = {
    "has the planned rooms": PLANS[kind].test(floors.map((floor) => floor.rooms.length).join()),
    "is joined to its neighbours": leadsTo.join() === joined.sort().join(),
    "numbers its floors": floors.every((floor, depth) => floor.depth === depth),
    "grows fiercer with depth": floors.every((floor, depth) => floor.intensity > (floors[depth - 1]?.intensity ?? 0)),
    "has winches just above the boss": winches.every(
      (count, depth) => count === (kind === "boss" && depth === floors.length - 2 ? RULES.winches : 0),
    ),
  };
  return [...faults, ...Object.entries(checks).flatMap(([rule, holds]) => (holds ? [] : rule))];
}

describe(`${WORLDS} worlds`, () => {
  const faults: string[] = [];
  const shapes = new Set<string>();
  const depths = [0, 1, 2].map(() => ({ rooms: 0, area: 0, fights: 0, monsters: 0, threat: 0 }));

  function tally({ rooms, arena, monsters, depth }: DugFloor): void {
    const sums = depths[depth];
    const plain = rooms.filter((room) => room !== arena?.room);
    if (!sums) return;
    const core = monsters.filter(({ tier, kind }) => tier === 0 && kind !== "boss");
    sums.rooms += plain.length;
    sums.area += plain.reduce((sum, room) => sum + room.width * room.height, 0);
    sums.fights += plain.length - 1;
    sums.monsters += core.length;
    sums.threat += core.reduce((sum, { kind }) => sum + MONSTERS[kind].threat, 0);
  }

  beforeAll(() => {
    for (let index = 1; index <= WORLDS; index++) {
      const seed = `world-${index}`;
      const zones = ZONE_IDS.map((id) => generateZone(seed, id));
      for (const zone of zones) faults.push(...zoneFaults(zone).map((rule) => `${seed} ${zone.id}: ${rule}`));
      for (const zone of zones) if (zone.kind !== "overworld") zone.floors.forEach(tally);
      const counts = (kind: string) => zones.filter((zone) => zone.kind === kind).map((zone) => zone.floors.length);
      shapes.add(
        `${counts("overworld")} ${counts("minor").sort()} ${counts("boss")} barrow ${planZone(seed, "barrow").length}`,
      );
      if (new Game({ seed }).view().map.find(TileType.Entrance).length === 0)
        faults.push(`${seed}: no entrance in sight`);
    }
  }, TIMEOUT);

  test("keep every rule of a zone and of a floor", () => {
    expect(faults).toEqual([]);
  });

  test("have three overworld zones, five minor dungeons of which one is shallow, and a boss two or three floors down", () => {
    expect([...shapes].sort()).toEqual(["1,1,1 1,2,2,2,2 2 barrow 2", "1,1,1 1,2,2,2,2 3 barrow 2"]);
  });

  test("have smaller rooms with each step down, with more and stronger monsters in them", () => {
    for (const [depth, below] of depths.entries()) {
      const above = depths[depth - 1];
      if (!above) continue;
      expect(below.area / below.rooms).toBeLessThan(above.area / above.rooms);
      expect(below.monsters / below.fights).toBeGreaterThan(above.monsters / above.fights);
      expect(below.threat / below.fights).toBeGreaterThan(above.threat / above.fights);
    }
    const [top, next] = depths.map((sums) => sums.threat / sums.monsters);
    expect(next).toBeGreaterThan(top ?? 0);
  });
});

test(
  "the grid that stands in for a failed dig keeps every rule of a floor",
  () => {
    const faults: string[] = [];
    for (let index = 1; index <= WORLDS / 8; index++) {
      const seed = `grid-${index}`;
      for (const zone of ZONE_IDS.filter((id) => ZONES[id].kind !== "overworld")) {
        const plan = planZone(seed, zone);
        plan.forEach((rooms, depth) => {
          const floor = digDungeonFloor({ seed, zone, depth, plan }, 0);
          const broken = brokenBy({ zone, floor, isBottom: depth === plan.length - 1 });
          if (floor.rooms.length !== rooms) broken.push("has the planned rooms");
          faults.push(...broken.map((rule) => `${seed} ${zone} ${depth}: ${rule}`));
        });
      }
    }
    expect(faults).toEqual([]);
  },
  TIMEOUT,
);
