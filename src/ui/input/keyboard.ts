import type { Point } from "../../map/geometry";
import { distance } from "../../map/geometry";
import type { Input } from "../../terminal/input";
import type { Bindings } from "./bindings";

/** Keys repeat at least this fast, and fingers tap more slowly. */
const REPEAT_MS = 110;
/** Too soon after the first press to be an answer to what that showed. */
const DOUBLE_MS = 250;
/** Longer than any keyboard waits before a held key begins to repeat. */
const RELEASE_MS = 700;
/** A link that stalls for longer than this has the player's attention. */
const STALL_MS = 3000;
/** One quick repeat may be a finger's stumble. This many in a row are the keyboard's. */
const REPEATS_TO_HOLD = 2;
/** A stall makes one slow gap, and letting go and holding again makes two. This many in a row are taps. */
const TAPS_TO_RELEASE = 3;

/** A key with this many more behind it in one read was not pressed by someone watching the screen. */
const PILE = 2;

/** An input, with what its timing tells. */
export interface TimedInput {
  readonly input: Input;
  /** Of its read: the screen was drawn just before it, and is not drawn again until the read is over. */
  readonly isFirst: boolean;
  readonly held: boolean;
  /** It may be a second tap, or a held key's first repeat. Only what follows can tell: see `postpone`. */
  readonly mayBeHeld: boolean;
  /** It is held, or the second half of a double tap. */
  readonly doubled: boolean;
  readonly piled: boolean;
  /** Of a click one cell from a latched one: where that was. */
  readonly driftedFrom?: Point;
  /** It is latched, and must do nothing, but is being tapped by someone who wants to know why. */
  readonly isTooSoon: boolean;
}

/** A click is timed as a key is, under the name of its cell. */
function nameOf(input: Input): string | undefined {
  if (input.kind === "key") return input.name;
  return input.kind === "mouse" && input.action === "click" ? `click ${input.x},${input.y}` : undefined;
}

/** Tells a key that was meant from one that is only still down. A terminal reports no releases, so it goes by time. */
export class Keyboard {
  private lastName = "";
  private lastTime = Number.NEGATIVE_INFINITY;
  private latched: "fully" | "briefly" | undefined;
  private repeats = 0;
  private taps = 0;
  private isDown = false;
  /** The key has been seen to repeat from one read to the next, and not only within a pile. */
  private wasStreaming = false;
  /** The last key was also the one before it, and may not have been let go in between. */
  private isAgain = false;
  private lastInput: Input | undefined;
  private postponed: TimedInput | undefined;

  constructor(
    public bindings: Bindings,
    /** A tap is never held, so only a double tap is kept back. */
    private readonly isTouch: boolean = false,
  ) {}

  /** While a key is postponed: the quiet after which a read, even of nothing, gives it again. */
  get waitMs(): number | undefined {
    return this.postponed && REPEAT_MS;
  }

  /** The inputs of one read, without those that are latched. Each is judged only once the last has been acted on. */
  *strokes(inputs: readonly Input[], now: number): Generator<TimedInput> {
    if (now - this.lastTime >= REPEAT_MS) yield* this.takePostponed();
    const names = inputs.map(nameOf);
    let behind = names.filter(Boolean).length;
    let isFirst = true;
    for (const [index, input] of inputs.entries()) {
      const name = names[index];
      if (this.postponed && name !== this.lastName && !(input.kind === "mouse" && input.action === "move")) {
        yield* this.takePostponed();
        isFirst = false;
      }
      if (name) behind--;
      const [since, driftedFrom] = [now - this.lastTime, this.driftOf(input, now)];
      const state = name && this.judge(name, now, names[index + 1] === name);
      if (name) this.lastInput = input;
      if (name && this.postponed) {
        // One quick repeat may be a stumble after a tap, which must lose only itself.
        if (!this.isDown) continue;
        this.postponed = undefined;
      }
      const isTooSoon = state === "latched";
      // The press and its first repeat are the two slow gaps that a held key has.
      if (isTooSoon && (this.taps < TAPS_TO_RELEASE || input.kind !== "key")) continue;
      const held = state === "held";
      const mayBeHeld = state === "pressed" && input.kind === "key" && this.isAgain;
      const doubled = held || (mayBeHeld && this.taps === 2 && since < DOUBLE_MS);
      yield { input, isFirst, held, mayBeHeld, doubled, piled: behind >= PILE, driftedFrom, isTooSoon };
      isFirst = false;
    }
  }

  /** Keeps back a key that may be held. It is dropped if repeats follow, and otherwise given again as a tap. */
  postpone(key: TimedInput): void {
    this.postponed = { ...key, isFirst: true, mayBeHeld: false };
  }

  private releaseOf(name: string): number {
    return this.isTouch && name.startsWith("click ") ? DOUBLE_MS : RELEASE_MS;
  }

  private takePostponed(): TimedInput[] {
    const { postponed } = this;
    this.postponed = undefined;
    return postponed ? [postponed] : [];
  }

  private driftOf(input: Input, now: number): Point | undefined {
    const last = this.lastInput;
    if (input.kind !== "mouse" || last?.kind !== "mouse" || !this.latched) return undefined;
    return now - this.lastTime < this.releaseOf(this.lastName) && distance(input, last) === 1 ? last : undefined;
  }

  /** `isPiled` is for a key that the same read holds again, as it does when a link has stalled under a held key. */
  private judge(name: string, now: number, isPiled: boolean): "pressed" | "held" | "latched" {
    const gap = name === this.lastName ? now - this.lastTime : Number.POSITIVE_INFINITY;
    [this.lastName, this.lastTime] = [name, now];
    if (gap >= (isPiled && this.wasStreaming ? STALL_MS : this.releaseOf(name))) {
      [this.latched, this.isDown, this.wasStreaming, this.taps] = [undefined, false, false, 0];
    }
    if (this.latched === "briefly" && gap >= DOUBLE_MS && !this.isDown && !name.startsWith("click "))
      this.latched = undefined;
    this.isAgain = gap < RELEASE_MS;
    const isQuick = gap < REPEAT_MS;
    this.repeats = isQuick ? this.repeats + 1 : 0;
    this.taps = isQuick ? 0 : this.taps + 1;
    this.isDown = this.repeats >= REPEATS_TO_HOLD || (this.isDown && this.taps < TAPS_TO_RELEASE);
    this.wasStreaming ||= this.isDown && gap > 0;
    return this.latched ? "latched" : isQuick || this.isDown ? "held" : "pressed";
  }

  /** Ignores the last key until another is pressed, or it has been let go. `briefly` lets a second, unhurried tap through. */
  latch(how: "fully" | "briefly" = "fully"): void {
    this.latched = how;
  }
}
