import type { Command } from "../game/command";
import { Game, type StepResult } from "../game/game";
import type { RunOptions } from "../game/snapshot";
import type { PlayerView } from "../game/view";
import { lessons } from "../puzzles/library";
import type { Puzzle } from "../puzzles/puzzle";
import { type Shareable, storyOf } from "../save/code/story";
import { SaveError } from "../save/files/errors";
import type { Archive, Storage } from "../save/files/storage";
import { EMPTY_JOURNAL, type Journal } from "../save/run/journal";
import type { Listeners } from "../terminal/connection";
import type { Device } from "../terminal/device";
import type { Input } from "../terminal/input";
import type { List } from "../ui/dialogs/list";
import type { Aside, Review } from "../ui/host";
import { Bindings } from "../ui/input/bindings";
import { Keyboard } from "../ui/input/keyboard";
import { cardOf } from "../ui/screens/ending/card";
import { frontPage } from "../ui/screens/menu/front";
import { isSolved, puzzlesPage } from "../ui/screens/menu/puzzles";
import type { Offer } from "../ui/screens/share/share-host";
import { Session } from "../ui/session";
import { introduction } from "../ui/speech";
import { placeName } from "../ui/words/names";
import { Animator } from "./animator";
import { Attempts } from "./attempts";
import { Codes } from "./codes/codes";
import { digging, IdleWorker } from "./idle-worker";
import { crashText, exit } from "./last-words";
import { LiveProfile } from "./live-profile";
import { type BehindTheMenu, menuHostOf } from "./menu-host";
import { optionsAfter } from "./new-run";
import { type Output, openReader, openScreen, plainScreen } from "./output";
import { lastArrival, practiceOn } from "./practice";
import { puzzleAside } from "./puzzle";
import type { Recording } from "./replay/recording";
import { Watching } from "./replay/watching";
import { type Run, SaveSlot } from "./save-slot";
import type { Startup } from "./startup";
import type { Import } from "./transfer";

/** Longer than the gaps of a held key, so that nothing is forecast for a tile that is only passed. */
const THINKING_MS = 40;

/** Joins the device, the session of whichever game is on the screen, the save and the profile, from launch to exit. */
export class Application implements BehindTheMenu {
  readonly slot: SaveSlot;
  readonly profile: LiveProfile;
  readonly codes: Codes;
  readonly attempts: Attempts;
  private readonly keyboard: Keyboard;
  private readonly output: Output;
  private readonly animator: Animator;
  private readonly watching: Watching;
  private readonly digger: IdleWorker;
  private readonly forecaster: IdleWorker;
  private session: Session;
  /** It waits while another game has the screen. */
  private runSession: Session | undefined;
  private aside: Aside | undefined;
  private isAskingToQuit = false;
  private hasLeft = false;
  /** Of the run that last ended, printed on the way out so that it can be copied. */
  private card: readonly string[] = [];

  /** Throws a `SaveError`, with the device untouched, if the run is wanted and cannot be had. Call `show` next. */
  constructor(
    private readonly device: Device,
    readonly archive: Archive,
    readonly startup: Startup,
  ) {
    const { options, puzzle, code, screenReader } = startup;
    const slot = new SaveSlot(archive);
    if (!puzzle && !code) slot.open();
    const profile = new LiveProfile(archive, startup.configured);
    [this.slot, this.profile, this.attempts] = [slot, profile, new Attempts(archive.storage)];
    this.codes = new Codes(this, startup.platform ?? {});
    const aside = code ? this.codes.asideFor(code) : puzzle && puzzleAside(puzzle, this.attempts);
    const { preferences } = profile;
    const resumed = slot.run?.game.run.options;
    if (!resumed && !aside) slot.begin(options);
    this.animator = new Animator(
      device,
      () => preferences.animation && !screenReader,
      () => this.show(),
      () => this.output.show(this.session, []),
      () => this.read([]),
    );
    [this.digger, this.forecaster] = [new IdleWorker(device, 1), new IdleWorker(device, THINKING_MS)];
    this.keyboard = new Keyboard(new Bindings(preferences.keys), device.capabilities.touch);
    const listeners: Listeners = {
      onInput: (inputs: Input[]): void => this.read(inputs),
      onSuspend: (): void => slot.store?.sync(),
      onEnd: (): void => this.leave(),
    };
    this.output = screenReader
      ? openReader(device, listeners)
      : openScreen(device, preferences, startup.ascii, listeners, () => this.show());
    this.watching = new Watching((recording) => this.output.view?.(recording), {
      onTurn: (turn: number): void => this.setTitle(turn),
      onEnd: (): void => this.keyboard.latch(),
      onShare: (recording: Recording, turn: number): void => this.codes.shareTurn(this.session, recording, turn),
    });
    slot.onProblemChange = (): void => this.show();
    profile.onPreferencesChange = (): void => this.output.restyle?.();
    this.aside = aside;
    this.session = aside ? this.openSession(EMPTY_JOURNAL) : this.sessionOfRun();
    this.output.hear?.(introduction(this.view(), this.session.keys));
    if (resumed && startup.replaces?.(resumed)) this.offerToAbandon();
  }

