import type { Goal } from "../auto/trip";
import type { Command } from "../game/command";
import type { PlayerView } from "../game/view";
import { type Point, same } from "../map/geometry";
import type { Journal, Tone } from "../save/run/journal";
import type { GameEvent } from "../systems/events";
import { TRUE_COLOUR } from "../terminal/colour";
import type { Garble, MouseAction } from "../terminal/input";
import { NAMED_KEYS } from "../terminal/sequences";
import { AutoTravel } from "./auto-travel";
import type { Theme } from "./draw/theme";
import type { Host } from "./host";
import { type Action, type Bindings, INTERRUPT_KEY, keyLabelled } from "./input/bindings";
import type { Keyboard, Stroke } from "./input/keyboard";
import { type Keypress, runDirectionOf } from "./input/keypress";
import { Restraint } from "./input/restraint";
import { reasonToAsk } from "./input/safety";
import { ALT_NOTE, slipOf } from "./input/slips";
import { Log } from "./messages/log";
import { teach } from "./messages/tips";
import { OPENING, tell } from "./messages/turn-log";
import { Cursor } from "./modes/cursor";
import { Ending } from "./modes/ending";
import type { Controls, Mode } from "./modes/mode";
import { Playing } from "./modes/playing";
import { type Asking, Question } from "./modes/question";
import { answerRefusal } from "./modes/refusals";
import { Motion } from "./motion/motion";
import type { Moment, Overlay, Picture } from "./overlay";
import type { Preferences } from "./preferences";
import type { Pointed } from "./renderer";

const TURNS_KEPT = 12;

/** What a key may still do when it comes with an Esc: scripts and multiplexers send the two at once. */
const AFTER_ESCAPE: readonly Action[] = [
  "cancel",
  "quit",
  "help",
  "inventory",
  "look",
  "atlas",
  "history",
  "status",
  "listThreats",
  "listExits",
  "listItems",
  "surroundings",
];

