import { version } from "../../package.json";
import { type Command, RULES_VERSION } from "../game/command";
import type { Timeline } from "../game/timeline";
import { plainText } from "./files/errors";

/** JSON leaves some control characters as they are. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** `failed` is the command that threw, and `system` names what the game runs on. */
export function crashReport(error: unknown, system: string, timeline: Timeline, failed: Command | undefined): string {
  const { start, commands } = timeline.toJSON();
  const lines = [
    `Hollowdeep ${version} (rules ${RULES_VERSION}), ${system}`,
    "",
    ...(error instanceof Error ? (error.stack ?? error.message) : String(error)).split("\n"),
    "",
    `Seed: ${("floors" in start ? start.options : start).seed}`,
    `Turn: ${timeline.turn}`,
    "",
    "To reproduce it, give `start` to `new Game`, then each of `commands` to `step`:",
  ];
  return [...lines.map(plainText), asciiJson({ start, commands: failed ? [...commands, failed] : commands }), ""].join(
    "\n",
  );
}
