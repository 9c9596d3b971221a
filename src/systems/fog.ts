import type { EntityId } from "../ecs/components";
import type { Sighting, Stage } from "./stage";

/** Lifts the fog from what is in sight, and brings the player's memory of items and monsters up to date. */
export function runFog(stage: Stage): void {
  const { sight, floor } = stage;
  stage.map.reveal(sight);
  const seen: Sighting[] = [];
  for (const { id, position, monster, item } of stage.entities.all()) {
    if (!sight.has(position)) continue;
    if (monster) seen.push({ id, ...position, sort: "monster", kind: monster });
    if (item) seen.push({ id, ...position, sort: "item", kind: item.kind, dropped: item.dropped === true });
  }
  const settled = new Set<EntityId>(seen.map((sighting) => sighting.id));
  for (const event of stage.events) {
    if (event.type === "died" || event.type === "fell" || event.type === "vanished") settled.add(event.who.id);
  }
  // An item that is not where it was is gone. A monster may only have walked off.
  const remembered = floor.sightings.filter(
    (old) => !settled.has(old.id) && (old.sort === "monster" || !sight.has(old)),
  );
  floor.sightings = [...remembered, ...seen].sort((a, b) => a.id - b.id);
}
