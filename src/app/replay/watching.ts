import type { Input } from "../../terminal/input";
import type { Recording } from "./recording";
import type { Viewer } from "./viewer";

interface WatchingListeners {
  onTurn(turn: number): void;
  /** The game has the screen again. */
  onEnd(): void;
  onShare(recording: Recording, turn: number): void;
}

/** The replay, if any, that has the screen in place of the game. */
export class Watching {
  private viewer: Viewer | undefined;
  private onLeave: ((turn: number) => void) | undefined;

  constructor(
    /** Nothing where there is no screen. */
    private readonly viewerOf: (recording: Recording) => Viewer | undefined,
    private readonly listeners: WatchingListeners,
  ) {}

  get isOn(): boolean {
    return this.viewer !== undefined;
  }

  /** False where there is no screen to watch on. `onLeave` is told the turn that was last shown. */
  begin(recording: Recording, turn: number, onLeave?: (turn: number) => void): boolean {
    this.viewer = this.viewerOf(recording);
    this.viewer?.follow(turn, this.listeners.onTurn);
    this.onLeave = onLeave;
    return this.isOn;
  }

  draw(): void {
    this.viewer?.draw();
  }

  take(input: Input): void {
    const { viewer } = this;
    const wish = viewer?.take(input);
    if (wish) this.end();
    if (viewer && wish === "share") this.listeners.onShare(viewer.recording, viewer.turn);
  }

  end(): void {
    if (this.viewer) this.onLeave?.(this.viewer.turn);
    this.close();
    this.listeners.onEnd();
  }

  /** For the way out, when nobody is left to tell. */
  close(): void {
    this.viewer?.stop();
    this.viewer = undefined;
  }
}
