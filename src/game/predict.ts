import type { GearId } from "../content/items";
import { FloorEntities } from "../ecs/world";
import type { Point } from "../map/geometry";
import type { Components, Thing } from "../systems/components";
import type { GameEvent, Refusal } from "../systems/events";
import { Stage } from "../systems/stage";
import { type AimProblem, aimProblem } from "../systems/use";
import type { Command } from "./command";
import { copyOf } from "./snapshot";
import { playTurn } from "./turn";
import type { Scene } from "./view";

/** Far above any real id, so that what a preview spawns still acts last. */
const FIRST_IMAGINED_ID = 1_000_000_000;

export interface Prediction {
  readonly ok: true;
  readonly events: readonly GameEvent[];
  /** The first of those events: the player's action and what it sets off, before the monsters' turn. */
  readonly own: readonly GameEvent[];
  /** Something goes where the player cannot see, so the turn may end otherwise. */
  readonly unsure: boolean;
  /** To the player. */
  readonly damage: number;
  readonly dies: boolean;
  readonly wins: boolean;
  readonly leaves: boolean;
  /** The same things a turn later, to predict from again. */
  readonly after: Scene;
}

/** A stage with only what the player knows on it. */
function imagine(scene: Scene): Stage {
  const player = copyOf(scene.player);
  const things: Thing[] = [player];
  for (const group of [scene.monsters, scene.items, scene.bombs]) for (const thing of group) things.push(copyOf(thing));
  things.sort((a, b) => a.id - b.id);
  let nextId = Math.max(FIRST_IMAGINED_ID, (things.at(-1)?.id ?? 0) + 1);
  const entities = new FloorEntities<Components>(player.floor, () => nextId++, things);
  return new Stage({
    rules: scene.rules,
    zone: scene.zone,
    floor: { ...scene.floor, map: scene.floor.map.fork() },
    hasBelow: scene.floor.depth < scene.floorCount - 1,
    entities,
    player,
    sendDown: (thing: Thing): void => entities.destroy(thing),
  });
}

/** What a command would do this turn, found by playing the real rules on what the player knows. */
export function predict(
  scene: Scene,
  command: Command,
): Prediction | { readonly ok: false; readonly refusal: Refusal } {
  const stage = imagine(scene);
  const refusal = playTurn(stage, command);
  if (refusal) return { ok: false, refusal };
  const { events, entities, player } = stage;
  let damage = 0;
  for (const event of events) if (event.type === "hurt" && event.who.id === player.id) damage += event.amount;
  return {
    ok: true,
    events,
    own: events.slice(0, stage.acted),
    unsure: stage.unsure,
    damage,
    dies: stage.killedBy !== undefined && !stage.won,
    wins: stage.won,
    leaves: stage.departure !== undefined,
    after: {
      rules: scene.rules,
      zone: scene.zone,
      floorCount: scene.floorCount,
      floor: stage.floor,
      player,
      monsters: stage.monsters(),
      items: entities.having("item"),
      bombs: entities.having("bomb"),
    },
  };
}

/** Whether the player's weapon, or something thrown, would get past any shield. */
export function lands({ events }: Prediction): boolean {
  return events.some((event) => event.type === "hurt" && event.cause === "player" && !event.attack);
}

/** Whether the player's weapon, or something thrown, would meet a monster. */
export function isBlow(prediction: Prediction): boolean {
  return lands(prediction) || prediction.events.some((event) => event.type === "blocked");
}

/** Those of some tiles at which an item can be aimed. */
export function validTargets(scene: Scene, item: GearId, tiles: readonly Point[]): Point[] {
  const stage = imagine(scene);
  return tiles.filter((tile) => !aimProblem(stage, item, tile));
}

/** Why an item cannot be aimed at a tile, if it cannot. */
export function whyNotAim(scene: Scene, item: GearId, tile: Point): AimProblem | undefined {
  return aimProblem(imagine(scene), item, tile);
}
