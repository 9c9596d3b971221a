import type { ZoneId } from "../../content/zones";
import type { Command } from "../../game/command";
import type { PlayerView } from "../../game/view";
import { isDormant } from "../../systems/boss";
import type { Monster } from "../../systems/components";
import { chooseErrand } from "./errands";
import type { Memory } from "./memory";
import { anyWayTo, stepAlong, wayTo } from "./walking";

/** Turns of getting nowhere after which it tries the other thing: the errand for the chase, or the reverse. */
const PATIENCE = 40;

/** How the simple bots get about: a step toward the nearest prey, or else toward their errand. */
export function chaseOrErrand(
  view: PlayerView,
  memory: Memory,
  dungeons: readonly ZoneId[],
  isPrey: (monster: Monster) => boolean = () => true,
): Command | undefined {
  const { monsters } = memory.sceneOf(view);
  memory.expect(monsters);
  const prey = monsters
    .filter((monster) => !isDormant(monster, view.rules) && isPrey(monster))
    .map(({ position }) => position);
  const round = Math.floor(memory.stalled / PATIENCE);
  const chase = round % 2 === 0 ? (round === 0 ? wayTo : anyWayTo)(view, prey) : undefined;
  if (chase) return stepAlong(view, chase);
  const errand = chooseErrand(view, memory, dungeons);
  return errand && (stepAlong(view, errand.way) ?? errand.task);
}
