// Each part's idea, tried with the game's own rules on the sites that the generator builds with it.

import { beforeAll, describe, expect, test } from "bun:test";
import type { LoadId } from "../../src/content/loads";
import { MONSTERS } from "../../src/content/monsters";
import { STANDARD_RULES } from "../../src/content/ruleset";
import { SAFE_GROUND } from "../../src/content/terrain";
import { Game } from "../../src/game/game";
import { contains, directionTo, distance, includes, neighbours, type Point } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import type { Draft } from "../../src/world/draft";
import { generateWorld } from "../../src/world/generate";
import { monstersIn } from "../../src/world/populate";
import type { TrapSite } from "../../src/world/trap-site";
import { furnished, land, spotsOver } from "../support/sites";
import { stage } from "../support/stage";
import { Staged } from "../support/staged";

let sites: (TrapSite & { seed: string })[] = [];
beforeAll(() => {
  sites = Array.from({ length: 16 }, (_, index) => `parts-${index}`).flatMap((seed) =>
    furnished(seed).sites.map((site) => ({ ...site, seed })),
  );
}, 120_000);

/** The share of the sites with all these parts of which something is true. */
function shareOf(parts: readonly string[], holds: (site: TrapSite) => boolean): number {
  const own = sites.filter((site) => site.uppers.length > 0 && parts.every((part) => site.parts.includes(part)));
  expect(own.length).toBeGreaterThan(2);
  return own.filter(holds).length / own.length;
}

const drop = (site: TrapSite, at: Point, ...loads: LoadId[]) =>
  land(
    site,
    loads.map((load) => ({ ...at, load })),
  );
const onMark = (site: TrapSite, ...loads: LoadId[]) => drop(site, site.anchors.mark, ...loads);
const livingIn = ({ floor, room }: TrapSite) =>
  monstersIn(floor, room).filter(({ tier }) => tier <= Math.min(2, floor.layer));

describe("targets", () => {
  test("a heap lies under one boulder", () => {
    const isHeaped = (site: TrapSite) => livingIn(site).every((each) => distance(each, site.anchors.mark) <= 1);
    expect(shareOf(["heap"], isHeaped)).toBeGreaterThan(0.8);
  });

  test("a second boulder finds more of the curious than the first", () => {
    const gains = (site: TrapSite) => onMark(site, "boulder", "boulder").damage > 2 * onMark(site, "boulder").damage;
    expect(shareOf(["curious"], gains)).toBeGreaterThan(0.5);
    expect(shareOf(["skittish"], gains)).toBeLessThan(0.2);
  });

  test("bait brings the hungry under the boulder", () => {
    const gains = (site: TrapSite) => onMark(site, "bait", "boulder").damage > onMark(site, "boulder").damage;
    expect(shareOf(["hungry"], gains)).toBeGreaterThan(0.8);
  });

  test("the watch fears oil and fire more than two weights", () => {
    const burns = (site: TrapSite) =>
      onMark(site, "oil cask", "brazier").damage > onMark(site, "boulder", "boulder").damage;
    expect(shareOf(["shielded"], burns)).toBeGreaterThan(0.6);
  });

  test("fire does nothing to waders, and water hurts fire-eaters", () => {
    expect(shareOf(["waders"], (site) => onMark(site, "brazier").damage === 0)).toBeGreaterThan(0.9);
    expect(shareOf(["quench"], (site) => onMark(site, "water butt").damage >= 8)).toBeGreaterThan(0.8);
  });

  test("a keeper's first attendant is of its own dungeon, and none is a hound at tier 0", () => {
    const lairs = sites.filter((site) => livingIn(site).some(({ kind }) => MONSTERS[kind].keeps));
    const first = new Set(lairs.map((site) => `${livingIn(site)[0].kind}: ${livingIn(site)[1].kind}`));
    expect([...first].filter((pair) => !pair.startsWith("naiad")).sort()).toEqual([
      "brock: adder",
      "mason: borer",
      "sexton: skeleton",
      "stoker: slug",
    ]);
    expect(lairs.flatMap(livingIn).filter(({ kind, tier }) => kind === "hound" && tier === 0)).toEqual([]);
  });
});

describe("ways and complications", () => {
  test("what goes down the opening that shows a site does not reach its mark", () => {
    expect(shareOf([], ({ anchors }) => distance(anchors.view, anchors.mark) >= 2)).toBe(1);
  });

  test("a capstone stands where the wedge would go", () => {
    expect(shareOf(["capstone"], (site) => includes(spotsOver(site, site.uppers[0]), site.anchors.mark))).toBe(0);
  });

  test("a fuse carries fire from the stray hole to the sleepers", () => {
    expect(shareOf(["fuse"], (site) => drop(site, site.anchors.view, "brazier").damage > 0)).toBeGreaterThan(0.7);
  });

  test("a pit prop, broken from below, drops those who gave chase", () => {
    const below = "#########\n#.......#\n#..6I...#\n#.......#\n#......<#\n#########";
    const game = stage("#########\n#....V..#\n#..9@k..#\n#.......#\n#>......#\n#########", { below, health: 40 });
    game.play("jump west", "shove east", "enter");
    expect(["player", "skeleton", "wight"].map((kind) => game.floorOf(kind))).toEqual([0, 1, 1]);
  });
});

