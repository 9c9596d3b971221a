import type { Command } from "../../game/command";
import type { StepResult } from "../../game/game";
import type { RunOptions } from "../../game/snapshot";
import type { PlayerView } from "../../game/view";
import { lessons } from "../../puzzles/library";
import { SaveError } from "../../save/files/errors";
import type { Replay } from "../../save/replay/decode";
import { EMPTY_JOURNAL, type Journal } from "../../save/run/journal";
import type { Frame } from "../../save/store";
import type { Listeners } from "../../terminal/connection";
import type { Device } from "../../terminal/device";
import type { Input } from "../../terminal/input";
import type { List } from "../../ui/dialogs/list";
import type { Aside, Host, Inquest } from "../../ui/host";
import { Bindings } from "../../ui/input/bindings";
import { Keyboard } from "../../ui/input/keyboard";
import { cardOf } from "../../ui/screens/ending/card";
import { frontPage } from "../../ui/screens/menu/front";
import { isSolved, puzzlesPage } from "../../ui/screens/menu/puzzles";
import { Session } from "../../ui/session";
import { introduction } from "../../ui/speech";
import { placeName } from "../../ui/words/names";
import type { PlayCall } from "../args/call";
import type { Viewing } from "../commands/replay/viewing";
import { exitSaying, faultText } from "../exit";
import { puzzleAside } from "../puzzle/aside";
import { Animator } from "./animator";
import type { CurrentRun } from "./current-run";
import type { LiveProfile } from "./live-profile";
import { menuHostFor } from "./menu-host";
import { asksForAnother, optionsAfter } from "./new-run";
import { type Output, openReader, openScreen } from "./output";
import { practiceFrom } from "./practice";
import { retelling } from "./retelling";
import type { SaveSlot } from "./save-slot";

/** Joins the terminal, the session of whichever game is on the screen, the save and the profile, from launch to exit. */
export class GameLoop implements Host {
  private readonly keyboard: Keyboard;
  private readonly output: Output;
  private readonly animator: Animator;
  private session: Session;
  /** Kept while another game has the screen. */
  private runSession: Session | undefined;
  private aside: Aside | undefined;
  private viewing: Viewing | undefined;
  private toldProblem: string | undefined;
  private isAskingToQuit = false;
  /** Of the run that last ended, printed on the way out so that it can be copied. */
  private card: readonly string[] = [];

  constructor(
    device: Device,
    private readonly call: PlayCall,
    /** Of the run to begin if there is none. */
    private readonly options: RunOptions,
    private readonly slot: SaveSlot,
    private readonly kept: LiveProfile,
    aside?: Aside,
  ) {
    const { preferences } = kept;
    const resumed = slot.run?.game.run.options;
    if (!resumed && !aside) slot.begin(options);
    this.animator = new Animator(
      () => preferences.animation && !call.screenReader,
      () => this.show(),
      () => this.output.animate?.(this.session),
      () => this.read([]),
    );
    this.keyboard = new Keyboard(new Bindings(preferences.keys));
    const listeners: Listeners = {
      onInput: (inputs: Input[]): void => this.read(inputs),
      onSuspend: (): void => slot.store?.sync(),
      onEnd: (): void => this.leave(),
    };
    this.output = call.screenReader
      ? openReader(device, listeners)
      : openScreen(device, preferences, call.ascii, listeners, () => this.show());
    slot.onProblemChange = (): void => this.show();
    kept.onPreferencesChange = (): void => this.output.restyle?.();
    this.aside = aside;
    this.session = aside ? this.openSession(EMPTY_JOURNAL) : this.sessionOfRun();
    this.output.hear?.(introduction(this.view(), this.session.keys));
    if (resumed && asksForAnother(call, resumed)) this.offerToAbandon();
  }

  /** Loaded or begun when it is first wanted. */
  private get run(): CurrentRun {
    this.slot.open();
    return this.slot.run ?? this.slot.begin(this.options);
  }

  view(): PlayerView {
    return (this.aside ?? this.run.game).view();
  }

