import type { Deed, Effect } from "../content/effects";
import type { Reaction } from "../content/powers";
import type { Point } from "../map/geometry";
import type { Cause, Creature, Thing } from "./components";
import type { GameEvent } from "./events";

/** Who does a deed, from where, and at what. */
export interface Doing {
  readonly cause: Cause;
  readonly origin: Point;
  readonly target: Point;
  readonly actor?: Creature;
  readonly attack?: string;
  /** It is left out of the area. */
  readonly spared?: Creature;
}

/** What rows can answer: the events that the player may see, and some that would be no news. */
export type Happening = GameEvent | { readonly type: "turnEnded" | "fed" | "splashed"; readonly cause?: string };

/** Something that has to follow. A system queues it, and need not know the system that carries it out. */
export type Consequence =
  | { readonly of: "event"; readonly event: Happening; readonly subject: Creature }
  | { readonly of: "reaction"; readonly reaction: Reaction; readonly subject: Creature; readonly owner: Creature }
  | { readonly of: "deed"; readonly deed: Deed; readonly doing: Doing; readonly tiles?: readonly Point[] }
  | { readonly of: "effects"; readonly effects: readonly Effect[]; readonly doing: Doing; readonly victim: Creature }
  | { readonly of: "footing"; readonly thing: Thing };

/** In one command. Only reactions can set each other off without end, so those past this many are dropped. */
export const MOST_REACTIONS = 200;

/**
 * Consequences are drained depth-first: what one sets off comes before the next, and all of them before the system
 * that queued them goes on. Who dies first, and so which ids are given out, depends on that order.
 */
export class ConsequenceQueue {
  private readonly waiting: Consequence[] = [];
  private reactionsLeft = MOST_REACTIONS;
  private resolve: ((consequence: Consequence) => void) | undefined;

  /** Until this is called, consequences only wait. */
  drainWith(resolve: (consequence: Consequence) => void): void {
    this.resolve = resolve;
    this.drainTo(0);
  }

  add(...consequences: Consequence[]): void {
    if (consequences.length === 0) return;
    const earlier = this.waiting.length;
    for (const consequence of consequences.reverse()) this.waiting.push(consequence);
    this.drainTo(earlier);
  }

  private drainTo(length: number): void {
    while (this.resolve && this.waiting.length > length) {
      const next = this.waiting.pop();
      if (next && (next.of !== "reaction" || this.reactionsLeft-- > 0)) this.resolve(next);
    }
  }
}
