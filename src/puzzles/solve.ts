import type { Command } from "../game/command";
import { Game } from "../game/game";
import { commandsIn, positionOf } from "./position";
import { LIMITS } from "./puzzle";

/** `tried` counts the turns that were played. */
export type Search = { readonly tried: number } & (
  | { readonly found: "solution"; readonly commands: readonly Command[] }
  | { readonly found: "none" | "tooMuch" }
);

/** The commands that led somewhere, the last first. */
interface Trail {
  readonly command: Command;
  readonly before: Trail | undefined;
}

/**
 * Gives the game at the end of a trail so many turns long, by playing it again: a game for each position would fill
 * the memory. Trails come in order, so the last one's games are nearly all that the next needs.
 */
function retracer(start: Game): (trail: Trail | undefined, turns: number) => Game {
  const kept: { readonly trail: Trail; readonly game: Game }[] = [];
  return function retrace(trail: Trail | undefined, turns: number): Game {
    if (!trail) return start;
    const last = kept[turns];
    if (last?.trail === trail) return last.game;
    const game = new Game(retrace(trail.before, turns - 1));
    game.step(trail.command);
    kept[turns] = { trail, game };
    return game;
  };
}

function commandsOf(trail: Trail | undefined): Command[] {
  return trail ? [...commandsOf(trail.before), trail.command] : [];
}

/** A shortest way to win, by playing the real game breadth first. It finds "none" only once every position is tried. */
export function solve(start: Game, effort: number = LIMITS.search): Search {
  const met = new Set([positionOf(start)]);
  let tried = 0;
  const retrace = retracer(start);
  for (let turns = 0, frontier: (Trail | undefined)[] = [undefined]; frontier.length > 0; turns++) {
    const next: Trail[] = [];
    for (const before of frontier) {
      const game = retrace(before, turns);
      let branch: Game | undefined;
      for (const command of commandsIn(game)) {
        // A refusal changes nothing, so the same branch serves for the next command.
        branch ??= new Game(game);
        if (!branch.step(command).ok) continue;
        if (++tried > effort) return { found: "tooMuch", tried: effort };
        const { outcome } = branch.run;
        if (outcome?.result === "won") return { found: "solution", commands: commandsOf({ command, before }), tried };
        const position = outcome ? undefined : positionOf(branch);
        if (position !== undefined && !met.has(position)) {
          met.add(position);
          next.push({ command, before });
        }
        branch = undefined;
      }
    }
    frontier = next;
  }
  return { found: "none", tried };
}
