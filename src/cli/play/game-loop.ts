import type { Command } from "../../game/command";
import type { StepResult } from "../../game/game";
import type { RunOptions } from "../../game/snapshot";
import type { PlayerView } from "../../game/view";
import { EMPTY_JOURNAL, type Journal } from "../../save/run/journal";
import type { RunStore } from "../../save/store";
import type { Input } from "../../terminal/input";
import type { Listeners } from "../../terminal/tty";
import type { Aside, Host, Inquest } from "../../ui/host";
import { Bindings } from "../../ui/input/bindings";
import { Keyboard } from "../../ui/input/keyboard";
import { cardOf } from "../../ui/messages/card";
import { placeName } from "../../ui/messages/names";
import { FIRST_LESSON } from "../../ui/messages/tips";
import type { Preferences } from "../../ui/preferences";
import { introduction } from "../../ui/screen-reader/speech";
import { Session } from "../../ui/session";
import type { PlayCall } from "../args/parse";
import { exitSaying, faultText } from "../exit";
import { Animator } from "./animator";
import { CurrentRun } from "./current-run";
import { asksForAnother, optionsAfter } from "./new-run";
import type { Output } from "./output";
import { practiceFrom } from "./practice";

/** Joins the terminal, the screen's session and the store, from launch to exit. */
export class GameLoop implements Host {
  private readonly preferences: Preferences;
  private readonly keyboard: Keyboard;
  private readonly runs: CurrentRun;
  private readonly output: Output;
  private runSession: Session;
  private aside: { readonly game: Aside; session?: Session } | undefined;
  private readonly animator: Animator;
  private toldProblem: string | undefined;
  private isAskingToQuit = false;
  /** Of the run that last ended, printed on the way out so that it can be copied. */
  private card: readonly string[] = [];

  constructor(
    call: PlayCall,
    preferences: Preferences,
    private readonly store: RunStore,
    options: RunOptions,
    openOutput: (listeners: Listeners, redraw: () => void) => Output,
  ) {
    const loaded = store.load();
    this.preferences = { ...preferences, animation: preferences.animation && !call.screenReader };
    this.animator = new Animator(
      this.preferences.animation,
      () => this.show(),
      () => this.output.animate?.(this.session),
    );
    this.keyboard = new Keyboard(new Bindings(preferences.keys));
    this.runs = new CurrentRun(store, loaded?.game, options);
    const listeners: Listeners = {
      onInput: (inputs: Input[]): void => this.read(inputs),
      onSuspend: (): void => store.sync(),
      onEnd: (): void => this.leave(),
    };
    this.output = openOutput(listeners, () => this.show());
    this.runSession = this.openSession(loaded?.journal ?? EMPTY_JOURNAL);
    this.output.hear?.(introduction(this.view(), this.session.keys));
    if (loaded?.notice) this.session.say(loaded.notice, "warning");
    if (loaded && asksForAnother(call, loaded.game.run.options)) this.offerToAbandon(options);
  }

  private get session(): Session {
    return this.aside?.session ?? this.runSession;
  }

  start(): void {
    this.store.onProblemChange = (): void => this.show();
    this.show();
  }

  view(): PlayerView {
    return (this.aside?.game ?? this.runs.game).view();
  }

  step(command: Command): StepResult {
    return (this.aside?.game ?? this.runs).step(command);
  }

  flag(): string | undefined {
    return this.store.problem ? "NOT SAVED" : this.aside?.game.flag();
  }

  inquest(): Inquest | undefined {
    return (this.aside?.game ?? this.runs).inquest;
  }

  newRun(options: RunOptions = optionsAfter(this.runs.game.run.options)): void {
    this.backToRun();
    this.finish();
    this.runs.begin(options);
    this.card = [];
    this.keyboard.latch();
    // Someone who has just played need not be taught again, but the way to the first dungeon is always shown.
    const taught = this.session.journal.taught.filter((id) => id !== FIRST_LESSON);
    this.runSession = this.openSession({ ...EMPTY_JOURNAL, taught });
  }

