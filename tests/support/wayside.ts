import type { MonsterId } from "../../src/content/monsters";
import { PLACES, type PlaceId } from "../../src/content/places";
import { STANDARD_RULES } from "../../src/content/ruleset";
import { Game } from "../../src/game/game";
import type { Point } from "../../src/map/geometry";
import { Stream } from "../../src/random/stream";
import type { Hero } from "../../src/systems/components";
import { spawnMonster } from "../../src/systems/spawn";
import { waresOf } from "../../src/world/places";
import { planRun } from "../../src/world/plan";
import type { PlaceSite } from "../../src/world/zone";
import { Staged } from "./staged";

export interface Visit extends Partial<Hero> {
  readonly health?: number;
  readonly maxHealth?: number;
  /** Beside the offer. */
  readonly guard?: MonsterId;
  /** On the offer, if not given. */
  readonly from?: (site: PlaceSite) => Point;
}

const floors = new Map();

/** The floor of a real world that has a place, by itself. */
function floorWith(id: PlaceId) {
  for (let index = 0; !floors.has(id); index++) {
    const seed = `wayside-${index}`;
    const zone = planRun(seed)
      .layers.flat()
      .find(({ places }) => places.includes(id))?.id;
    if (index > 200) throw new Error(`No world has the ${id}.`);
    if (!zone) continue;
    const run = new Game({ seed, wizard: true, noMonsters: true, start: { zone, depth: 0 } }).snapshot();
    const { depth } = run.floors.find((floor) => floor.places?.some((site) => site.id === id));
    floors.set(id, new Game({ ...run.options, start: { zone, depth } }).snapshot());
  }
  return floors.get(id);
}

/** A real floor that has a place, all explored, with the player at that place. */
export function visit(id: PlaceId, options: Visit = {}): Staged & { site: PlaceSite } {
  const { health = 20, maxHealth = 20, from = (site) => site, guard, ...hero } = options;
  const isFight = PLACES[id].sort === "fight";
  // No new world has a fight, so its offer is put where another's stood, as if its guards were dead.
  const run = floorWith(isFight ? "stones" : id);
  const floor = run.floors.find(({ entities }) => entities.some((thing) => thing.hero));
  const built = floor.places.find((each) => each.id === (isFight ? "stones" : id));
  const site = isFight
    ? { ...built, id, wares: waresOf(PLACES[id], new Stream("wares"), STANDARD_RULES, () => true) }
    : built;
  const { x, y } = from(site);
  const entities = floor.entities.flatMap((thing) =>
    thing.hero
      ? { ...thing, position: { x, y }, health: { current: health, max: maxHealth }, hero: { ...thing.hero, ...hero } }
      : [],
  );
  const visited = { ...floor, entities, places: [site], remembered: floor.tiles };
  const game = new Game({
    ...run,
    floors: run.floors.map((each) => (each === floor ? visited : { ...each, entities: [] })),
  });
  if (guard) spawnMonster(game.world.on(entities[0].floor), guard, { x: site.x + 1, y: site.y }, true, game.rules);
  return Object.assign(new Staged(game), { site });
}
