import { MONSTERS } from "../content/monsters";
import { RULES } from "../content/rules";
import { FIRST_RELEASES_RUNG } from "../content/rungs";
import { ZONES } from "../content/zones";
import { thingAt } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Hero } from "../systems/components";
import { planTheRest } from "./carry-over";
import { RULES_VERSION } from "./command";
import { type RunSnapshot, restoreFloor, snapshotFloor } from "./snapshot";

/** Makes a run of the version before into one of this version. It may lack fields that its type has gained since. */
type Upgrade = (older: RunSnapshot) => RunSnapshot;

/** By the version that each leads to. A version that changed nothing in the state needs none. */
const UPGRADES: Readonly<Record<number, Upgrade>> = {
  2: noteUsedShrines,
  3: castAsWarden,
  4: (run) => planTheRest(giveWedges(looseCounterweights(run))),
};

/**
 * A run that was played under older rules, as today's rules carry on with it. Floors already dug stay as they are.
 * This must be pure: verifying a replay does it again, and expects the same state.
 */
export function upgradeRun(older: RunSnapshot, rules: number): RunSnapshot {
  let run = older;
  for (let next = rules + 1; next <= RULES_VERSION; next++) run = UPGRADES[next]?.(run) ?? run;
  return withHero(run, (hero) => ({ ...hero, rules: RULES_VERSION }));
}

function withHero(run: RunSnapshot, change: (hero: Hero) => Hero): RunSnapshot {
  const floors = run.floors.map((floor) => ({
    ...floor,
    entities: floor.entities.map((thing) => (thing.hero ? { ...thing, hero: change(thing.hero) } : thing)),
  }));
  return { ...run, floors };
}

/** From rules 2 a seal brings its dungeon's unused shrine, so one that is already used must not heal again. */
function noteUsedShrines(run: RunSnapshot): RunSnapshot {
  const standing = run.floors.filter((floor) => restoreFloor(floor).map.find(TileType.Shrine).length > 0);
  const shrines = run.route
    .map(({ zone }) => zone)
    .filter((zone) => ZONES[zone].kind === "minor" && !standing.some((floor) => floor.zone === zone));
  return withHero(run, (hero) => ({ ...hero, shrines }));
}

/** Before rules 3 there was one hero, one difficulty and one master of the Foundry. */
function castAsWarden(run: RunSnapshot): RunSnapshot {
  return { ...run, options: { ...run.options, hero: "warden", difficulty: FIRST_RELEASES_RUNG, master: "boss" } };
}

function giveWedges(run: RunSnapshot): RunSnapshot {
  return withHero(run, (hero) => ({ ...hero, wedges: RULES.wedges }));
}

/**
 * A winch could be stood on, and its weight found the master wherever he was. Now the tile is the counterweight itself,
 * and one that is already on its way lands where it was sent.
 */
function looseCounterweights(run: RunSnapshot): RunSnapshot {
  const things = [...run.falling, ...run.floors.flatMap(({ entities }) => entities)];
  const master = things.find(({ monster }) => monster && MONSTERS[monster].boss);
  const floors = run.floors.map((stored) => {
    const floor = restoreFloor(stored);
    const trodden = floor.map.find(TileType.Counterweight).filter((at) => thingAt(stored.entities, at));
    for (const at of trodden) floor.map.set(at, TileType.Floor);
    return trodden.length > 0 ? snapshotFloor(stored.zone, floor, stored.entities) : stored;
  });
  const falling = run.falling.map((thing) =>
    thing.weight === "counterweight" && master ? { ...thing, position: master.position } : thing,
  );
  return { ...run, floors, falling };
}