  /** Loaded or begun when it is first wanted. */
  private get run(): Run {
    this.slot.open();
    return this.slot.run ?? this.slot.begin(this.startup.options);
  }

  get staysOpen(): boolean {
    return this.startup.platform?.staysOpen === true;
  }

  view(): PlayerView {
    return (this.aside ?? this.run.game).view();
  }

  step(command: Command): StepResult {
    if (this.aside) return this.aside.step(command);
    const result = this.slot.step(this.run, command);
    if (result.ok) this.profile.noteTurn(result.events, this.view());
    return result;
  }

  flag(): string | undefined {
    return this.aside?.flag() ?? (this.slot.store?.problem && "NOT SAVED");
  }

  review(): Review | undefined {
    return (this.aside ?? this.run).review;
  }

  newRun(options: RunOptions = optionsAfter(this.run.game.run.options)): void {
    this.profile.learnFrom(this.session.journal);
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
    this.playAside(practiceOn(new Game(lastArrival(this.run.game.timeline)), [text]));
  }

  playAside(aside: Aside): void {
    this.settle();
    this.keyboard.latch();
    this.aside = aside;
    this.session = this.openSession(EMPTY_JOURNAL);
  }

  openCode(text: string): void {
    this.watching.end();
    this.playAside(this.codes.asideFor(text));
  }

  share(sort?: Offer["sort"]): boolean {
    this.settle();
    return this.codes.share(this.session, sort);
  }

  onScreen(): { shareable: Shareable | undefined; isRun: boolean } {
    const shareable = this.aside ? this.aside.shareable?.() : { story: storyOf(this.run.game.timeline) };
    return { shareable, isRun: !this.aside };
  }

  get isAscii(): boolean {
    return this.output.theme.repertoire !== "unicode";
  }

  watch(recording: Recording, turn: number, onLeave?: (turn: number) => void): boolean {
    this.animator.stop();
    return this.watching.begin(recording, turn, onLeave);
  }

  whenDone<T>(answer: Promise<T>, page: List, goOn: (value: T) => void): void {
    const told = (error: unknown) => (): never => {
      throw error;
    };
    void answer
      .then((value) => (): void => goOn(value), told)
      .then((work) => {
        page.attempt(work);
        this.show();
      });
  }

  private setTitle(turn: number): void {
    this.startup.platform?.setTitle?.(`Hollowdeep: Turn ${turn}`);
  }

  backToRun(): void {
    this.watching.end();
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
    this.profile.store.refresh();
    const host = menuHostOf(this);
    const front = frontPage(this.session, host);
    this.session.open(front);
    if (page) front.open(puzzlesPage(host, this.session.keys));
    return front;
  }

  offersLessons(): boolean {
    return !this.aside && this.profile.isNewcomer && this.view().turn === 0 && !this.view().wizard;
  }

  playLesson(): void {
    const lesson = lessons().find((each) => !isSolved(this.profile.profile, each));
    if (lesson) this.playPuzzle(lesson);
    else this.openMenu("puzzles");
  }

  noteSolved(puzzle: string, turns: number): void {
    this.profile.noteSolved(puzzle, turns);
  }

  forgetTips(): void {
    this.profile.forgetTips();
    for (const session of [this.session, this.runSession]) session?.log.forgetTips();
  }

  /** Asks only if turns would be lost. Asked twice running, it goes. */
  quit(): void {
    if (this.staysOpen) {
      this.openMenu();
      return;
    }
    const wasAsking = this.isAskingToQuit;
    this.show();
    const problem = this.slot.store?.problem;
    if (!problem || wasAsking) {
      this.leave();
      return;
    }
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
    const { session, output, profile } = this;
    if (this.hasLeft) return;
    this.startup.platform?.setLight?.(profile.preferences.palette === "light");
    if (this.watching.isOn) {
      this.watching.draw();
      return;
    }
    session.theme = output.theme;
    this.tellNews();
    if (this.slot.store?.owesEnding) this.finish();
    if (!output.renderer.hasRoom) session.autoTravel.interrupt();
    output.show(session, inputs);
    this.setTitle(this.view().turn);
    if (!this.aside) {
      this.save();
      this.digger.begin(this.run.game.hasDigging ? digging(this.run.game) : undefined);
    }
    profile.learnFrom(session.journal);
    profile.store.flush();
    if (this.tellNews()) output.show(session, []);
    this.animator.follow(session, this.review());
    this.forecaster.begin(session.input.forecastAhead());
  }

