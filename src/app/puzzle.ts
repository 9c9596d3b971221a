import { counted } from "../data/english";
import { type Command, RULES_VERSION } from "../game/command";
import type { StepResult } from "../game/game";
import { builtInPuzzles, lessons, puzzleAfter, recordsOf } from "../puzzles/library";
import type { Puzzle } from "../puzzles/puzzle";
import type { Story } from "../save/code/story";
import type { Aside, Host } from "../ui/host";
import { withKeys } from "../ui/input/bindings";
import type { Controls, Mode } from "../ui/mode";
import { PuzzleEnding } from "../ui/screens/puzzle/ending";
import { type PuzzleHost, Puzzling } from "../ui/screens/puzzle/puzzling";
import { goalText } from "../ui/words/names";
import { Attempts } from "./attempts";

const HOPELESS = "It cannot be done from here. Press [undo] to take back a turn, or [restart] to start again.";

function flagOf(puzzle: Puzzle): string {
  const { isLesson, par } = puzzle;
  if (isLesson) return `Lesson ${lessons().indexOf(puzzle) + 1}/${lessons().length}`;
  return par ? `Shortest: ${counted(par, "turn")}` : "Puzzle";
}

export function puzzleStory({ id, text }: Puzzle, commands: readonly Command[]): Story {
  return { start: { puzzle: { id, text } }, stretches: [{ rules: RULES_VERSION, commands }] };
}

/** A puzzle from its first turn, to play beside the run. An earlier attempt at it, in `attempts`, is one undo away. */
export function puzzleAside(puzzle: Puzzle, attempts: Attempts = new Attempts()): Aside {
  const attempt = attempts.of(puzzle);
  attempt.restart();
  const puzzleHost = (host: Host): PuzzleHost => ({
    puzzle,
    next: puzzleAfter(puzzle),
    get isRestarted(): boolean {
      return attempt.isRestarted;
    },
    begin: (another: Puzzle): void => host.playAside(puzzleAside(another, attempts)),
  });
  return {
    view: () => attempt.view(),
    step: (command: Command): StepResult => attempt.step(command),
    flag: () => flagOf(puzzle),
    // What it opens with names keys, so that waits for the controls.
    opening: [],
    isQuiet: true,
    shareable: () => ({ story: puzzleStory(puzzle, attempt.commands) }),
    advice({ keys }: Controls): string | undefined {
      const text = attempt.isHopeless ? HOPELESS : attempt.cue;
      return text && withKeys(text, keys);
    },
    playing(controls: Controls, host: Host, ordinary: Mode): Mode {
      const goal = puzzle.isLesson ? "" : `${goalText(puzzle.goal)}.`;
      if (attempt.cue !== puzzle.about)
        controls.say(`${withKeys(puzzle.about, controls.keys)} ${goal}`.trim(), "notice");
      if (attempt.isRestarted && controls.keys.keysOf("undo").length > 0)
        controls.say(`[${controls.keys.label("undo")}] brings back your last attempt.`);
      return new Puzzling(controls, puzzleHost(host), ordinary);
    },
    ending(controls: Controls, host: Host): Mode {
      const { outcome, turn } = attempt.view();
      if (outcome?.result === "won" && builtInPuzzles().includes(puzzle)) host.noteSolved(recordsOf(puzzle)[0], turn);
      return new PuzzleEnding(controls, host, puzzleHost(host));
    },
  };
}
