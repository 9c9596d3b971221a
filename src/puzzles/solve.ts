import type { Command } from "../game/command";
import { Game } from "../game/game";
import { anyCommand, type CommandTest, commandsIn, positionOf, winningCommands } from "./position";
import { LIMITS } from "./puzzle";

export interface Progress {
  /** How many turns have been played. */
  readonly tried: number;
  /** There is no solution of this many turns, or fewer. */
  readonly ruledOut: number;
  /** The share of the limit that has been spent. */
  readonly spent: number;
}

type Solving = Progress &
  ({ readonly found: "solution"; readonly commands: readonly Command[] } | { readonly found: "none" | "tooMuch" });

/**
 * The search is limited by work, and not by the clock, so that it ends alike on any machine. These weights follow what
 * each part of a turn costs. A monster finds its way across the whole floor, so it costs more on a large one.
 */
const WORK = { refusal: 2, turn: 10, thing: 1, monster: 1, monsterAndTile: 1 / 150, patch: 1 / 8 };
const REPORTS = 5;
/** So many games of each depth are kept, which is all of them in a small puzzle. The rest are played again. */
const GAMES_KEPT = 1000;

function workOfTurn({ world, currentZone: { floors } }: Game): number {
  let work = WORK.turn;
  for (const { patches } of floors) work += WORK.patch * patches.length;
  const tiles = floors.map(({ rooms }) => rooms.reduce((sum, { width, height }) => sum + width * height, 0));
  for (const { monster, floor } of world.all())
    work += WORK.thing + (monster ? WORK.monster + WORK.monsterAndTile * (tiles[floor.floorIndex] ?? 0) : 0);
  return work;
}

/** The commands that led somewhere, the last first. */
interface Trail {
  readonly command: Command;
  readonly before: Trail | undefined;
  readonly mayWin: CommandTest | undefined;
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

/**
 * The commands to try at each position of one depth: first all that could win, and only then the rest. Most positions
 * are at the last depth, so most of the rest are never played. The order cannot change how long a solution is.
 */
function* sweep(frontier: readonly (Trail | undefined)[]): Generator<[index: number, isDue: CommandTest]> {
  for (const [index, trail] of frontier.entries()) {
    const mayWin = trail ? trail.mayWin : anyCommand;
    if (mayWin) yield [index, mayWin];
  }
  for (const [index, trail] of frontier.entries())
    if (trail && trail.mayWin !== anyCommand) yield [index, (command) => !trail.mayWin?.(command)];
}

/**
 * A shortest way to win, by playing the real game breadth first. It finds "none" only once every position is tried.
 * A long search reports a few times on the way.
 */
export function solve(start: Game, limit: number = LIMITS.search, report?: (progress: Progress) => void): Solving {
  const met = new Set([positionOf(start)]);
  const retrace = retracer(start);
  let [tried, turns, work, reports] = [0, 0, 0, 0];
  const progress = (): Progress => ({ tried, ruledOut: turns, spent: Math.min(1, work / limit) });
  let games = new Map<Trail | undefined, Game>();
  for (let frontier: (Trail | undefined)[] = [undefined]; frontier.length > 0; turns++) {
    const nextGames: typeof games = new Map();
    // By the position that each came from, since they are retraced fastest in that order.
    const next = frontier.map((): Trail[] => []);
    for (const [index, isDue] of sweep(frontier)) {
      const before = frontier[index];
      const game = games.get(before) ?? retrace(before, turns);
      let branch: Game | undefined;
      for (const command of commandsIn(game).filter(isDue)) {
        if (work >= limit) return { found: "tooMuch", ...progress() };
        if (work * REPORTS >= (reports + 1) * limit) {
          reports++;
          report?.(progress());
        }
        // A refusal changes nothing, so the same branch serves for the next command.
        branch ??= new Game(game);
        const { ok } = branch.step(command);
        work += ok ? workOfTurn(branch) : WORK.refusal;
        if (!ok) continue;
        tried++;
        const { outcome } = branch.run;
        if (outcome?.result === "won")
          return { found: "solution", commands: [...commandsOf(before), command], ...progress() };
        const position = outcome ? undefined : positionOf(branch);
        if (position !== undefined && !met.has(position)) {
          met.add(position);
          const trail = { command, before, mayWin: winningCommands(branch) };
          next[index]?.push(trail);
          if (nextGames.size < GAMES_KEPT) nextGames.set(trail, branch);
        }
        branch = undefined;
      }
    }
    [frontier, games] = [next.flat(), nextGames];
  }
  return { found: "none", ...progress() };
}
