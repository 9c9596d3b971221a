import type { Session } from "../../ui/session";

const FLASH_MS = 110;
/** A trip is shown as it goes, a few steps to a frame. Without animation it only pauses to listen for keys. */
const PACES = { animated: { steps: 2, ms: 12 }, instant: { steps: 100, ms: 0 } };

/** Moves a trip on and ends a flash. It keeps no timer when there is neither, and a key never waits for it. */
export class Animator {
  private timer: Timer | undefined;

  constructor(
    private readonly isOn: boolean,
    private readonly show: () => void,
  ) {}

  /** After each frame. */
  follow(session: Session): void {
    const { steps, ms } = this.isOn ? PACES.animated : PACES.instant;
    clearTimeout(this.timer);
    if (session.autoTravel.isUnderWay) {
      this.after(ms, () => {
        for (let step = 0; step < steps; step++) session.autoTravel.advance();
      });
    } else if (session.flashes.length > 0) {
      this.after(FLASH_MS, () => {
        session.flashes = [];
      });
    }
  }

  private after(ms: number, work: () => void): void {
    this.timer = setTimeout(() => {
      work();
      this.show();
    }, ms);
  }
}