const REPEATABLE: readonly Command["type"][] = ["move", "wait", "shove"];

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
  /** What shows the last command, until a key cuts it short. */
  motion: Motion | undefined;
  private readonly playing: Playing;
  private mode: Mode;
  private readonly lastTurns: Moment[] = [];
  private readonly restraint = new Restraint((text) => this.say(text, "warning"));
  /** Of the input in hand. */
  private isHasty = false;
  /** The commands that the read in hand has given or been stopped from giving: the screen has yet to show it. */
  private unseen: Command[] = [];
  /** A question that has been raised and has yet to be drawn. */
  private undrawn: Mode | undefined;
  /** The mode that the last key closed, if that was Esc. */
  private escaped: Mode | undefined;
  /** Why the last key did nothing. */
  private slip: string | undefined;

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

  /** A question is kept back for a moment, so that whatever was typed before it could be seen is read first. */
  get isAboutToAsk(): boolean {
    return this.mode === this.undrawn;
  }

  /** Lets a question be drawn, and from then on answered. */
  reveal(): void {
    this.undrawn = undefined;
  }

  take({ input, isFirst, held, piled, isTooSoon }: Stroke, pointedAt: (cell: Point) => Pointed): void {
    if (isFirst) this.unseen = [];
    if (isTooSoon) {
      this.slip = "That key seems still held: let go for a second.";
      return;
    }
    if (input.kind === "paste") {
      this.say("Pasted text is ignored.");
      return;
    }
    const garble = input.kind === "key" ? input.garble : undefined;
    const hasty = held || piled || this.unseen.length > 0 || garble !== undefined;
    const isPress = input.kind === "key" || input.action === "click";
    if (isPress && isFirst && !held) this.restraint.release();
    this.isHasty = hasty;
    if (input.kind === "key")
      this.press({ name: input.name, action: this.keys.actionOf(input.name), held, hasty }, garble);
    else if (input.action === "click") this.click(pointedAt(input));
    else this.point(pointedAt(input), input.action);
    this.isHasty = false;
  }

  /** With `bare`, the play screen alone, without any menu or ending over it. */
  picture(bare: boolean = false): Picture {
    const overlay = bare ? { hints: [] } : this.overlay();
    return {
      view: this.view,
      messages: this.journal.messages,
      overlay,
      flag: this.host.flag(),
    };
  }

  say(text: string, tone: Tone = "plain"): void {
    this.log.say(text, tone, this.view.turn);
  }

  open(mode?: Mode): void {
    this.mode = mode ?? (this.view.outcome ? new Ending(this, this.host, this.lastTurns) : this.playing);
    if (mode?.asks) this.undrawn = mode;
  }

  ask(asking: Asking): void {
    this.open(new Question(this, asking));
  }

  latch(): void {
    this.keyboard.latch();
  }

  travel(goal: Goal, wary?: boolean): void {
    if (!(this.isHasty && this.restraint.stops(this.view))) this.autoTravel.begin(goal, wary);
  }

  attempt(command: Command): void {
    if (command.type === "use" && this.unseen.some(({ type }) => type === "use"))
      this.restraint.hold("you have only just used something");
    if (this.isHasty && this.restraint.stops(this.view, command)) {
      this.unseen.push(command);
      return;
    }
    const doubt = reasonToAsk(this.view, command);
    if (!doubt) {
      this.perform(command);
      return;
    }
    if (!REPEATABLE.includes(command.type)) this.latch();
    this.ask({ ...doubt, yes: "enter", does: "do it", onYes: () => this.perform(command) });
  }

  perform(command: Command): void {
    const before = this.view;
    const result = this.host.step(command);
    if (!result.ok) {
      this.autoTravel.interrupt();
      answerRefusal(this, command, result.refusal);
      return;
    }
    this.unseen.push(command);
    // What spends something, or could be undone by a second go, counts once however long its key is down.
    if (!REPEATABLE.includes(command.type)) this.latch();
    this.restraint.notice(before, this.view, this.autoTravel.isUnderWay);
    this.afterTurn(result.events, before);
    if (result.events.some((event) => event.type === "arrived") && !this.view.outcome) this.autoTravel.arrived();
  }

  teach(): void {
    if (this.preferences.hints && !this.view.outcome) teach(this.log, this.view, this.keys);
  }

  private press(key: Keypress, garble: Garble | undefined): void {
    if (garble === "late" && this.escaped) this.mode = this.escaped;
    const { mode, view } = this;
    this.escaped = key.action === "cancel" ? mode : undefined;
    this.motion = undefined;
    this.slip = undefined;
    if (garble === "alt" && !(key.action && AFTER_ESCAPE.includes(key.action))) {
      this.slip = ALT_NOTE;
    } else if (key.action === "quit") {
      // A question is answered no first, so that only Ctrl-C twice running quits without saving.
      if (mode instanceof Question && key.name !== INTERRUPT_KEY) mode.press({ ...key, held: false });
      this.autoTravel.interrupt();
      this.host.quit();
    } else if (this.autoTravel.isUnderWay) {
      // The key that began a trip does not end it by still being down.
      if (!key.held) this.halt();
    } else if (!this.isAboutToAsk || key.action === "cancel") {
      mode.press(key);
      if (view === this.view && this.wasLostOn(mode, key)) this.slip = slipOf(key);
    }
  }

  /** Whether a key that took no turn also failed to do anything else that it could have been meant for. */
  private wasLostOn(mode: Mode, key: Keypress): boolean {
    if (this.mode !== mode) return this.mode === this.playing;
    const runs = runDirectionOf(key) !== undefined;
    return mode === this.playing ? runs && this.view.monsters.length > 0 : !(runs && mode instanceof Cursor);
  }

  private point(at: Pointed, action: Exclude<MouseAction, "click">): void {
    if (this.autoTravel.isUnderWay) {
      if (action !== "move") this.halt();
    } else if (this.isAboutToAsk) {
      return;
    } else if (action === "move") {
      this.mode.point?.(at, false);
    } else if (this.mode !== this.playing) {
      const [name, meaning] = WHEEL_AND_RIGHT_CLICK[action];
      this.mode.press({ name, action: meaning, held: false, hasty: false });
    }
  }

  /** A click that changes what lies under the pointer is latched, so that a double click does one thing. */
  private click(at: Pointed): void {
    const { mode, view } = this;
    if (this.autoTravel.isUnderWay) this.halt();
    else if (at.hint !== undefined) this.pressHint(this.overlay().hints[at.hint]?.[0] ?? "");
    else if (!this.isAboutToAsk) mode.point?.(at, true);
    this.slip = undefined;
    const hasMoved = at.tile && !same(view.player.position, this.view.player.position);
    if (this.mode !== mode || hasMoved || this.autoTravel.isUnderWay) this.latch();
  }

  /** An entry of the bottom row does what its key does. A word such as "direction" names no key, and does nothing. */
  private pressHint(label: string): void {
    const name = keyLabelled(label);
    if ([...name].length !== 1 && !NAMED_KEYS.includes(name) && !name.startsWith("ctrl-")) return;
    this.press({ name, action: this.keys.actionOf(name), held: false, hasty: this.isHasty }, undefined);
  }

  private overlay(): Overlay {
    const overlay = this.isAboutToAsk ? { hints: [] } : this.mode.show();
    if (!this.slip) return overlay;
    if (this.mode === this.playing) return { ...overlay, prompt: [[[this.slip, "notice"]]] };
    return { ...overlay, hints: [["", this.slip], ...overlay.hints] };
  }

  private afterTurn(events: readonly GameEvent[], before: PlayerView | undefined): void {
    const { view, log } = this;
    tell(log, events, before, view);
    if (!this.autoTravel.isUnderWay) this.teach();
    if (this.preferences.animation) this.motion = new Motion(events, view, this.theme.look.colours === TRUE_COLOUR);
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
