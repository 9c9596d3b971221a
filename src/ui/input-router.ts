import { dequal } from "dequal";
import type { Command } from "../game/command";
import type { PlayerView } from "../game/view";
import { DIRECTIONS, type Point, same } from "../map/geometry";
import type { Garble, MouseAction } from "../terminal/input";
import { Question } from "./dialogs/question";
import { Reading } from "./dialogs/reading";
import { HasteGuard } from "./haste-guard";
import { type Action, INTERRUPT_KEY } from "./input/bindings";
import type { Keyboard, TimedInput } from "./input/keyboard";
import { ALT_NOTE, type Keypress, runDirectionOf, slipOf } from "./input/keypress";
import type { Controls, Mode } from "./mode";
import type { Buttons, Overlay, Pointed } from "./picture";
import { tileOf } from "./screens/aim/clicks";
import { Cursor } from "./screens/aim/cursor";
import { Looking } from "./screens/aim/looking";
import type { AutoTravel } from "./screens/play/auto-travel";
import { MoreButtons } from "./screens/play/more";
import { buttonsOf, MORE, playButtons } from "./touch/buttons";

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

/** These are tapped in runs, and are answered at once unless they would do harm. Others wait to see if they are held. */
const TAPPED: readonly Action[] = [...DIRECTIONS, "wait", "strike", "nextTarget", "previousTarget"];

const WHEEL_AND_RIGHT_CLICK = {
  wheelUp: ["up", undefined],
  wheelDown: ["down", undefined],
  rightClick: ["escape", "cancel"],
} as const;

/** Hands each key and click to the mode that is open, or keeps it back if it cannot have been meant. */
export class InputRouter {
  /** The player has asked for letters in place of pictures, for now. */
  showsWholeFloor = false;
  private mode: Mode;
  private readonly guard = new HasteGuard((text) => this.controls.say(text, "warning"));
  /** The input in hand. */
  private inHand: (TimedInput & { readonly hasty: boolean }) | undefined;
  /** The commands that the read in hand has given or been stopped from giving: the screen has yet to show it. */
  private unseen: Command[] = [];
  /** A question that has been raised and has yet to be drawn. */
  private undrawn: Mode | undefined;
  /** The mode that the last key closed, if that was Esc. */
  private escaped: Mode | undefined;
  /** What the last tap pointed at, until anything else is pressed. */
  private tapped: Pointed | undefined;
  /** Why the last key did nothing. */
  private slip: string | undefined;

