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

function commandsOf(trail: Trail | undefined): Command[] {
  return trail ? [...commandsOf(trail.before), trail.command] : [];
}

/** A shortest way to win, by playing the real game breadth first. It finds "none" only once every position is tried. */
export function solve(start: Game, effort: number = LIMITS.search): Search {
  const met = new Set([positionOf(start)]);
  let tried = 0;
  for (let frontier: [Game, Trail?][] = [[start]]; frontier.length > 0; ) {
    const next: typeof frontier = [];
    for (const [game, before] of frontier) {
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
          next.push([branch, { command, before }]);
        }
        branch = undefined;
      }
    }
    frontier = next;
  }
  return { found: "none", tried };
}
