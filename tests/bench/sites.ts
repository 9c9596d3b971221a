// How varied and how honest the generator's trap sites are: `bun tests/bench/sites.ts [WORLDS]`. docs/generation.md has the figures.

import { MONSTERS } from "../../src/content/monsters";
import { SET_PIECES } from "../../src/content/set-pieces";
import { rulesFor } from "../../src/game/rules";
import { neighbours } from "../../src/map/geometry";
import { HOLES } from "../../src/map/tile";
import { Stream } from "../../src/random/stream";
import { bestLine, furnished, land, loadsOn, planOf } from "../support/sites";

const WORLDS = Number(process.argv[2] ?? 100);

const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;
const beside: boolean[] = [];
const kinds: string[] = [];
/** Of each world, the sites on one route through it. */
const runs: { parts: string; plan: string; isAsGoodBackwards: boolean | undefined }[][] = [];

for (let index = 1; index <= WORLDS; index++) {
  const seed = `variety-${index}`;
  const { floors, sites } = furnished(seed, rulesFor({ seed }));
  for (const floor of floors) {
    beside.push(...loadsOn(floor).map((load) => neighbours(load).some((side) => floor.map.is(side, HOLES))));
    if (!floor.below)
      kinds.push(...floor.spawns.monsters.flatMap(({ kind, tier }) => (tier <= Math.min(2, floor.layer) ? kind : [])));
  }
  const stream = new Stream(seed, "route");
  const route = [...Map.groupBy(floors, ({ layer }) => layer).values()].map((layer) => stream.pick(layer).plan);
  runs.push(
    sites.flatMap((site) => {
      const upper = site.uppers.find(({ plan }) => route.includes(plan));
      if (!upper || !route.includes(site.floor.plan)) return [];
      const best = bestLine(site, upper);
      const reversed = land(site, best.drops.toReversed());
      return {
        parts: site.parts.filter((id) => SET_PIECES[id].part !== "way").join(),
        plan: planOf(site, upper, best),
        isAsGoodBackwards:
          best.drops.length > 1 ? reversed.damage >= best.damage && reversed.prize === best.prize : undefined,
      };
    }),
  );
}

const all = runs.flat();
const pairs = runs.flatMap((run, index) => runs.slice(0, index).map((other) => [run, other]));
const common = (same: (a, b) => boolean) =>
  pairs.filter(([one, other]) => one.some((a) => other.some((b) => same(a, b)))).length;
const [[kind, { length: most }]] = [...Map.groupBy(kinds, (each) => each)].sort((a, b) => b[1].length - a[1].length);
const [[plan, { length: often }]] = [...Map.groupBy(all, (each) => each.plan)].sort(
  (a, b) => b[1].length - a[1].length,
);
const ordered = all.filter(({ isAsGoodBackwards }) => isAsGoodBackwards !== undefined);

console.log(`Sites on one route through each of ${WORLDS} worlds: ${all.length}`);
console.log(`Different by target, complication and prize: ${new Set(all.map(({ parts }) => parts)).size}`);
console.log(`Different by best plan: ${new Set(all.map((site) => site.plan)).size}`);
console.log(`The commonest plan: ${plan}, ${share(often, all.length)}`);
console.log(
  `Plans that are worse backwards: ${share(ordered.filter(({ isAsGoodBackwards }) => !isAsGoodBackwards).length, ordered.length)}`,
);
console.log(
  `Pairs of runs with the same parts somewhere: ${share(
    common((a, b) => a.parts === b.parts),
    pairs.length,
  )}`,
);
console.log(
  `And the same plan for them: ${share(
    common((a, b) => a.parts === b.parts && a.plan === b.plan),
    pairs.length,
  )}`,
);
console.log(`Loads beside a hole: ${share(beside.filter(Boolean).length, beside.length)}`);
console.log(`The commonest kind on bottom floors: ${MONSTERS[kind].name}, ${share(most, kinds.length)}`);