  step(command: Command): StepResult {
    if (this.aside) return this.aside.step(command);
    const result = this.run.step(command);
    if (result.ok) this.kept.noteTurn(result.events, this.view());
    return result;
  }

  flag(): string | undefined {
    return this.aside?.flag() ?? (this.slot.store?.problem && "NOT SAVED");
  }

  inquest(): Inquest | undefined {
    return (this.aside ?? this.run).inquest;
  }

  newRun(options: RunOptions = optionsAfter(this.run.game.run.options)): void {
    this.kept.learnFrom(this.session.journal);
    if (this.slot.run) {
      this.switchToRun();
      this.finish();
    }
    this.slot.begin(options);
    [this.card, this.runSession] = [[], undefined];
    this.switchToRun();
    this.output.hear?.(`A new run. ${introduction(this.view(), this.session.keys)}`);
  }

  practise(): void {
    const text = `Practice, from the start of this floor. It is not saved or scored; ${this.session.keys.label("quit")} leaves.`;
    this.playAside(practiceFrom(this.run.lastArrival(), [text]));
  }

  playAside(aside: Aside): void {
    this.settle();
    this.keyboard.latch();
    this.aside = aside;
    this.session = this.openSession(EMPTY_JOURNAL);
  }

  backToRun(): void {
    try {
      this.switchToRun();
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.openMenu().tell("The run cannot be opened", error.message);
    }
  }

  openMenu(page?: "puzzles"): List {
    this.settle();
    this.keyboard.latch();
    this.kept.store.refresh();
    const host = menuHostFor(this, this.call, this.slot, this.kept);
    const front = frontPage(this.session, host);
    this.session.open(front);
    if (page) front.open(puzzlesPage(host, this.session.keys));
    return front;
  }

  offersLessons(): boolean {
    return !this.aside && this.kept.isNewcomer && this.view().turn === 0 && !this.view().wizard;
  }

  playLesson(): void {
    const lesson = lessons().find((each) => !isSolved(this.kept.profile, each));
    if (lesson) this.playAside(puzzleAside(lesson));
    else this.openMenu("puzzles");
  }

  noteSolved(puzzle: string, turns: number): void {
    this.kept.noteSolved(puzzle, turns);
  }

  watch(replay: Replay): void {
    this.animator.stop();
    this.viewing = this.output.view?.(replay);
    if (!this.viewing) this.playAside(retelling(replay));
  }

  forgetTips(): void {
    this.kept.forgetTips();
    for (const session of [this.session, this.runSession]) session?.log.forgetTips();
  }

  /** Asks only if turns would be lost. Asked twice running, it goes. */
  quit(): void {
    const wasAsking = this.isAskingToQuit;
    this.show();
    const problem = this.slot.store?.problem;
    if (!problem || wasAsking) this.leave();
    this.isAskingToQuit = true;
    this.session.ask({
      text: `The run cannot be saved (${problem}). Quit anyway, and lose what was not written?`,
      yes: "y",
      does: "quit anyway",
      onYes: (): void => this.leave(),
      onNo: (): void => {
        this.isAskingToQuit = false;
      },
    });
  }

  /** An ending goes to the disk before it is shown; a turn, after. */
  show(inputs: readonly Input[] = []): void {
    const { session, output, kept } = this;
    if (this.viewing) {
      this.viewing.draw();
      return;
    }
    session.theme = output.theme;
    this.tellNews();
    if (this.slot.run?.owesEnding) this.finish();
    if (!output.renderer.hasRoom) session.autoTravel.interrupt();
    const frame = output.show(session, inputs);
    // The menu is no part of the run, or of its replay.
    if (!this.aside && !session.isInMenu) {
      this.save(frame);
      this.run.game.digAhead();
    }
    kept.learnFrom(session.journal);
    kept.store.flush();
    if (this.tellNews()) output.show(session, []);
    this.animator.follow(session, this.inquest());
  }

