import type { Game } from "../../src/game/game";
import { EMPTY_JOURNAL } from "../../src/save/run/journal";
import type { Grid } from "../../src/terminal/grid";
import { type Input, Tokeniser } from "../../src/terminal/input";
import type { Aside } from "../../src/ui/host";
import { Bindings } from "../../src/ui/input/bindings";
import { Keyboard } from "../../src/ui/input/keyboard";
import { DEFAULT_PREFERENCES, type Preferences } from "../../src/ui/preferences";
import { Renderer } from "../../src/ui/renderer";
import { Session } from "../../src/ui/session";
import { type Look, Theme } from "../../src/ui/theme/theme";

export interface DeskOptions extends Partial<Look> {
  readonly preferences?: Partial<Preferences>;
  readonly columns?: number;
  readonly rows?: number;
  /** Played in place of the game. */
  readonly aside?: Aside;
  readonly isNewcomer?: boolean;
  readonly hear?: (message: string) => void;
}

/** The screen's session on a real game, with no terminal and a clock that the test moves. */
export class Desk {
  readonly session: Session;
  readonly renderer: Renderer;
  /** What the session has asked of the program around it. */
  readonly requests: string[] = [];
  private readonly keyboard: Keyboard;
  private readonly tokeniser = new Tokeniser();
  private now = 0;

  constructor(
    readonly game: Game,
    { preferences, columns, rows, hear, aside, isNewcomer = false, ...look }: DeskOptions = {},
  ) {
    const theme = new Theme({ colours: 256, unicode: true, palette: "default", ...look });
    const chosen = { ...DEFAULT_PREFERENCES, hints: false, animation: false, ...preferences };
    const host = {
      view: () => (aside ?? game).view(),
      step: (command) => (aside ?? game).step(command),
      flag: () => aside?.flag(),
      review: () => aside?.review,
      newRun: () => this.requests.push("newRun"),
      practise: () => this.requests.push("practise"),
      playAside: () => this.requests.push("playAside"),
      backToRun: () => this.requests.push("backToRun"),
      openMenu: (page) => this.requests.push(page ? `openMenu ${page}` : "openMenu"),
      offersLessons: () => isNewcomer && game.run.turn === 0,
      share: () => false,
      playLesson: () => this.requests.push("playLesson"),
      noteSolved: (puzzle, turns) => this.requests.push(`noteSolved ${puzzle} ${turns}`),
      quit: () => this.requests.push("quit"),
    };
    this.renderer = new Renderer(theme, columns, rows);
    this.keyboard = new Keyboard(new Bindings(chosen.keys), look.touch);
    this.session = new Session(host, theme, chosen, EMPTY_JOURNAL, this.keyboard, hear, aside);
  }

  /** Presses a key some time after the last. A trip that it begins is left under way. */
  after(ms: number, ...keys: readonly string[]): this {
    return this.read(
      ms,
      keys.map((name) => ({ kind: "key", name })),
    );
  }

  /** One read of the terminal, some time after the last, and then the frame. */
  read(ms: number, inputs: readonly Input[]): this {
    this.now += ms;
    for (const stroke of this.keyboard.strokes(inputs, this.now))
      this.session.take(stroke, (cell) => this.renderer.pointedAt(cell));
    this.session.input.reveal();
    return this;
  }

  /** Lets go of the keys for long enough to show that the last was a tap. */
  letGo(): this {
    return this.read(this.keyboard.waitMs ?? 0, []);
  }

  /** Bytes as a terminal sends them, some time after the last. */
  send(ms: number, bytes: string): this {
    if (ms > (this.tokeniser.patience ?? ms)) this.read(0, this.tokeniser.giveUp());
    return this.read(ms, this.tokeniser.read(Buffer.from(bytes)));
  }

  /** A click on a cell of the screen as it is now drawn. A trip that it begins runs to its end. */
  click(x: number, y: number, ms: number = 1000): this {
    this.renderer.draw(this.session.picture());
    this.read(ms, [{ kind: "mouse", action: "click", x, y }]);
    while (this.session.autoTravel.isUnderWay) this.session.autoTravel.advance();
    return this;
  }

  /** Keys pressed one by one with thought, each trip running to its end. */
  press(...keys: readonly string[]): this {
    for (const key of keys) {
      this.after(1000, key);
      while (this.session.autoTravel.isUnderWay) this.session.autoTravel.advance();
    }
    return this;
  }

  /** A key held down: the keyboard's delay, then its repeats. */
  hold(key: string, repeats: number): this {
    this.after(1000, key);
    for (let repeat = 0; repeat < repeats; repeat++) this.after(repeat === 0 ? 100 : 33, key);
    return this;
  }

  /** Keys that all arrive in one read. */
  queue(...keys: readonly string[]): this {
    return this.after(1000, ...keys);
  }

  get grid(): Grid {
    return this.renderer.draw(this.session.picture());
  }

  get screen(): string {
    const { grid } = this;
    return Array.from({ length: grid.height }, (_, y) => grid.line(y).trimEnd()).join("\n");
  }

  get lastMessage(): string {
    return this.session.journal.messages.at(-1)?.text ?? "";
  }

  get turn(): number {
    return this.game.run.turn;
  }
}