  practise(): void {
    const text = `Practice, from the start of this floor. It is not saved or scored; ${this.session.keys.label("quit")} leaves.`;
    this.playAside(practiceFrom(this.runs.lastArrival(), [text]));
  }

  playAside(game: Aside): void {
    if (!this.aside) this.show();
    const { journal } = this.session;
    this.keyboard.latch();
    this.aside = { game };
    this.aside.session = this.openSession({ ...journal, messages: [] }, game);
  }

  backToRun(): void {
    this.aside = undefined;
    this.keyboard.latch();
  }

  openMenu(): void {
    this.backToRun();
  }

  noteSolved(): void {}

  /** Asks only if turns would be lost. Asked twice running, it goes. */
  quit(): void {
    const wasAsking = this.isAskingToQuit;
    this.show();
    if (!this.store.problem || wasAsking) this.leave();
    this.isAskingToQuit = true;
    this.session.ask({
      text: `The run cannot be saved (${this.store.problem}). Quit anyway, and lose what was not written?`,
      yes: "y",
      does: "quit anyway",
      onYes: (): void => this.leave(),
      onNo: (): void => {
        this.isAskingToQuit = false;
      },
    });
  }

  private openSession(journal: Journal, aside?: Aside): Session {
    return new Session(this, this.output.theme, this.preferences, journal, this.keyboard, this.output.hear, aside);
  }

  private offerToAbandon(options: RunOptions): void {
    const { zone, depth, turn } = this.view();
    this.session.ask({
      text: `A run is in progress (${placeName(zone, depth)}, turn ${turn}). End it and start a new one? Only y does; any other key carries on with it.`,
      yes: "y",
      does: "end it",
      onYes: (): void => this.newRun(options),
    });
  }

  private read(inputs: readonly Input[]): void {
    const { session, output } = this;
    const quits = (input: Input): boolean => input.kind === "key" && session.keys.actionOf(input.name) === "quit";
    const heard = output.renderer.hasRoom ? inputs : inputs.filter(quits);
    // The session is looked up for each input, since one of them can begin a new run.
    for (const stroke of this.keyboard.strokes(heard, performance.now()))
      this.session.take(stroke, (cell) => output.renderer.pointedAt(cell));
    this.show(inputs);
  }

  /** An ending goes to the disk before it is shown; a turn, after. */
  private show(inputs: readonly Input[] = []): void {
    const { session, output, store } = this;
    session.theme = output.theme;
    if (this.runs.owesEnding) this.finish();
    if (!output.renderer.hasRoom) session.autoTravel.interrupt();
    const frame = output.show(session, inputs);
    if (!this.aside) this.runs.save(frame, session.journal);
    if (store.problem !== this.toldProblem) {
      this.toldProblem = store.problem;
      session.say(
        store.problem ? `The run cannot be saved: ${store.problem}. Still trying.` : "Saving works again.",
        "warning",
      );
      output.show(session, []);
    }
    this.animator.follow(session, this.inquest());
  }

  private finish(): void {
    if (this.runs.owesEnding) this.card = cardOf(this.view());
    this.runs.finish(this.output.renderer.draw(this.session.picture(true)), this.session.journal);
  }

  private leave(): never {
    this.backToRun();
    if (this.runs.owesEnding) this.finish();
    this.store.close();
    this.output.close();
    const { problem } = this.store;
    if (problem) exitSaying(1, [`Not everything was saved: ${problem}.`]);
    exitSaying(0, this.card.length > 0 ? this.card : [`Saved at turn ${this.view().turn}.`]);
  }

  crash(error: unknown): never {
    const report = this.store.reportCrash(error, this.runs.inFlight);
    this.store.close();
    this.output.close();
    exitSaying(1, [
      faultText(error),
      `Your run is saved as it was before that turn.${report ? ` A report that reproduces the fault is in ${report}` : ""}`,
    ]);
  }
}
