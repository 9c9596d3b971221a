import type { Game } from "../../src/game/game";
import { EMPTY_JOURNAL } from "../../src/save/run/journal";
import type { Grid } from "../../src/terminal/grid";
import { type Look, Theme } from "../../src/ui/draw/theme";
import { Bindings } from "../../src/ui/input/bindings";
import { Keyboard } from "../../src/ui/input/keypress";
import { DEFAULT_PREFERENCES, type Preferences } from "../../src/ui/preferences";
import { Renderer } from "../../src/ui/renderer";
import { Session } from "../../src/ui/session";

export interface DeskOptions extends Partial<Look> {
  readonly preferences?: Partial<Preferences>;
  readonly columns?: number;
  readonly rows?: number;
  readonly hear?: (message: string) => void;
}

/** The screen's session on a real game, with no terminal and a clock that the test moves. */
export class Desk {
  readonly session: Session;
  readonly renderer: Renderer;
  /** What the session has asked of the program around it. */
  readonly requests: string[] = [];
  private now = 0;

  constructor(
    readonly game: Game,
    { preferences, columns, rows, hear, ...look }: DeskOptions = {},
  ) {
    const theme = new Theme({ colours: 256, unicode: true, palette: "default", ...look });
    const chosen = { ...DEFAULT_PREFERENCES, hints: false, animation: false, ...preferences };
    const host = {
      view: () => game.view(),
      step: game.step.bind(game),
      flag: () => undefined,
      newRun: () => this.requests.push("newRun"),
      practise: () => this.requests.push("practise"),
      quit: () => this.requests.push("quit"),
    };
    this.renderer = new Renderer(theme, columns, rows);
    this.session = new Session(host, theme, chosen, EMPTY_JOURNAL, new Keyboard(new Bindings(chosen.keys)), hear);
  }

  /** Presses a key some time after the last. A trip that it begins is left under way. */
  after(ms: number, key: string): this {
    this.now += ms;
    this.session.press(key, this.now, false);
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
    this.now += 1000;
    for (const [index, key] of keys.entries()) this.session.press(key, this.now, index > 0);
    return this;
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
