import { tmpdir } from "node:os";
import { join } from "node:path";
import { version } from "../../../package.json";
import { type Command, RULES_VERSION } from "../../game/command";
import type { LiveRun } from "../run/live-run";
import { write } from "./disk";
import { plainText } from "./errors";
import { newRunId } from "./paths";

function reproduction(run: LiveRun, failed: Command | undefined): string[] {
  // If some commands are lost, the last good state stands in for them.
  const { start, commands } = run.history() ?? { start: run.snapshot, commands: [] };
  const { options, turn } = run.snapshot;
  return [
    `Seed: ${options.seed}`,
    `Turn: ${turn}`,
    "",
    "To reproduce it, give `start` to `new Game`, then each of `commands` to `step`:",
    JSON.stringify({ start, commands: failed ? [...commands, failed] : commands }),
  ];
}

/** Returns the report's path: in the data folder, or in the temporary folder if that cannot be written. */
export function writeCrashReport(
  dataDir: string,
  error: unknown,
  run: LiveRun | undefined,
  failed: Command | undefined,
): string | undefined {
  const lines = [
    `Hollowdeep ${version} (rules ${RULES_VERSION}), Bun ${Bun.version}, ${process.platform} ${process.arch}`,
    "",
    ...(error instanceof Error ? (error.stack ?? error.message) : String(error)).split("\n"),
    "",
  ].map(plainText);
  const steps = run ? reproduction(run, failed) : [];
  const text = [...lines, ...steps.slice(0, -1).map(plainText), ...steps.slice(-1).map(asciiJson), ""].join("\n");
  const name = `${newRunId(run?.snapshot.options.seed ?? "", Date.now())}.txt`;
  for (const path of [join(dataDir, "crashes", name), join(tmpdir(), `hollowdeep-crash-${name}`)]) {
    try {
      write(path, text);
      return path;
    } catch {
      // The next place may do, and without a report the error is still told.
    }
  }
  return undefined;
}

/** JSON leaves some control characters as they are. */
function asciiJson(json: string): string {
  return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
