import type { Game } from "../game/game";
import type { Clock } from "../terminal/device";

/** How long the digging runs between two chances to read a key. */
const SLICE_MS = 2;

/** Digs the dungeons while the player reads the doorstep, so that the first step down need not. */
export class IdleDigger {
  private cancel: (() => void) | undefined;

  constructor(private readonly clock: Clock) {}

  follow(game: Game): void {
    this.stop();
    if (!game.hasDigging) return;
    this.cancel = this.clock.after(1, () => {
      const end = this.clock.now() + SLICE_MS;
      while (game.hasDigging && this.clock.now() < end) game.digAhead();
      this.follow(game);
    });
  }

  stop(): void {
    this.cancel?.();
  }
}
