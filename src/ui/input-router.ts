import type { Command } from "../game/command";
import type { PlayerView } from "../game/view";
import { type Point, same } from "../map/geometry";
import type { Garble, MouseAction } from "../terminal/input";
import { NAMED_KEYS } from "../terminal/sequences";
import { Question } from "./dialogs/question";
import { HasteGuard } from "./haste-guard";
import { type Action, INTERRUPT_KEY, keyLabelled } from "./input/bindings";
import type { TimedInput } from "./input/keyboard";
import { ALT_NOTE, type Keypress, runDirectionOf, slipOf } from "./input/keypress";
import type { Controls, Mode } from "./mode";
import type { Overlay, Pointed } from "./picture";
import { Cursor } from "./screens/aim/cursor";
import type { AutoTravel } from "./screens/play/auto-travel";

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

const WHEEL_AND_RIGHT_CLICK = {
  wheelUp: ["up", undefined],
  wheelDown: ["down", undefined],
  rightClick: ["escape", "cancel"],
} as const;

/** Hands each key and click to the mode that is open, or keeps it back if it cannot have been meant. */
export class InputRouter {
  private mode: Mode;
  private readonly guard = new HasteGuard((text) => this.controls.say(text, "warning"));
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
    private readonly controls: Controls,
    private readonly playing: Mode,
    private readonly autoTravel: AutoTravel,
    private readonly quit: () => void,
  ) {
    this.mode = playing;
  }

  /** A question is kept back for a moment, so that whatever was typed before it could be seen is read first. */
  get isAboutToAsk(): boolean {
    return this.mode === this.undrawn;
  }

  get isInMenu(): boolean {
    return this.mode.isMenu === true;
  }

  /** Lets a question be drawn, and from then on answered. */
  reveal(): void {
    this.undrawn = undefined;
  }

  take({ input, isFirst, held, piled, isTooSoon }: TimedInput, pointedAt: (cell: Point) => Pointed): void {
    if (isFirst) this.unseen = [];
    if (isTooSoon) {
      this.slip = "That key seems still held: let go for a second.";
      return;
    }
    if (input.kind === "paste") {
      if (this.mode.type) this.mode.type(input.text);
      else this.controls.say("Pasted text is ignored.");
      return;
    }
    if (this.mode.type && input.kind === "key" && ([...input.name].length === 1 || input.name === "space")) {
      this.mode.type(input.name === "space" ? " " : input.name);
      return;
    }
    const garble = input.kind === "key" ? input.garble : undefined;
    const hasty = held || piled || this.unseen.length > 0 || garble !== undefined;
    const isPress = input.kind === "key" || input.action === "click";
    if (isPress && isFirst && !held) this.guard.release();
    this.isHasty = hasty;
    if (input.kind === "key")
      this.press({ name: input.name, action: this.controls.keys.actionOf(input.name), held, hasty }, garble);
    else if (input.action === "click") this.click(pointedAt(input));
    else this.point(pointedAt(input), input.action);
    this.isHasty = false;
  }

  open(mode: Mode): void {
    this.mode = mode;
    if (mode.asks) this.undrawn = mode;
  }

  /** Whether the input in hand may give this command, or begin a trip. */
  allows(command?: Command): boolean {
    if (command?.type === "use" && this.unseen.some(({ type }) => type === "use"))
      this.guard.hold("you have only just used something");
    if (!this.isHasty || !this.guard.stops(this.view, command)) return true;
    if (command) this.unseen.push(command);
    return false;
  }

  notePlayed(command: Command, before: PlayerView): void {
    this.unseen.push(command);
    this.guard.notice(before, this.view, this.autoTravel.isUnderWay);
  }

  overlay(): Overlay {
    const overlay = this.isAboutToAsk ? (this.mode.showMeanwhile?.() ?? { hints: [] }) : this.mode.show();
    if (!this.slip) return overlay;
    if (this.mode === this.playing) return { ...overlay, prompt: [[[this.slip, "notice"]]] };
    return { ...overlay, hints: [["", this.slip], ...overlay.hints] };
  }

  private get view(): PlayerView {
    return this.controls.view;
  }

  /** A panel that was opened to be looked at, and not a choice that must be made, an ending or the menu. */
  private get isDismissible(): boolean {
    const { asks, isMenu } = this.mode;
    return !asks && !isMenu && !this.mode.show().panel?.isEpitaph;
  }

  private press(key: Keypress, garble: Garble | undefined): void {
    if (garble === "late" && this.escaped) this.mode = this.escaped;
    const { mode, view } = this;
    this.escaped = key.action === "cancel" ? mode : undefined;
    this.slip = undefined;
    if (garble === "alt" && !(key.action && AFTER_ESCAPE.includes(key.action))) {
      this.slip = ALT_NOTE;
    } else if (key.action === "quit") {
      // A question is answered no first, so that only Ctrl-C twice running quits without saving.
      if (mode instanceof Question && key.name !== INTERRUPT_KEY) mode.press({ ...key, held: false });
      this.autoTravel.interrupt();
      this.quit();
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
      this.slip = undefined;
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
    else if (at.isOutside && this.isDismissible) this.pressHint("Esc");
    else if (!this.isAboutToAsk) mode.point?.(at, true);
    this.slip = undefined;
    const hasMoved = at.tile && !same(view.player.position, this.view.player.position);
    if (this.mode !== mode || hasMoved || this.autoTravel.isUnderWay) this.controls.latch();
  }

  /** An entry of the bottom row does what its key does. A word such as "direction" names no key, and does nothing. */
  private pressHint(label: string): void {
    const name = keyLabelled(label);
    if ([...name].length !== 1 && !NAMED_KEYS.includes(name) && !name.startsWith("ctrl-")) return;
    this.press({ name, action: this.controls.keys.actionOf(name), held: false, hasty: this.isHasty }, undefined);
  }

  private halt(): void {
    this.autoTravel.interrupt();
    this.controls.say("You stop: a key was pressed.");
  }
}
