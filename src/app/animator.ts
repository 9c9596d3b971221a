import type { Clock } from "../terminal/device";
import type { Review } from "../ui/host";
import type { Session } from "../ui/session";

/** Too short to notice, and long enough to read what was typed before a question came up. */
const QUESTION_MS = 30;
/** A trip is shown as it goes, a few steps to a frame. Without animation it only pauses to listen for keys. */
const PACES = { animated: { steps: 2, ms: 12 }, instant: { steps: 100, ms: 0 } };
/** How long the search for a way out runs between two chances to read a key or draw a frame. */
const SLICE_MS = 8;

/**
 * Moves a trip on, plays motion, brings up a question and searches for a death's way out. It also ends the wait of a key
 * that may be held. It keeps no other timer.
 */
export class Animator {
  private cancel: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly isOn: () => boolean,
    private readonly show: () => void,
    /** Draws a frame of motion, which is not saved. */
    private readonly animate: () => void,
    /** Tells the keyboard that nothing more has come. */
    private readonly readNothing: () => void,
  ) {}

  /** After each frame. */
  follow(session: Session, review?: Review): void {
    const { steps, ms } = this.isOn() ? PACES.animated : PACES.instant;
    this.stop();
    // After a slow frame either wait may be over while input lies unread, so reading gets one more turn first.
    if (session.input.waitMs !== undefined) {
      this.wait(session.input.waitMs, () => this.wait(1, this.readNothing));
    } else if (session.input.isAboutToAsk) {
      this.wait(QUESTION_MS, () => this.after(1, () => session.input.reveal()));
    } else if (session.autoTravel.isUnderWay) {
      this.after(ms, () => {
        for (let step = 0; step < steps; step++) session.autoTravel.advance();
      });
    } else if (review?.isSearching) {
      this.wait(1, () => this.search(session, review));
    } else if (session.motion?.waitMs !== undefined) {
      this.wait(session.motion.waitMs, () => {
        this.animate();
        this.follow(session);
      });
    }
  }

  stop(): void {
    this.cancel?.();
  }

  private search(session: Session, review: Review): void {
    const end = this.clock.now() + SLICE_MS;
    while (review.isSearching && this.clock.now() < end) review.advance();
    if (review.isSearching) {
      if (session.motion?.waitMs !== undefined) this.animate();
      this.follow(session, review);
    } else this.show();
  }

  private after(ms: number, work: () => void): void {
    this.wait(ms, () => {
      work();
      this.show();
    });
  }

  private wait(ms: number, work: () => void): void {
    this.cancel = this.clock.after(ms, work);
  }
}
