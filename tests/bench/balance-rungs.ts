// What each rung does to a run, by a figure that its player would notice.

import { HEROES } from "../../src/content/heroes";
import { isTool } from "../../src/content/items";
import { MASTERS } from "../../src/content/masters";
import { underOmens } from "../../src/content/omens";
import { patched, type Ruleset, STANDARD_RULES } from "../../src/content/ruleset";
import { RUNGS, rungsUpTo } from "../../src/content/rungs";
import type { Command } from "../../src/game/command";
import type { Game } from "../../src/game/game";
import { predict } from "../../src/game/predict";
import type { PlayerView } from "../../src/game/view";
import type { GameEvent } from "../../src/systems/events";
import { generateWorld } from "../../src/world/generate";

interface Turn {
  readonly before: PlayerView;
  readonly after: PlayerView;
  readonly command: Command;
  readonly events: readonly GameEvent[];
  /** The same moment, under every rule but this rung's. */
  readonly without: PlayerView;
}

/** How much more of something a turn is forecast to bring with the rung than without it. */
function more(of: (turn: Extract<ReturnType<typeof predict>, { ok: true }>) => number): (turn: Turn) => number {
  return ({ before, without, command }) => {
    if (before.monsters.length === 0) return 0;
    const [withIt, withoutIt] = [before, without].map((scene) => predict(scene, command));
    return withIt.ok && withoutIt.ok ? of(withIt) - of(withoutIt) : 0;
  };
}

function furiousBites({ before, after, events }: Turn): number {
  const furious = [...before.monsters, ...after.monsters].filter(({ conditions }) => conditions.furious);
  return events.filter((event) => event.type === "bit" && furious.some(({ id }) => id === event.who.id)).length;
}

const hasMoved = ({ before, after }: Turn): boolean => before.zone !== after.zone || before.depth !== after.depth;

function mustered({ before, after }: Turn): number {
  if (before.zone === after.zone || before.route.includes(after.zone)) return 0;
  const { floors } = generateWorld(after.seed, after.rules).zones.find(({ id }) => id === after.zone);
  const danger = after.dangerOf(after.zone);
  return floors.flatMap(({ monsters }) => monsters).filter(({ tier }) => tier === danger).length;
}

function barred({ before }: Turn): number {
  const { health, hero } = before.player;
  const slot = hero.pack.findIndex(({ kind }) => kind === "draught");
  return Number(slot >= 0 && 2 * health.current <= health.max && !predict(before, { type: "use", slot }).ok);
}

function unhealed({ after, command, without }: Turn): number {
  const claim = command.type === "claim" && predict(without, command);
  return claim ? claim.after.player.health.current - after.player.health.current : 0;
}

export const FELT: Readonly<Record<string, readonly [figure: string, inTurn: (turn: Turn) => number]>> = {
  "Pack Hunters": ["more health lost to bites", more(({ damage }) => damage)],
  "Short Measure": ["less health from seals", unhealed],
  Grudges: ["bites from furious monsters", furiousBites],
  "Early Muster": ["more monsters on the way", mustered],
  "Fresh Legs": ["more health lost to bites", more(({ damage }) => damage)],
  Rearguard: [
    "hounds called",
    ({ events }) => events.filter((event) => event.type === "summoned" && event.who.kind === "hound").length,
  ],
  Harried: ["turns at half health or less with a potion that cannot be drunk", barred],
  "Sure Feet": [
    "stuns lost",
    more(
      ({ events }) => -events.filter((event) => event.type === "afflicted" && event.condition === "staggered").length,
    ),
  ],
  "Dull Tools": [
    "rooms entered with a spent tool",
    (turn) =>
      Number(
        !hasMoved(turn) &&
          turn.after.floor.roomsEntered.length > turn.before.floor.roomsEntered.length &&
          turn.after.player.hero.pack.some(({ kind, count }) => isTool(kind) && count === 0),
      ),
  ],
};

export interface Felt {
  /** By the rung's name. */
  readonly felt: Readonly<Record<string, number>>;
  readonly floors: number;
}

function rulesWithout({ hero, difficulty, rules }: PlayerView, name: string): Ruleset {
  const rungs = rungsUpTo(difficulty).filter((row) => row.name !== name);
  return underOmens(patched(STANDARD_RULES, MASTERS[rules.boss], HEROES[hero], ...rungs), rules.omens);
}

/** Plays a game's commands, and adds up the figure of each rung that is in force. */
export function feltIn(game: Game, commands: readonly Command[]): Felt {
  const start = game.view();
  const names = RUNGS.slice(2, start.difficulty + 1).map(({ name }) => name);
  const rulesets = names.map((name) => rulesWithout(start, name));
  const felt = Object.fromEntries(names.map((name) => [name, 0]));
  const floors = new Set<string>();
  for (const command of commands) {
    const before = game.view();
    const { events } = game.step(command);
    const after = game.view();
    if (after.floor.rooms.length > 0) floors.add(`${after.zone} ${after.depth}`);
    for (const [index, name] of names.entries())
      felt[name] += FELT[name][1]({ before, after, command, events, without: { ...before, rules: rulesets[index] } });
  }
  return { felt, floors: floors.size };
}
