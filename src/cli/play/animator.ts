import type { Session } from "../../ui/session";

/** Too short to notice, and long enough to read what was typed before a question came up. */
const QUESTION_MS = 30;
/** A trip is shown as it goes, a few steps to a frame. Without animation it only pauses to listen for keys. */
const PACES = { animated: { steps: 2, ms: 12 }, instant: { steps: 100, ms: 0 } };

/** Moves a trip on, plays motion and brings up a question. It keeps no other timer, and a key never waits for it. */
export class Animator {
  private timer: Timer | undefined;

  constructor(
    private readonly isOn: boolean,
    private readonly show: () => void,
    /** Draws a frame of motion, which is not saved. */
    private readonly animate: () => void,
  ) {}

  /** After each frame. */
  follow(session: Session): void {
    const { steps, ms } = this.isOn ? PACES.animated : PACES.instant;
    clearTimeout(this.timer);
    if (session.input.isAboutToAsk) {
      // After a slow frame the wait may be over while input lies unread, so reading gets one more turn first.
      this.timer = setTimeout(() => this.after(1, () => session.input.reveal()), QUESTION_MS);
    } else if (session.autoTravel.isUnderWay) {
      this.after(ms, () => {
        for (let step = 0; step < steps; step++) session.autoTravel.advance();
      });
    } else if (session.motion?.waitMs !== undefined) {
      this.timer = setTimeout(() => {
        this.animate();
        this.follow(session);
      }, session.motion.waitMs);
    }
  }

  private after(ms: number, work: () => void): void {
    this.timer = setTimeout(() => {
      work();
      this.show();
    }, ms);
  }
}
