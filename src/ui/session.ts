import type { Goal } from "../auto/trip";
import type { Command } from "../game/command";
import type { PlayerView } from "../game/view";
import type { Point } from "../map/geometry";
import type { Journal, Tone } from "../save/run/journal";
import type { GameEvent } from "../systems/events";
import type { Input } from "../terminal/input";
import { AutoTravel } from "./auto-travel";
import type { Theme } from "./draw/theme";
import type { Host } from "./host";
import { type Bindings, INTERRUPT_KEY } from "./input/bindings";
import type { Keyboard } from "./input/keypress";
import { reasonToAsk } from "./input/safety";
import { Log } from "./messages/log";
import { teach } from "./messages/tips";
import { flashesOf, OPENING, tell } from "./messages/turn-log";
import { Ending } from "./modes/ending";
import type { Controls, Mode } from "./modes/mode";
import { Playing } from "./modes/playing";
import { type Asking, Question } from "./modes/question";
import { answerRefusal } from "./modes/refusals";
import type { Moment, Picture } from "./overlay";
import type { Preferences } from "./preferences";
import type { Pointed } from "./renderer";

const TURNS_KEPT = 12;

type MouseAction = Extract<Input, { kind: "mouse" }>["action"];
const WHEEL_AND_RIGHT_CLICK = {
  wheelUp: ["up", undefined],
  wheelDown: ["down", undefined],
  rightClick: ["escape", "cancel"],
} as const;

/** One run on the screen: keys in, commands to the host, and a picture out. */
export class Session implements Controls {
  readonly keys: Bindings;
  readonly log: Log;
  readonly autoTravel: AutoTravel;
  /** The tiles struck by the last command, until the animation ends. */
  flashes: readonly Point[] = [];
  private readonly playing: Playing;
  private mode: Mode;
  private readonly lastTurns: Moment[] = [];
  private lastKey = "";

  constructor(
    private readonly host: Host,
    public theme: Theme,
    private readonly preferences: Preferences,
    journal: Journal,
    private readonly keyboard: Keyboard,
    listener?: (message: string) => void,
  ) {
    this.keys = keyboard.bindings;
    this.log = new Log(journal, listener);
    this.autoTravel = new AutoTravel(this);
    this.playing = new Playing(this, this.autoTravel);
    this.mode = this.playing;
    if (journal.messages.length === 0) this.say(OPENING);
    this.afterTurn([], undefined);
  }

  get view(): PlayerView {
    return this.host.view();
  }

  get journal(): Journal {
    return this.log.journal;
  }

  /** `queued` is for a key that arrived along with an earlier one. */
  press(name: string, now: number, queued: boolean): void {
    const key = this.keyboard.read(name, now, queued);
    if (!key) return;
    const wasLastKey = name === this.lastKey;
    this.lastKey = name;
    this.flashes = [];
    if (key.action === "quit") {
      // A question is answered no first, so that only Ctrl-C twice running quits without saving.
      if (this.mode instanceof Question && name !== INTERRUPT_KEY) this.mode.press({ ...key, hasty: false });
      this.autoTravel.interrupt();
      this.host.quit();
    } else if (!this.autoTravel.isUnderWay) this.mode.press(key);
    // The key that began a trip does not end it by still being down.
    else if (!(wasLastKey && key.hasty)) this.halt();
  }

  point(at: Pointed, action: MouseAction): void {
    if (this.autoTravel.isUnderWay) {
      if (action !== "move") this.halt();
    } else if (action === "move" || action === "click") {
      this.mode.point?.(at, action === "click");
    } else if (this.mode !== this.playing) {
      const [name, meaning] = WHEEL_AND_RIGHT_CLICK[action];
      this.mode.press({ name, action: meaning, hasty: false });
    }
  }

  /** With `bare`, the play screen alone, without any menu or ending over it. */
  picture(bare: boolean = false): Picture {
    const overlay = bare ? { hints: [] } : this.mode.show();
    return {
      view: this.view,
      messages: this.journal.messages,
      overlay,
      flashes: bare ? [] : this.flashes,
      flag: this.host.flag(),
    };
  }

  say(text: string, tone: Tone = "plain"): void {
    this.log.say(text, tone, this.view.turn);
  }

  open(mode?: Mode): void {
    this.mode = mode ?? (this.view.outcome ? new Ending(this, this.host, this.lastTurns) : this.playing);
  }

  ask(asking: Asking): void {
    this.open(new Question(this, asking));
  }

  latch(): void {
    this.keyboard.latch();
  }

  travel(goal: Goal): void {
    this.autoTravel.begin(goal);
  }

  attempt(command: Command): void {
    const text = reasonToAsk(this.view, command);
    if (!text) {
      this.perform(command);
      return;
    }
    // `y` is also a move, and must not answer the question that it raised. Nor may it change floor.
    const yes = this.lastKey === "y" || command.type === "interact" ? ["enter"] : ["enter", "y"];
    if (this.lastKey === "enter") this.latch();
    this.ask({ text, yes, does: "do it", deliberate: true, onYes: () => this.perform(command) });
  }

  perform(command: Command): void {
    const before = this.view;
    const result = this.host.step(command);
    if (!result.ok) {
      this.autoTravel.interrupt();
      answerRefusal(this, command, result.refusal);
      return;
    }
    if (this.lastKey === "enter") this.latch();
    this.playing.notice(before, this.view);
    this.afterTurn(result.events, before);
    if (result.events.some((event) => event.type === "arrived") && !this.view.outcome) this.autoTravel.arrived();
  }

  private afterTurn(events: readonly GameEvent[], before: PlayerView | undefined): void {
    const { view, log } = this;
    tell(log, events, before, view);
    if (this.preferences.hints && !view.outcome) teach(log, view, this.keys);
    if (this.preferences.animation) this.flashes = flashesOf(events);
    this.lastTurns.push({ view, messages: log.journal.messages });
    if (this.lastTurns.length > TURNS_KEPT) this.lastTurns.shift();
    if (!view.outcome) return;
    this.autoTravel.interrupt();
    this.latch();
    this.open();
  }

  private halt(): void {
    this.autoTravel.interrupt();
    this.say("You stop: a key was pressed.");
  }
}
