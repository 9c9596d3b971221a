import type { PlaceId } from "../../src/content/places";
import { STANDARD_RULES } from "../../src/content/ruleset";
import { type ZoneId, zonesOfKind } from "../../src/content/zones";
import { Game } from "../../src/game/game";
import type { Point } from "../../src/map/geometry";
import type { Hero } from "../../src/systems/components";
import { type PlaceSite, placesIn } from "../../src/world/places";
import { Staged } from "./staged";

export interface Visit extends Partial<Hero> {
  readonly health?: number;
  readonly maxHealth?: number;
  /** On the offer, if not given. */
  readonly from?: (site: PlaceSite) => Point;
  readonly guarded?: true;
  /** Which of the worlds that have the place. */
  readonly world?: number;
}

function worldWith(id: PlaceId, skip: number): { seed: string; zone: ZoneId } {
  for (let index = 0, left = skip; index < 5000; index++) {
    const seed = `wayside-${index}`;
    const zone = zonesOfKind("overworld").find((land) => placesIn(seed, land, STANDARD_RULES).includes(id));
    if (zone && left-- === 0) return { seed, zone };
  }
  throw new Error(`No world has the ${id}.`);
}

/** A real land that has a place, all explored, with the player at that place. */
export function visit(id: PlaceId, options: Visit = {}): Staged & { site: PlaceSite } {
  const { health = 20, maxHealth = 20, from = (site) => site, guarded, world = 0, ...hero } = options;
  const { seed, zone } = worldWith(id, world);
  const run = new Game({ seed, wizard: true, noMonsters: !guarded, start: { zone, depth: 0 } }).snapshot();
  const [floor] = run.floors;
  const site = floor.places?.find((each) => each.id === id);
  if (!site) throw new Error(`The ${id} was dealt, but not built.`);
  const { x, y } = from(site);
  const entities = floor.entities.map((thing) =>
    thing.hero
      ? { ...thing, position: { x, y }, health: { current: health, max: maxHealth }, hero: { ...thing.hero, ...hero } }
      : thing,
  );
  const game = new Game({ ...run, floors: [{ ...floor, entities, remembered: floor.tiles }] });
  return Object.assign(new Staged(game), { site });
}
