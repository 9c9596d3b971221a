import type { Game } from "../game/game";
import type { Clock } from "../terminal/device";

/** How long the work runs between two chances to read a key. */
const SLICE_MS = 1;

/** Does, while the player thinks, what a later key would otherwise wait for. The work changes nothing. */
export class IdleWorker {
  private cancel: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    /** The quiet that it waits for before it begins. */
    private readonly pauseMs: number,
  ) {}

  /** In place of any work in hand. */
  begin(work: Iterator<void> | undefined): void {
    this.stop();
    if (work) this.carryOn(work, this.pauseMs);
  }

  stop(): void {
    this.cancel?.();
  }

  private carryOn(work: Iterator<void>, ms: number): void {
    this.cancel = this.clock.after(ms, () => {
      const end = this.clock.now() + SLICE_MS;
      do if (work.next().done) return;
      while (this.clock.now() < end);
      this.carryOn(work, 0);
    });
  }
}

/** The dungeons are dug while the player reads the doorstep, so that the first step down need not. */
export function* digging(game: Game): Generator<void> {
  while (game.hasDigging) yield game.digAhead();
}
