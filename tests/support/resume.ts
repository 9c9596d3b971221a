import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { archiveIn } from "../../src/cli/disk";
import type { Game } from "../../src/game/game";
import { EMPTY_JOURNAL } from "../../src/save/run/journal";
import { RunStore } from "../../src/save/store";
import { type LaunchOptions, launch, type Program } from "./pty";

function saveInto(folder: string, game: Game): void {
  const store = new RunStore(archiveIn(folder));
  store.begin(game);
  store.save(EMPTY_JOURNAL);
  store.close();
}

/** The real program, resuming this game from a save of it. Hold the result with `await using`. */
export async function resume(
  game: Game,
  args: readonly string[] = [],
  options: LaunchOptions = {},
): Promise<Program & { dataDir: string }> {
  const folder = mkdtempSync(join(tmpdir(), "hollowdeep-data-"));
  saveInto(folder, game);
  const program = launch(["--data-dir", folder, ...args], options);
  void program.exited.then(() => rmSync(folder, { recursive: true, force: true }));
  await program.waitFor(args.includes("--screen-reader") ? "HP " : () => program.line(23).endsWith("help"));
  return Object.assign(program, { dataDir: folder });
}

/** The map's part of the screen, as rows. */
export function mapRows(program: Program): string[] {
  return Array.from({ length: 18 }, (_, y) =>
    program
      .line(y + 1)
      .slice(0, 56)
      .trimEnd(),
  );
}

/** Sends keys one at a time, each a turn, and waits for each to be played. */
export async function playTurns(program: Program, keys: Iterable<string>): Promise<void> {
  for (const key of keys) {
    const turn = Number(/Turn (\d+)/.exec(program.line(0))?.[1]);
    program.send(key);
    await program.waitFor(() => program.line(0).endsWith(`Turn ${turn + 1}`) && program.line(23).endsWith("help"));
  }
}

export function click(x: number, y: number): string {
  return `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
}

export function hover(x: number, y: number): string {
  return `\x1b[<35;${x + 1};${y + 1}M`;
}
