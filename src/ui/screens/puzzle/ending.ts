import { counted } from "../../../data/english";
import type { Puzzle } from "../../../puzzles/puzzle";
import type { Host } from "../../host";
import { NO_KEY } from "../../input/bindings";
import type { Keypress } from "../../input/keypress";
import { messageText } from "../../log/log";
import type { Controls, Mode } from "../../mode";
import type { Hint, Overlay, Panel } from "../../picture";
import type { TextLine } from "../../text";
import { deathBy } from "../../words/names";
import type { PuzzleHost } from "./puzzling";

/** A puzzle that is solved, or has killed the player. Either way its last turn can be taken back. */
export class PuzzleEnding implements Mode {
  constructor(
    private readonly controls: Controls,
    private readonly host: Host,
    private readonly puzzleHost: PuzzleHost,
  ) {}

  press({ name, action, held, hasty }: Keypress): void {
    const { controls, host, puzzleHost } = this;
    if (action === "undo" && !held) {
      controls.perform({ type: "undo" });
      controls.open();
    } else if (action === "menu" && !held) host.openMenu("puzzles");
    else if (hasty) return;
    else if (name === this.shareKey) host.share();
    else if (action === "restart" || (action === "interact" && !this.isSolved)) puzzleHost.begin(puzzleHost.puzzle);
    else if (action === "interact" && this.isLastLesson) host.backToRun();
    else if (action === "interact" && puzzleHost.next) puzzleHost.begin(puzzleHost.next);
    else if (action === "interact") host.openMenu("puzzles");
    else if (action === "cancel" && this.isSolved) host.backToRun();
  }

  show(): Overlay {
    const { keys } = this.controls;
    const { next } = this.puzzleHost;
    const [menu, quit]: [Hint, Hint] = [
      [keys.label("menu"), "all puzzles"],
      [keys.label("quit"), "quit"],
    ];
    if (!this.isSolved)
      return { panel: this.death(), hints: [[keys.label("undo"), "undo"], ["Enter", "restart"], menu, quit] };
    const again: Hint = [keys.label("restart"), "again"];
    if (this.isLastLesson) return { panel: this.triumph(), hints: [["Enter", "to your run"], menu, again, quit] };
    const onward: Hint[] = next
      ? [["Enter", next.isLesson ? "next lesson" : "next puzzle"], menu]
      : [["Enter", menu[1]]];
    return {
      panel: this.triumph(),
      hints: [...onward, again, ["Esc", "to your run"], [this.shareKey, "share"], quit],
    };
  }

  private get shareKey(): string {
    return this.controls.keys.freeLetter("s", ["menu", "undo", "restart"]) ?? NO_KEY;
  }

  private get isSolved(): boolean {
    return this.controls.view.outcome?.result === "won";
  }

  /** The puzzles after it are far harder, and the run has been kept waiting. */
  private get isLastLesson(): boolean {
    const { puzzle, next } = this.puzzleHost;
    return puzzle.isLesson && !next?.isLesson;
  }

  private triumph(): Panel {
    const { puzzle, next } = this.puzzleHost;
    const onward = this.isLastLesson ? "That was the last lesson. Your run is waiting." : next && `Next: ${next.name}.`;
    const lines: TextLine[] = [
      [[solvedText(puzzle, this.controls.view.turn), "good"]],
      [],
      [puzzle.moral],
      [],
      [[onward ?? "", "dim"]],
    ];
    return { title: puzzle.name, lines, banner: { text: "SOLVED", mood: "triumph" }, isEpitaph: true };
  }

  private death(): Panel {
    const { view, journal, keys } = this.controls;
    // Turns that were taken back had this number too, so only the log's end is of this one.
    const lastTurn = journal.messages.slice(journal.messages.findLastIndex(({ turn }) => turn !== view.turn) + 1);
    const blows = lastTurn.filter(({ tone }) => tone === "bad").slice(-3, -1);
    const lines: TextLine[] = [
      [[`${view.outcome?.result === "died" ? deathBy(view.outcome.killedBy) : ""}.`, "bad"]],
      ...blows.map((message): TextLine => [[messageText(message), "dim"]]),
      [],
      [[keys.label("undo"), "key"], " takes back a turn, as often as you like."],
    ];
    return { title: this.puzzleHost.puzzle.name, lines, isEpitaph: true };
  }
}

function solvedText({ par, isLesson }: Puzzle, turns: number): string {
  const solved = `Solved in ${counted(turns, "turn")}`;
  if (par === undefined || isLesson) return `${solved}.`;
  if (turns > par) return `${solved}. It can be done in ${par}.`;
  return turns === par
    ? `${solved}: there is no shorter way.`
    : `${solved}, which beats the ${par} that its author needed.`;
}