describe("prizes", () => {
  test("the best drop for a heap ruins loose goods, ice and a crucible, and leaves a strongbox shut", () => {
    const isByWeight = ({ parts }: TrapSite) => !parts.some((part) => ["slick", "fuse", "tinder"].includes(part));
    const fates = (...prizes: string[]) =>
      new Set(
        sites
          .filter((site) => ["heap", "champion", "skittish"].includes(site.parts[0]) && isByWeight(site))
          .filter(({ parts }) => prizes.includes(parts.at(-1)))
          .map((site) => onMark(site, "boulder").prize),
      );
    expect(fates("grave-goods", "ice-house", "crucible")).toEqual(new Set(["ruined"]));
    expect(fates("strongbox")).toEqual(new Set(["untouched"]));
  });

  test("a weighbridge's plate is out of reach of the mark, and opens to a boulder of its own", () => {
    const opens = (site: TrapSite, at: Point) => drop(site, at, "boulder").prize === "freed";
    expect(shareOf(["weighbridge"], (site) => !opens(site, site.anchors.mark))).toBe(1);
    expect(shareOf(["weighbridge"], (site) => site.parts[0] === "yard" || opens(site, site.anchors.key))).toBe(1);
  });

  test("a hoard comes down when its prop is broken", () => {
    const below = "#########\n#.I.....#\n#...6...#\n#.......#\n#......<#\n#########";
    const above = "#########\n#^*^....#\n#^^^9@..#\n#.......#\n#>......#\n#########";
    const game = stage(above, { below, items: ["fury"] });
    game.play("jump west", "northwest", "shove west", "southeast", "enter");
    expect([game.floorOf("player"), game.floorOf("fury")]).toEqual([0, 1]);
  });
});

describe("vaults, in a real run", () => {
  /** A run without monsters, with the player on one tile of a floor. */
  function standingOn(seed: string, { plan, depth }: Draft, { x, y }: Point): Staged {
    const run = new Game({ seed, noMonsters: true, start: { zone: plan.id, depth } }, STANDARD_RULES).snapshot();
    const moved = (thing) => (thing.hero ? { ...thing, position: { x, y } } : thing);
    const floors = run.floors.map((floor) => ({ ...floor, entities: floor.entities.map(moved) }));
    return new Staged(new Game({ ...run, floors }, STANDARD_RULES)).wait(1);
  }
  /** A world is dug again if its side rooms find no place, and then these sites are not in it. */
  const isPlayed = ({ seed, floor }: (typeof sites)[number]) =>
    `${generateWorld(seed).zones.find(({ id }) => id === floor.plan.id).floors[floor.depth].setPieces}` ===
    `${floor.setPieces}`;
  const some = (prize: string) => {
    const own = sites.filter(({ parts }) => parts.includes(prize));
    // One within a dungeon, and one between two.
    return [true, false].map((isTop) => own.find((site) => (site.floor.depth === 0) === isTop && isPlayed(site)));
  };

  test("the attic is entered by its chain from the site, and holds the prize", () => {
    for (const { seed, floor, uppers, anchors } of some("attic")) {
      const [vault] = uppers[0].vaults;
      const foot = floor.map.find(TileType.ChainFoot).find((at) => contains(vault, at));
      const { player } = standingOn(seed, floor, foot).play("enter");
      expect([player.floor.zoneId, player.floor.floorIndex]).toEqual([uppers[0].plan.id, uppers[0].depth]);
      expect([contains(vault, player.position), contains(vault, anchors.prize)]).toEqual([true, true]);
    }
  }, 30_000);

  test("the tomb is entered by a wedge in its crack, and a jump", () => {
    for (const { seed, floor, uppers } of some("tomb")) {
      const [vault] = floor.vaults;
      const crack = uppers[0].map.find(TileType.Cracked).find((at) => contains(vault, at));
      // The floor is opened only where the way round has been seen, and grass may hide that from one side.
      const seesRound = (at: Point) => neighbours(crack).every((tile) => uppers[0].map.sightFrom(at, 3).has(tile));
      const side = neighbours(crack).find((at) => uppers[0].map.is(at, SAFE_GROUND) && seesRound(at));
      const way = directionTo(side, crack);
      const { player } = standingOn(seed, uppers[0], side).play(`wedge ${way}`, `jump ${way}`);
      expect([player.floor.zoneId, player.floor.floorIndex]).toEqual([floor.plan.id, floor.depth]);
      expect(contains(vault, player.position)).toBe(true);
    }
  }, 30_000);
});
