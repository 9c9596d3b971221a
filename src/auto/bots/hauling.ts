// Carrying out a job, one command at a time.

import type { Command } from "../../game/command";
import { predict } from "../../game/predict";
import type { Scene } from "../../game/view";
import { cheapest, DIRECTIONS, type Point, toward } from "../../map/geometry";
import { HOLES } from "../../map/tile";
import { nextLeg } from "../fetch";
import { lingering } from "./forecast";
import type { Job } from "./loading";

/** Where to go next, and what to do there if that is the place. */
export interface Stint {
  readonly from: Point;
  readonly command?: Command;
}

/** The least harmful way to have empty hands: to set the load down or, where it cannot stand, to throw it. */
export function unburden(scene: Scene): Command | undefined {
  const { floor, player } = scene;
  if (!player.hero.load) return undefined;
  const sides = DIRECTIONS.filter((direction) => !floor.map.is(toward(player.position, direction), HOLES));
  const ways: Command[] = [
    ...sides.map((direction): Command => ({ type: "put", direction })),
    ...[3, 2, 1].flatMap((tiles) =>
      DIRECTIONS.map((direction): Command => ({ type: "throw", target: toward(player.position, direction, tiles) })),
    ),
  ];
  return cheapest(ways, (command) => {
    const turn = predict(scene, command);
    return turn.ok ? turn.damage + lingering(turn.after.player) : Number.POSITIVE_INFINITY;
  });
}

/** Nothing, if the job is done or can no longer be. */
export function stintOf(scene: Scene, job: Job): Stint | undefined {
  const { position, hero } = scene.player;
  const here = (command: Command | undefined): Stint | undefined => command && { from: position, command };
  if (hero.load && (job.from || !("how" in job))) return here(unburden(scene));
  if (!("how" in job)) return job;
  const leg = nextLeg(scene, job, []);
  if ("walk" in leg) return leg.walk[0] && { from: leg.walk[0] };
  return "command" in leg && predict(scene, leg.command).ok ? here(leg.command) : undefined;
}
