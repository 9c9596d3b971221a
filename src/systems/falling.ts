import { contains, type Point } from "../map/geometry";
import { cure, isMonster, type Thing, type Weight } from "./components";
import { who } from "./events";
import type { Stage } from "./stage";

/** Whether a room lies under a tile. Floors dug by release 1.1.0 do not say, and open anywhere. */
export function isOverRoom({ hollows }: Stage["floor"], at: Point): boolean {
  return hollows?.some((room) => contains(room, at)) ?? true;
}

export function isHollow({ hasBelow, floor }: Pick<Stage, "hasBelow" | "floor">, at: Point): boolean {
  return hasBelow && isOverRoom(floor, at);
}

/** Sends something down from where it is, wind-up and all. It lands when the player next arrives below. */
export function fall(stage: Stage, thing: Thing): void {
  if (!stage.witnesses(thing.position)) stage.report({ type: "heard", sound: "fall" });
  if (thing.held === "towed") thing.held = undefined;
  if (isMonster(thing)) {
    cure(thing, "stuck");
    thing.post = undefined;
    thing.mind = { awake: true, facing: thing.mind.facing };
  }
  if (stage.hasFallen) thing.follows = true;
  stage.hasFallen = true;
  stage.sendDown(thing);
  // Only now, or what its fall sets off could knock it away from the hole.
  stage.emit({ type: "fell", who: who(thing), ...(thing.windUp && { attack: thing.windUp.attack }) }, thing);
}

/** Sends terrain down. `volume` is the tiles that a liquid covered. */
export function dropWeight(stage: Stage, at: Point, weight: Weight, volume?: number): void {
  fall(stage, stage.entities.spawn(at, { weight, ...(volume && { volume }) }));
}

/** Sends something to the floor above, where it happens when the player next arrives. */
export function raise(stage: Stage, at: Point, weight: Weight): void {
  // A top floor has skylights once the player has come down to it from another zone's floor.
  if (stage.floor.depth === 0 && !stage.floor.skylights) return;
  const thing = stage.entities.spawn(at, { weight });
  stage.report({ type: "rose", who: who(thing) });
  stage.sendUp(thing);
}