  constructor(
    private readonly controls: Controls,
    private readonly keyboard: Keyboard,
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

  /** While a key waits to show whether it is held: how long until the keyboard must be read again. */
  get waitMs(): number | undefined {
    return this.keyboard.waitMs;
  }

  get isInPlay(): boolean {
    return this.mode === this.playing && !this.autoTravel.isUnderWay;
  }

  forecastAhead(): Iterator<void> | undefined {
    return this.mode.forecastAhead?.();
  }

  /** Lets a question be drawn, and from then on answered. */
  reveal(): void {
    this.undrawn = undefined;
  }

  take(timed: TimedInput, pointedAt: (cell: Point) => Pointed): void {
    const { input, isFirst, held, mayBeHeld, doubled, piled, driftedFrom, isTooSoon } = timed;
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
    const { mode } = this;
    const garble = input.kind === "key" ? input.garble : undefined;
    const action = input.kind === "key" ? this.controls.keys.actionOf(input.name) : undefined;
    if (mayBeHeld && action && !TAPPED.includes(action) && !this.isAboutToAsk) {
      this.keyboard.postpone(timed);
      return;
    }
    if (driftedFrom && input.kind === "mouse" && input.action === "click") {
      // The second half of a double click, though the hand moved.
      if (mode.asks || dequal(pointedAt(driftedFrom), pointedAt(input))) {
        this.controls.latch();
        return;
      }
    }
    const hasty = held || piled || this.unseen.length > 0 || garble !== undefined;
    const isPress = input.kind === "key" || input.action === "click";
    if (isPress && isFirst && !held && !mayBeHeld) this.guard.release();
    this.inHand = { ...timed, hasty };
    if (input.kind === "key") this.press({ name: input.name, action, held, doubled, hasty }, garble);
    else if (input.action === "click") this.click(pointedAt(input));
    else this.point(pointedAt(input), input.action);
    this.inHand = undefined;
    // A postponed key is taken again, and must find the mode that it was pressed in.
    if (input.kind === "key" && this.waitMs !== undefined) this.mode = mode;
  }

  open(mode: Mode): void {
    this.mode = mode;
    if (mode.asks) this.undrawn = mode;
  }

  /** Whether the input in hand may give this command, or begin a trip. */
  allows(command?: Command): boolean {
    const { inHand } = this;
    if (!command && inHand?.doubled && this.autoTravel.hasWarned) return false;
    if (inHand?.mayBeHeld && !inHand.hasty && (command?.type === "use" || this.guard.wouldStop(this.view, command))) {
      this.keyboard.postpone(inHand);
      return false;
    }
    if (command?.type === "use" && this.unseen.some(({ type }) => type === "use"))
      this.guard.hold("you have only just used something");
    if (!inHand?.hasty || !this.guard.stops(this.view, command)) return true;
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

  buttons(overlay: Overlay): Buttons {
    const { keys, view, journal } = this.controls;
    return this.isInPlay ? playButtons(overlay.hints, keys, view, journal.messages) : buttonsOf(overlay, keys);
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
    [this.slip, this.tapped] = [undefined, undefined];
    if (garble === "alt" && !(key.action && AFTER_ESCAPE.includes(key.action))) {
      this.slip = ALT_NOTE;
    } else if (key.action === "quit") {
      if (mode instanceof Question && key.doubled) return;
      // A question is answered no first, so that only a second, deliberate Ctrl-C quits without saving.
      if (mode instanceof Question && key.name !== INTERRUPT_KEY) mode.press(key);
      this.autoTravel.interrupt();
      this.quit();
    } else if (key.action === "wholeFloor" && !mode.show().panel) {
      if (!key.held) this.showsWholeFloor = !this.showsWholeFloor;
    } else if (this.autoTravel.isUnderWay) {
      // The key that began a trip does not end it by still being down.
      if (!key.held) this.halt();
    } else if (!this.isAboutToAsk || key.action === "cancel") {
      mode.press(key);
      // An Enter that closes something must not go on to take the stairs.
      if (key.action === "interact" && mode !== this.playing && this.mode === this.playing) this.controls.latch();
      if (view === this.view && this.wasLostOn(mode, key)) this.slip = slipOf(key);
    }
  }

  /** Whether a key that took no turn also failed to do anything else that it could have been meant for. */
  private wasLostOn(mode: Mode, key: Keypress): boolean {
    if (this.mode !== mode) return this.mode === this.playing && !(mode.isMenu && key.action === "menu");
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
      this.mode.press({ name, action: meaning, held: false, doubled: false, hasty: false });
    }
  }

  /** A click that changes what lies under the pointer is latched, so that a double click does one thing. */
  private click(at: Pointed): void {
    const { mode, view } = this;
    if (this.autoTravel.isUnderWay) this.halt();
    else if (at.isWholeFloorSwitch) this.showsWholeFloor = !this.showsWholeFloor;
    else if (at.key) this.pressButton(at.key);
    else if (at.hint !== undefined) this.pressHint(this.overlay().hints[at.hint]?.[0] ?? "");
    else if (at.isOutside && this.isDismissible) this.pressHint("Esc");
    else if (!this.isAboutToAsk && this.controls.theme.look.touch) this.tap(at);
    else if (!this.isAboutToAsk) mode.point?.(at, true);
    this.slip = undefined;
    const hasMoved = at.tile && !same(view.player.position, this.view.player.position);
    if (this.mode !== mode || hasMoved || this.autoTravel.isUnderWay) this.controls.latch();
  }

  /** An entry of the bottom row does what its key does. */
  private pressHint(label: string): void {
    const name = this.controls.keys.pressedBy(label);
    if (name) this.pressButton(name);
  }

  private pressButton(name: string): void {
    const [action, hasty] = [this.controls.keys.actionOf(name), this.inHand?.hasty === true];
    if (name === MORE) this.open(new MoreButtons(this.controls, this.playing));
    else this.press({ name, action, held: false, doubled: false, hasty }, undefined);
  }

  /** A finger cannot hover, so a tap only points at a thing, unless its forecast is on the screen already. */
  private tap(at: Pointed): void {
    if (this.mode === this.playing && tileOf(this.view, at)) {
      this.open(new Looking(this.controls, false));
      this.mode.point?.(at, false);
      return;
    }
    const { cursor, panel } = this.mode.show();
    if (at.isCutDetail && panel?.detail) {
      this.open(new Reading(this.controls, { title: "", lines: panel.detail }, 0, this.mode));
      return;
    }
    const isShown = panel
      ? panel.selected === at.line || panel.screen === "front" || panel.screen === "notice"
      : cursor
        ? at.tile !== undefined && same(at.tile, cursor)
        : at.slot !== undefined || dequal(at, this.tapped);
    this.tapped = at;
    this.mode.point?.(at, isShown);
  }

  private halt(): void {
    this.autoTravel.interrupt();
    this.controls.say(this.controls.theme.look.touch ? "You stop." : "You stop: a key was pressed.");
  }
}