  /** Closes everything after a fault, and says what became of the run. A report that the storage refuses goes `elsewhere`. */
  crash(error: unknown, system: string, elsewhere?: Storage): string {
    const report = this.aside ? undefined : this.slot.reportCrash(error, system, elsewhere);
    this.close();
    this.profile.store.close();
    return crashText(this.slot, this.aside !== undefined, report);
  }

  /** The run, the profile and the keys are all read afresh, since any may have changed. */
  takeIn(arriving: Import, replacesRun: boolean): void {
    const { profile } = this;
    const next = optionsAfter(this.slot.run?.game.run.options ?? this.startup.options);
    this.slot.close();
    let [title, text] = ["Imported", ""];
    try {
      text = arriving.apply(profile.configured, replacesRun).join("\n");
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      [title, text] = ["Not all imported", error.message];
    }
    profile.reload(arriving.adopted ?? profile.configured);
    this.keyboard.bindings = new Bindings(profile.preferences.keys);
    this.slot.open();
    if (!this.slot.run) this.slot.begin(next);
    this.runSession = undefined;
    this.switchToRun();
    this.output.restyle?.();
    this.openMenu().tell(title, text);
  }

  playPuzzle(puzzle: Puzzle): void {
    this.playAside(puzzleAside(puzzle, this.attempts));
  }

  private openSession(journal: Journal): Session {
    const { output, profile, keyboard, aside } = this;
    return new Session(
      this,
      output.theme,
      profile.preferences,
      profile.informed(journal),
      keyboard,
      output.hear,
      aside,
    );
  }

  private sessionOfRun(): Session {
    if (this.runSession) return this.runSession;
    const { journal, notice } = this.run;
    this.runSession = this.openSession(journal);
    if (notice) this.runSession.say(notice, "warning");
    return this.runSession;
  }

  private switchToRun(): void {
    this.slot.open();
    this.profile.learnFrom(this.session.journal);
    this.keyboard.latch();
    this.aside = undefined;
    this.startup.platform?.forgetCode?.();
    this.session = this.sessionOfRun();
    this.session.log.journal = this.profile.informed(this.session.journal);
    this.session.open();
  }

  /** Saves the turns of the read in hand, before something else takes the screen. */
  private settle(): void {
    this.profile.learnFrom(this.session.journal);
    if (this.aside) return;
    this.tellNews();
    if (this.slot.store?.owesEnding) this.finish();
    else this.save();
  }

  private offerToAbandon(): void {
    const { zone, depth, turn } = this.view();
    this.session.ask({
      text: `A run is in progress (${placeName(zone, depth)}, turn ${turn}). End it and start a new one? Only y does; any other key carries on with it.`,
      yes: "y",
      does: "end it",
      onYes: (): void => this.newRun(this.startup.options),
    });
  }

  private read(inputs: readonly Input[]): void {
    const { output, keyboard, watching } = this;
    const quits = (input: Input): boolean => input.kind === "key" && keyboard.bindings.actionOf(input.name) === "quit";
    const heard = output.renderer.hasRoom || watching.isOn ? inputs : inputs.filter(quits);
    // The session is looked up for each input, since one of them can change the game.
    for (const stroke of keyboard.strokes(heard, this.device.now())) {
      if (this.hasLeft) return;
      if (watching.isOn && quits(stroke.input)) watching.end();
      if (!watching.isOn) this.session.take(stroke, (cell) => output.renderer.pointedAt(cell));
      else if (!stroke.isTooSoon) watching.take(stroke.input);
    }
    this.show(inputs);
  }

  /** Says what has happened to the save and the profile. True if there was anything. */
  private tellNews(): boolean {
    const news = [...this.profile.takeNews(), ...this.slot.takeNews()];
    for (const [text, tone] of news) this.session.say(text, tone);
    return news.length > 0;
  }

  /** A feat is written first, since a saved turn cannot be played again to earn it. */
  private save(): void {
    this.profile.store.flush();
    this.slot.store?.save(this.session.journal);
  }

  /** The run must be on the screen. What it has earned is written first, so that a scored victory never lacks it. */
  private finish(): void {
    if (this.slot.store?.owesEnding) this.card = cardOf(this.view());
    this.profile.store.flush();
    this.slot.store?.finish("abandoned", plainScreen(this.output, this.session), this.session.journal);
  }

  private close(): void {
    this.digger.stop();
    this.forecaster.stop();
    this.hasLeft = true;
    this.animator.stop();
    this.watching.close();
    this.slot.store?.close();
    this.profile.store.flush();
    this.output.close();
  }

  private leave(): void {
    if (this.hasLeft) return;
    if (this.slot.store?.owesEnding) this.finish();
    this.close();
    exit(this, this.device, this.card);
  }
}
