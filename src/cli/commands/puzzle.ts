import { counted } from "../../data/english";
import { builtInPuzzles } from "../../puzzles/library";
import { LIMITS, type Puzzle } from "../../puzzles/puzzle";
import { setUp } from "../../puzzles/set-up";
import { type Progress, solve } from "../../puzzles/solve";
import type { PuzzleCall } from "../args/call";
import { Failure } from "../failure";
import { print } from "../print";
import { findPuzzle } from "../puzzle/find";
import { turnsOf } from "../puzzle/keys";
import { play } from "./play";

function jsonOf({ id, name, author, floors, par, isLesson }: Puzzle): string {
  return JSON.stringify({ id, name, author: author || undefined, floors: floors.length, par, lesson: isLesson });
}

function listText(): string {
  const row = (id: string, name: string, floors: string, par: string, note: string): string =>
    `${id.padEnd(18)}${name.padEnd(LIMITS.name)}${floors.padStart(6)}${par.padStart(5)}  ${note}`.trimEnd();
  return [
    row("Id", "Name", "Floors", "Par", ""),
    ...builtInPuzzles().map(({ id, name, floors, par, isLesson }) =>
      row(id, name, `${floors.length}`, `${par}`, isLesson ? "lesson" : ""),
    ),
    "",
    '"hollowdeep puzzle ID" plays one, and "hollowdeep puzzle FILE" one of your own.',
  ].join("\n");
}

function progressText({ tried, ruledOut }: Progress): string {
  const known = ruledOut > 0 ? `, and there is no solution in ${counted(ruledOut, "turn")} or fewer` : "";
  return `${tried.toLocaleString("en")} moves tried${known}`;
}

function solutionText(puzzle: Puzzle, json: boolean): string {
  const { id, name, par } = puzzle;
  const search = solve(setUp(puzzle), LIMITS.search, (progress) => {
    process.stderr.write(
      `Searching, at ${Math.round(progress.spent * 100)}% of the limit: ${progressText(progress)}.\n`,
    );
  });
  if (search.found !== "solution")
    throw new Failure(
      search.found === "none"
        ? `${name} has no solution: every position was tried. Give the player more health or kit, or the monsters less.`
        : `The solver gave up on ${name} at its limit of work: ${progressText(search)}. It can still be played; smaller rooms, fewer monsters or less health make a search shorter.`,
    );
  const turns = turnsOf(puzzle, search.commands);
  const words = turns.map((turn) => turn.words);
  if (json) return JSON.stringify({ id, turns: turns.length, keys: turns.flatMap(({ keys }) => keys), words });
  const typed = turns.map(({ keys }) => keys.join(" ").replaceAll("\r", "Enter"));
  const width = Math.max(...typed.map(({ length }) => length));
  return [
    `${name}: the shortest solution takes ${counted(turns.length, "turn")}.${par && par !== turns.length ? ` The file says "par: ${par}".` : ""}`,
    ...typed.map((keys, turn) => `${String(turn + 1).padStart(4)}  ${keys.padEnd(width)}  ${words[turn]}`),
  ].join("\n");
}

export function runPuzzle(call: PuzzleCall): unknown {
  if (!call.puzzle) return print(call.json ? builtInPuzzles().map(jsonOf).join("\n") : listText());
  const puzzle = findPuzzle(call.puzzle);
  if (call.solve) return print(solutionText(puzzle, call.json));
  return call.json ? print(jsonOf(puzzle)) : play(call.play, { puzzle });
}
