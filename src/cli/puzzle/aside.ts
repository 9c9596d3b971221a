import type { Command } from "../../game/command";
import type { StepResult } from "../../game/game";
import { Attempt } from "../../puzzles/attempt";
import { builtInPuzzles, lessons, puzzleAfter } from "../../puzzles/library";
import type { Puzzle } from "../../puzzles/puzzle";
import type { Aside, Host } from "../../ui/host";
import { withKeys } from "../../ui/input/bindings";
import type { Controls, Mode } from "../../ui/mode";
import { PuzzleEnding } from "../../ui/screens/puzzle/ending";
import { Puzzling, type Sitting } from "../../ui/screens/puzzle/puzzling";
import { goalText } from "../../ui/words/names";

function flagOf(puzzle: Puzzle): string {
  const { isLesson, par } = puzzle;
  if (isLesson) return `Lesson ${lessons().indexOf(puzzle) + 1}/${lessons().length}, par ${par}`;
  return par ? `Par ${par}` : "Puzzle";
}

/** A puzzle from its first turn, to play beside the run. */
export function puzzleAside(puzzle: Puzzle): Aside {
  const attempt = new Attempt(puzzle);
  const sittingAt = (host: Host): Sitting => ({
    puzzle,
    next: puzzleAfter(puzzle),
    begin: (another: Puzzle): void => host.playAside(puzzleAside(another)),
  });
  return {
    view: () => attempt.view(),
    step: (command: Command): StepResult => attempt.step(command),
    flag: () => flagOf(puzzle),
    // What it opens with names keys, so that waits for the controls.
    opening: [],
    isQuiet: true,
    playing(controls: Controls, host: Host, ordinary: Mode): Mode {
      const goal = puzzle.isLesson ? "" : `${goalText(puzzle.goal)}.`;
      controls.say(`${withKeys(puzzle.about, controls.keys)} ${goal}`.trim(), "notice");
      return new Puzzling(controls, sittingAt(host), ordinary);
    },
    ending(controls: Controls, host: Host): Mode {
      const { outcome, turn } = attempt.view();
      if (outcome?.result === "won" && builtInPuzzles().includes(puzzle)) host.noteSolved(puzzle.id, turn);
      return new PuzzleEnding(controls, host, sittingAt(host));
    },
  };
}
