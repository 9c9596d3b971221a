import { beforeAll, describe, expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { Game } from "../../src/game/game";
import { rulesFor } from "../../src/game/rules";
import { contains } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { generateWorld } from "../../src/world/generate";
import type { RunPlan } from "../../src/world/plan";
import type { DugFloor, Zone } from "../../src/world/zone";
import { brokenBy, type Site } from "./generation-rules";

/** For a long soak: `WORLDS=10000 bun test tests/invariants/generation`. */
const WORLDS = Number(process.env.WORLDS ?? 60);
const TIMEOUT = 60_000 + WORLDS * 2_000;

const PLANS = {
  minor: /^([5-8]|[45],3)$/,
  boss: /^[56],4(,3)?$/,
  overworld: /^0$/,
};

function sitesOf(zones: readonly Zone<DugFloor>[]): Site[] {
  const sites = zones.flatMap(({ id, floors }) =>
    floors.map((floor, depth) => ({
      zone: id,
      floor,
      above: floors[depth - 1],
      below: floors[depth + 1],
      over: [],
      under: ({ x }) => {
        const next = floor.beneath?.find(({ west, east }) => x >= west && x < east)?.zone;
        return sites.find((site) => (next ? site.zone === next : site.floor === floors[depth + 1]));
      },
    })),
  );
  for (const site of sites)
    for (const lower of new Set([0, 55].flatMap((x) => site.under({ x }) ?? []))) lower.over.push(site);
  return sites;
}

function zoneFaults({ id, kind, floors }: Zone<DugFloor>, sites: readonly Site[], plan: RunPlan): string[] {
  const own = sites.filter(({ zone }) => zone === id);
  const faults = own.flatMap((site, depth) => brokenBy(site).map((rule) => `floor ${depth} ${rule}`));
  const layers = [["heath"], ...plan.layers.map((layer) => layer.map((zone) => zone.id))];
  const layer = layers.findIndex((each) => each.includes(id));
  const [up = [], down = []] = [layers[layer - 1], layers[layer + 1]];
  const isOf = (marks: readonly { zone: string }[], ids: readonly string[]) =>
    `${marks.map(({ zone }) => zone).sort()}` === `${ids.toSorted()}`;
  const { keeper, prize, places = [] } = plan.layers.flat().find((zone) => zone.id === id) ?? {};
  const wares = floors.flatMap((floor) => [...floor.relics, ...(floor.places ?? []).flatMap((site) => site.wares)]);
  const checks = {
    "has the planned rooms": PLANS[kind].test(floors.map((floor) => floor.rooms.length).join()),
    "has a floor over its keeper, if it comes first": layer !== 1 || floors.length === 2,
    "is joined to the layers above and beneath": isOf(
      floors.flatMap(({ ways }) => ways),
      [...up, ...down],
    ),
    "lies over the layer beneath": kind === "overworld" || isOf(floors.at(-1).beneath ?? [], down),
    "has the keeper and the prize that its sign gives, and no other's prize":
      kind !== "minor" ||
      (floors.at(-1).monsters.some((each) => each.kind === keeper) &&
        floors.at(-1).relics[0] === prize &&
        wares.filter((ware) => plan.layers.flat().some((zone) => zone.prize === ware)).length === 1),
    "has its places":
      `${floors
        .flatMap((floor) => floor.places ?? [])
        .map((site) => site.id)
        .sort()}` === `${places.toSorted()}`,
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
  const firsts = new Set<string>();
  let shafts = 0;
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
      const { plan, zones } = generateWorld(seed, rulesFor({ seed }));
      const sites = sitesOf(zones);
      for (const zone of zones)
        faults.push(...zoneFaults(zone, sites, plan).map((rule) => `${seed} ${zone.id}: ${rule}`));
      for (const { kind, floors } of zones) if (kind !== "overworld") for (const floor of floors) tally(kind, floor);
      const route = plan.layers.map(([first]) => zones.find(({ id }) => id === first.id));
      const met = route.flatMap(({ floors }, stop) =>
        floors.flatMap(({ monsters }) => monsters.filter(({ tier }) => tier <= Math.min(2, stop))),
      );
      headCounts.push(met.length);
      for (const { kind, floors } of zones) shapes.add(`${kind} ${floors.map(({ rooms }) => rooms.length)}`);
      for (const { id } of plan.layers[0]) firsts.add(id);
      if (`${plan.layers.map(({ length }) => length)}` !== "2,1,2,1") faults.push(`${seed}: wrong layers`);
      const isShaft = ({ floor, under }: Site) =>
        floor.map.find(TileType.Hole).some((at) => under(at).floor.map.typeAt(at) === TileType.Hole);
      if (sites.some(isShaft)) shafts++;
      meetings.add(`${zones.at(-1).floors.map(({ arena }) => (arena ? "arena" : "none"))}`);
      if (new Game({ seed }).view().map.find(TileType.Entrance).length !== 2)
        faults.push(`${seed}: not two entrances in sight`);
    }
  }, TIMEOUT);

  test("keep every rule of a zone and of a floor", () => {
    expect(faults).toEqual([]);
  });

  test("have each count of floors and rooms that a zone may have, and no other", () => {
    const minor = ["4,3", "5", "5,3", "6", "7", "8"].map((rooms) => `minor ${rooms}`);
    const boss = ["5,4", "5,4,3", "6,4", "6,4,3"].map((rooms) => `boss ${rooms}`);
    expect([...shapes].sort()).toEqual([...boss, ...minor, "overworld 0"]);
  });

  test("begin with any of the five dungeons, and nearly all have holes that line up", () => {
    expect(firsts.size).toBe(5);
    expect(shafts / WORLDS).toBeGreaterThan(0.9);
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

  test("have about 82 monsters on the way to a win, and never 115", () => {
    expect(headCounts.reduce((sum, count) => sum + count) / WORLDS).toBeWithin(77, 87);
    expect(Math.max(...headCounts)).toBeLessThan(115);
  });
});
