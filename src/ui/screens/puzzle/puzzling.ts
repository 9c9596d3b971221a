import type { Puzzle } from "../../../puzzles/puzzle";
import { keepingMenu } from "../../advice/hints";
import type { Action } from "../../input/bindings";
import { withKeys } from "../../input/bindings";
import type { Keypress } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Hint, Overlay, Pointed } from "../../picture";

/** What the screen can ask about the puzzle that is being played. */
export interface PuzzleHost {
  readonly puzzle: Puzzle;
  /** The one to offer when this is solved. */
  readonly next: Puzzle | undefined;
  /** An undo would bring back the attempt before this one. */
  readonly isRestarted: boolean;
  /** Plays a puzzle from its first turn. */
  begin(puzzle: Puzzle): void;
}

/** These are for getting about in a run. */
const NOT_OFFERED: readonly Action[] = ["explore", "atlas", "stand", "resume"];
/** These give way to the puzzle's own keys. */
const OFFERED_LAST: readonly Action[] = ["wait", "look", "nextTarget", "menu", "help"];

/** The ordinary mode, with a puzzle's keys added. */
export class Puzzling implements Mode {
  private hintsGiven = 0;

  constructor(
    private readonly controls: Controls,
    private readonly puzzleHost: PuzzleHost,
    private readonly ordinary: Mode,
  ) {}

  press(key: Keypress): void {
    const { controls, puzzleHost } = this;
    if (key.action === "restart") puzzleHost.begin(puzzleHost.puzzle);
    else if (key.action === "hint") this.hint(key);
    else if (key.action === "atlas") controls.say("A puzzle has no atlas.");
    else this.ordinary.press(key);
  }

  point(at: Pointed, clicked: boolean): void {
    this.ordinary.point?.(at, clicked);
  }

  show(): Overlay {
    const { keys, view } = this.controls;
    const overlay = this.ordinary.show();
    const isAmong = (actions: readonly Action[], [label]: Hint): boolean =>
      actions.some((action) => keys.label(action) === label);
    const offer = (action: Action, isOffered: boolean): Hint[] =>
      isOffered && keys.keysOf(action).length > 0 ? [[keys.label(action), action]] : [];
    const isEmptyHanded = view.player.hero.pack.length + view.player.hero.relics.length === 0;
    const usual = overlay.hints.filter(
      (hint) => !isAmong([...NOT_OFFERED, "undo"], hint) && !(isEmptyHanded && isAmong(["inventory"], hint)),
    );
    const hints = [
      ...usual.filter((hint) => !isAmong(OFFERED_LAST, hint)),
      ...offer("undo", view.turn > 0 || this.puzzleHost.isRestarted),
      ...offer("hint", this.puzzleHost.puzzle.hints.length > 0),
      ...offer("restart", view.turn > 0),
      ...usual.filter((hint) => isAmong(OFFERED_LAST, hint)),
    ];
    return { ...overlay, hints: keepingMenu(hints, keys) };
  }

  /** Each press gives the next hint, and after the last the puzzle's own words again. */
  private hint({ doubled }: Keypress): void {
    if (doubled) return;
    const { controls } = this;
    const { hints, about } = this.puzzleHost.puzzle;
    const index = this.hintsGiven++ % (hints.length + (about ? 1 : 0));
    const text = hints[index] ? `Hint ${index + 1} of ${hints.length}: ${hints[index]}` : about;
    controls.say(withKeys(text || "This puzzle has no hints.", controls.keys), "notice");
  }
}
