import { beforeAll, describe, expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { OMEN_IDS, underOmens } from "../../src/content/omens";
import { STANDARD_RULES } from "../../src/content/ruleset";
import { SET_PIECES } from "../../src/content/set-pieces";
import { SAFE, TERRAIN } from "../../src/content/terrain";
import { Distances } from "../../src/map/distances";
import { contains, distance, neighbours, pointsOf } from "../../src/map/geometry";
import { HOLES, TileType } from "../../src/map/tile";
import { liesOver, VIEWS } from "../../src/world/cellar";
import type { Draft } from "../../src/world/draft";
import { monstersIn } from "../../src/world/populate";
import { OPENERS } from "../../src/world/prize";
import type { TrapSite } from "../../src/world/trap-site";
import { furnished, land, loadsOn, spotsOver } from "../support/sites";

/** For a soak: `WORLDS=1000 bun test tests/invariants/sites`. */
const WORLDS = Number(process.env.WORLDS ?? 20);

const casketOf = ({ floor, anchors }: TrapSite) => TERRAIN[floor.map.typeAt(anchors.prize)].casket;
const walkOf = ({ map, entry }: Draft) => new Distances(map.tiles, [entry], SAFE, { straightOnly: true });

const OF_A_SITE: Record<string, (site: TrapSite) => boolean> = {
  "can be seen into from each floor that it was built with": ({ uppers, room, floor }) =>
    uppers.every((upper) => pointsOf(room).some((tile) => upper.map.is(tile, VIEWS) && liesOver(upper, floor, tile))),
  "has a monster of tier 0 on its mark, and another": ({ floor, room, anchors }) => {
    const core = monstersIn(floor, room).filter(({ tier }) => tier === 0);
    return core.length >= 2 && core.some((each) => distance(each, anchors.mark) === 0);
  },
  "has a casket that its opener frees, from whichever floor is above": (site) => {
    const casket = casketOf(site);
    if (!casket) return true;
    const load = OPENERS[casket.opensTo];
    const frees = (at) => distance(at, site.anchors.prize) <= 1 && land(site, [{ ...at, load }]).prize === "freed";
    // The Mason catches the first weight, and takes nothing from the prize's chances but a second.
    const isCaught = site.parts.includes("yard") && load === "boulder";
    return (
      site.floor.above.length > 0 && site.floor.above.every((upper) => isCaught || spotsOver(site, upper).some(frees))
    );
  },
  "has its casket's opener above, or else below and a chain to carry it up": (site) => {
    const casket = casketOf(site);
    if (!casket) return true;
    const isOpener = ({ load }) => load === OPENERS[casket.opensTo];
    const isAbove = site.floor.above.map((upper) => loadsOn(upper).some(isOpener));
    if (!site.opener.isBelow) return isAbove.every(Boolean);
    const hasChain = pointsOf(site.room).some((tile) => site.floor.map.typeAt(tile) === TileType.ChainFoot);
    return hasChain && loadsOn(site.floor).some((each) => isOpener(each) && contains(site.room, each));
  },
  "has its prize where the world says": ({ floor, anchors }) =>
    [floor, ...floor.above].some(({ spawns }) => spawns.items.some((item) => distance(item, anchors.prize) === 0)),
};

const OF_A_FLOOR: Record<string, (floor: Draft) => boolean> = {
  "has each load within reach": (floor) => {
    const walk = walkOf(floor);
    return loadsOn(floor).every((load) => neighbours(load).some((side) => walk.reaches(side)));
  },
  "has two to six loads outside its arena, if anything lies under it": (floor) =>
    floor.beneath.length === 0 || (loadsOn(floor).length >= 2 && loadsOn(floor).length <= 6),
  "has only its dungeon's monsters": ({ zone, spawns }) =>
    spawns.monsters.every(({ kind }) => kind in zone.dwellers || MONSTERS[kind].keeps || MONSTERS[kind].boss),
  "has a room over each prop, whichever floor is above": (floor) =>
    floor.map.find(TileType.Prop).every((prop) => floor.above.every((upper) => liesOver(upper, floor, prop))),
  "has firm ground, or a shaft, under each opening": (floor) =>
    floor.map.find(TileType.Hole, TileType.Chain, TileType.Cracked, TileType.Trapdoor).every((tile) => {
      const type = floor.under(tile)?.map.typeAt(tile);
      return type === TileType.Hole || (SAFE[type] === 1 && ![TileType.Cracked, TileType.Trapdoor].includes(type));
    }),
};

function faultsOf(seed: string, { floors, sites }: ReturnType<typeof furnished>): string[] {
  const broken = <T>(rules: Record<string, (each: T) => boolean>, each: T, name: string) =>
    Object.keys(rules).flatMap((rule) => (rules[rule](each) ? [] : `${seed} ${name}: ${rule}`));
  const names = sites.map(({ parts }) => parts.filter((id) => SET_PIECES[id].part !== "way").join());
  return [
    ...sites.flatMap((site) => broken(OF_A_SITE, site, `${site.floor.plan.id} ${site.parts}`)),
    ...floors.flatMap((floor) => broken(OF_A_FLOOR, floor, `${floor.plan.id}:${floor.depth}`)),
    ...(new Set(names).size === names.length ? [] : [`${seed}: has a site twice`]),
  ];
}

describe(`the sites of ${WORLDS} worlds`, () => {
  let worlds: ReturnType<typeof furnished>[] = [];
  beforeAll(
    () => {
      worlds = Array.from({ length: WORLDS }, (_, index) => furnished(`sites-${index}`));
    },
    60_000 + WORLDS * 2000,
  );
  const floors = () => worlds.flatMap((world) => world.floors);
  const sites = () => worlds.flatMap((world) => world.sites);

  test(
    "keep every rule of a site and of its materials",
    () => {
      expect(worlds.flatMap((world, index) => faultsOf(`sites-${index}`, world))).toEqual([]);
    },
    60_000 + WORLDS * 200,
  );

  test("use every part", () => {
    const used = new Set(sites().flatMap(({ parts }) => parts));
    expect(Object.keys(SET_PIECES).filter((id) => !used.has(id))).toEqual([]);
  });

  test("have a quarter of their loads beside a hole at most", () => {
    const beside = floors().flatMap((floor) =>
      loadsOn(floor).map((load) => neighbours(load).some((side) => floor.map.is(side, HOLES))),
    );
    expect(beside.filter(Boolean).length / beside.length).toBeLessThan(0.25);
  });

  test("have no kind make up more than 12% of the monsters on bottom floors", () => {
    const met = floors().flatMap(({ below, spawns, layer }) =>
      below ? [] : spawns.monsters.filter(({ tier }) => tier <= Math.min(2, layer)),
    );
    const counts = [...Map.groupBy(met, ({ kind }) => kind).values()].map(({ length }) => length);
    expect(Math.max(...counts) / met.length).toBeLessThan(0.12);
  });

  test("mostly have monsters that answer a crash in more than one way", () => {
    const mixed = sites().filter(({ floor, room }) => {
      const core = monstersIn(floor, room).filter(({ tier }) => tier <= Math.min(2, floor.layer));
      return new Set(core.map(({ kind }) => MONSTERS[kind].answer)).size > 1;
    });
    expect(mixed.length / sites().length).toBeGreaterThan(0.85);
  });

  test("mostly have a hole that lines up over three floors in the dungeon that every route passes", () => {
    const hasShaft = ({ floors: all }) =>
      all.some(
        (floor) =>
          floor.layer === 1 &&
          floor.map.find(TileType.Hole).some((at) => floor.under(at)?.map.typeAt(at) === TileType.Hole),
      );
    expect(worlds.filter(hasShaft).length / WORLDS).toBeGreaterThan(0.6);
  });
});

test.each(OMEN_IDS)(
  "the rules of a site hold under %s",
  (omen) => {
    const rules = underOmens(STANDARD_RULES, [omen]);
    const seeds = Array.from({ length: Math.ceil(WORLDS / 10) }, (_, index) => `${omen}-${index}`);
    expect(seeds.flatMap((seed) => faultsOf(seed, furnished(seed, rules)))).toEqual([]);
  },
  60_000 + WORLDS * 200,
);
