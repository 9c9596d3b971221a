import { join } from "node:path";
import { type GameResult, type PlayedGame, playGame } from "../../auto/bots/play";
import { originAt } from "../../game/game";
import { castOf, castText } from "../../game/rules";
import { Timeline } from "../../game/timeline";
import { encodeReplay } from "../../save/replay/encode";
import { printable } from "../../terminal/harmless";
import type { BotCall } from "../args/call";
import type { Choice } from "../args/choice";
import { Disk } from "../disk";
import { writeOutput } from "../output-file";
import { print, progress } from "../print";

const KILLERS_SHOWN = 8;

/** A seed is any text, so only its plain characters go into the name. The hash keeps apart seeds that then look alike. */
export function replayName({ seed, style }: Pick<GameResult, "seed" | "style">, choice: Choice = {}): string {
  const plain = seed.replace(/[^a-z0-9-]+/g, "_").slice(-60);
  const mark = plain === seed ? "" : `-${Bun.hash.crc32(seed).toString(16)}`;
  return `${[style, ...Object.values(choice), plain].join("-")}${mark}.replay`;
}

/** Writes a game's replay into a folder, and gives its path. */
export function recordGame(folder: string, { result, commands, options }: PlayedGame, choice: Choice = {}): string {
  const path = join(folder, replayName(result, choice));
  const replay = encodeReplay(Timeline.of(originAt(options), commands));
  writeOutput(path, "replay", "Choose another folder.", () => new Disk().write(path, replay));
  return path;
}

function commonest(names: readonly string[]): string {
  const counts = [...Map.groupBy(names, (name) => name)].sort((a, b) => b[1].length - a[1].length);
  const shown = counts.slice(0, KILLERS_SHOWN).map(([name, all]) => `${name} ${all.length}`);
  const others = counts.slice(KILLERS_SHOWN).reduce((sum, [, all]) => sum + all.length, 0);
  return [...shown, ...(others > 0 ? [`others ${others}`] : [])].join(", ");
}

function summary(
  { seed, choice, style }: BotCall,
  results: readonly GameResult[],
  fled: number,
  slipped: number,
): string {
  const games = results.length;
  const deaths = results.filter((result) => result.outcome === "died");
  const share = (outcome: GameResult["outcome"]): string => {
    const count = results.filter((result) => result.outcome === outcome).length;
    return `${outcome} ${count} (${((100 * count) / games).toFixed(1)}%)`;
  };
  const each = (total: number): string => (total / games).toFixed(1);
  const name = printable(seed);
  return [
    games === 1 ? `${style}, 1 game, seed ${name}-1` : `${style}, ${games} games, seeds ${name}-1 to ${name}-${games}`,
    [share("won"), share("died"), share("stuck")].join(", "),
    castText(castOf({ seed, ...choice })),
    `Turns a game: ${each(results.reduce((sum, result) => sum + result.turns, 0))}`,
    `Fights left by the stairs, a game: ${each(fled)}; monsters slipped past: ${each(slipped)}`,
    ...(deaths.length > 0
      ? [
          `Killed by: ${commonest(deaths.map((death) => death.killedBy ?? "unknown"))}`,
          `Died in: ${commonest(deaths.map((death) => death.zone))}`,
        ]
      : []),
  ].join("\n");
}

/** Plays the seeds `SEED-1` to `SEED-N`, and prints a line for each or a summary of them all. */
export async function runBots(call: BotCall): Promise<void> {
  const { games, seed, choice, style, json, record } = call;
  const results: GameResult[] = [];
  let [fled, slipped, wins] = [0, 0, 0];
  const report = progress();
  for (let index = 1; index <= games; index++) {
    const game = playGame({ seed: `${seed}-${index}`, style, ...choice });
    if (record !== undefined) recordGame(record, game, choice);
    if (!json) results.push(game.result);
    else if (!(await print(JSON.stringify(game.result)))) return;
    fled += game.tally.fled;
    slipped += game.tally.slipped;
    if (game.result.outcome === "won") wins++;
    if (index < games) report(`Played ${index} of ${games}, won ${wins}.`);
  }
  if (!json) await print(summary(call, results, fled, slipped));
}
