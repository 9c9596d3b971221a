import type { Command } from "../game/command";
import { Game, type StepResult } from "../game/game";
import type { PlayerView } from "../game/view";
import type { Puzzle } from "./puzzle";
import { setUp } from "./set-up";

/** A go at a puzzle. Any turn can be taken back, the last one too, and is then not counted. */
export class Attempt {
  private game: Game;
  private readonly earlier: Game[] = [];

  constructor(puzzle: Puzzle) {
    this.game = setUp(puzzle);
  }

  view(): PlayerView {
    return this.game.view();
  }

  step(command: Command): StepResult {
    if (command.type === "undo") return this.undo();
    const before = new Game(this.game);
    const result = this.game.step(command);
    if (result.ok) this.earlier.push(before);
    return result;
  }

  private undo(): StepResult {
    const before = this.earlier.pop();
    if (!before) return { ok: false, refusal: "nothingToUndo" };
    this.game = before;
    return { ok: true, events: [{ type: "undone" }] };
  }
}
