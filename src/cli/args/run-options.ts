import { inventSeed } from "../../app/new-run";
import { castOf, heroOfTheDay } from "../../game/rules";
import type { RunOptions } from "../../game/snapshot";
import { planZone } from "../../world/plan";
import type { PlayCall } from "./call";
import { wrongCall } from "./flags";

/** The run that a call asks for. With no seed given, it is in a world that has the floor to start on. */
export function optionsFor({ seed, daily, choice, wizard, start, noMonsters }: PlayCall): RunOptions {
  const floorsIn = (world: string): number => (start ? planZone(world, start.zone).length : 1);
  const hasStart = (world: string): boolean => (start?.depth ?? 0) < floorsIn(world);
  let world = seed ?? inventSeed();
  for (let tries = 0; !seed && !hasStart(world) && tries < 40; tries++) world = inventSeed();
  if (start && !hasStart(world)) {
    const depths = Array.from({ length: floorsIn(world) }, (_, depth) => depth).join(", ");
    throw wrongCall(`In this world ${start.zone} has no depth ${start.depth}. Its depths are: ${depths}.`);
  }
  return {
    seed: world,
    ...(daily && { hero: heroOfTheDay(world) }),
    ...choice,
    ...(wizard && { wizard }),
    ...(noMonsters && { noMonsters }),
    ...(start && { start }),
  };
}

/** Whether a call wants some other run than the one in progress. */
export function asksForAnother({ fresh, daily, seed, choice, wizard }: PlayCall, running: RunOptions): boolean {
  const isAsChosen = Bun.deepMatch(choice, castOf(running));
  if (daily && !fresh) return running.seed !== seed || !isAsChosen || wizard !== Boolean(running.wizard);
  return fresh || (wizard && !running.wizard);
}