  crash(error: unknown): never {
    const { store, run } = this.slot;
    const report = this.aside ? undefined : store?.reportCrash(error, run?.inFlight);
    store?.close();
    this.kept.store.close();
    this.output.close();
    const saved = `Your run is saved as it was before that turn.${report ? ` A report that reproduces the fault is in ${report}` : ""}`;
    exitSaying(1, [faultText(error), this.aside ? "No saved run is affected." : saved]);
  }

  private openSession(journal: Journal): Session {
    const { output, kept, keyboard, aside } = this;
    return new Session(this, output.theme, kept.preferences, kept.informed(journal), keyboard, output.hear, aside);
  }

  private sessionOfRun(): Session {
    if (this.runSession) return this.runSession;
    const { journal, notice } = this.slot.found;
    this.runSession = this.openSession(journal);
    if (notice) this.runSession.say(notice, "warning");
    return this.runSession;
  }

  private switchToRun(): void {
    this.slot.open();
    this.kept.learnFrom(this.session.journal);
    this.keyboard.latch();
    this.aside = undefined;
    this.session = this.sessionOfRun();
    this.session.log.journal = this.kept.informed(this.session.journal);
    this.session.open();
  }

  /** Saves the turns of the read in hand, before something else takes the screen. */
  private settle(): void {
    const { session, output } = this;
    this.kept.learnFrom(session.journal);
    if (this.aside || session.isInMenu) return;
    this.tellNews();
    if (this.run.owesEnding) this.finish();
    else this.save(output.renderer.draw(session.picture(true)));
  }

  private offerToAbandon(): void {
    const { zone, depth, turn } = this.view();
    this.session.ask({
      text: `A run is in progress (${placeName(zone, depth)}, turn ${turn}). End it and start a new one? Only y does; any other key carries on with it.`,
      yes: "y",
      does: "end it",
      onYes: (): void => this.newRun(this.options),
    });
  }

  private read(inputs: readonly Input[]): void {
    const { output, keyboard } = this;
    const quits = (input: Input): boolean => input.kind === "key" && keyboard.bindings.actionOf(input.name) === "quit";
    const heard = output.renderer.hasRoom || this.viewing ? inputs : inputs.filter(quits);
    // The session is looked up for each input, since one of them can change the game.
    for (const stroke of keyboard.strokes(heard, performance.now())) {
      if (this.viewing && quits(stroke.input)) this.stopViewing();
      if (!this.viewing) this.session.take(stroke, (cell) => output.renderer.pointedAt(cell));
      else if (!stroke.isTooSoon && this.viewing.take(stroke.input) === "quit") this.stopViewing();
    }
    this.show(inputs);
  }

  private stopViewing(): void {
    this.viewing?.stop();
    this.viewing = undefined;
    this.keyboard.latch();
  }

  /** Says what has happened to the save and the profile. True if there was anything. */
  private tellNews(): boolean {
    const problem = this.slot.store?.problem;
    const news = this.kept.takeNews();
    if (problem !== this.toldProblem)
      news.push([problem ? `The run cannot be saved: ${problem}. Still trying.` : "Saving works again.", "warning"]);
    this.toldProblem = problem;
    for (const [text, tone] of news) this.session.say(text, tone);
    return news.length > 0;
  }

  /** A feat is written first, since a saved turn cannot be played again to earn it. */
  private save(frame: Frame): void {
    this.kept.store.flush();
    this.run.save(frame, this.session.journal);
  }

  /** The run must be on the screen. What it has earned is written first, so that a scored victory never lacks it. */
  private finish(): void {
    if (this.run.owesEnding) this.card = cardOf(this.view());
    this.kept.store.flush();
    this.run.finish(this.output.renderer.draw(this.session.picture(true)), this.session.journal);
  }

  private leave(): never {
    const { store, run } = this.slot;
    if (run?.owesEnding) this.finish();
    store?.close();
    const unkept = this.kept.store.close();
    this.output.close();
    if (store?.problem) exitSaying(1, [`Not everything was saved: ${store.problem}.`]);
    const saved = run ? [`Saved at turn ${run.game.run.turn}.`] : [];
    exitSaying(0, [...(this.card.length > 0 ? this.card : saved), ...(unkept ? [unkept] : [])]);
  }
}
