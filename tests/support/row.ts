import { Desk, type DeskOptions } from "./desk";
import { type StageOptions, stage } from "./stage";

/** The screen on a little map of these rows, with a wall above and below. */
export function deskAt(rows: string, options: StageOptions = {}, look: DeskOptions = {}): Desk {
  const lines = rows.split(" ");
  const wall = "#".repeat(lines[0].length);
  return new Desk(stage([wall, ...lines, wall].join("\n"), options).game, look);
}
