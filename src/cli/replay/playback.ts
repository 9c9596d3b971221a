import type { Replay } from "../../save/read-replay";
import { Reel } from "./reel";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Longest first: the status line has the first that fits. */
const LEGENDS = [
  "Space pause  +/- speed  ,/. step  p/n floor  e end  q quit",
  "Space  +/- speed  ,/. step  n floor  e end  q quit",
  "Space +- ,. n e q",
];

/** What the keys do to a replay that is being watched. It keeps no timer. */
export class Playback {
  readonly reel: Reel;
  showsStatus = true;
  private isPaused = false;
  private speed = 1;

  constructor(private readonly replay: Replay) {
    this.reel = new Reel(replay.frames);
  }

  /** Until the next frame is due; undefined if none is. */
  get waitMs(): number | undefined {
    return this.isPaused || this.reel.index === this.reel.last ? undefined : this.reel.holdMs / this.speed;
  }

  advance(): void {
    this.reel.seek(this.reel.index + 1);
  }

  press(key: string): "quit" | undefined {
    const { reel } = this;
    const is = (...names: string[]): boolean => names.includes(key);
    if (is("q", "Q", "escape", "ctrl-c")) return "quit";
    if (is("space")) this.isPaused = !this.isPaused;
    else if (is("+", "=", "up", "k")) this.changeSpeed(1);
    else if (is("-", "down", "j")) this.changeSpeed(-1);
    else if (is(".", "right", "l")) this.step(1);
    else if (is(",", "left", "h")) this.step(-1);
    else if (is("n", ">", "pagedown")) reel.seek(reel.nextFloor());
    else if (is("p", "<", "pageup")) reel.seek(reel.previousFloor());
    else if (is("e", "G", "end")) reel.seek(reel.last);
    else if (is("g", "home")) reel.seek(0);
    else if (is("tab")) this.showsStatus = !this.showsStatus;
    return undefined;
  }

  status(columns: number): string {
    const { reel, replay } = this;
    const ending = replay.damaged ? "Damaged" : "End";
    const state = reel.index === reel.last ? ending : this.isPaused ? "Paused" : "Playing";
    const start = ` ${state} ${reel.turn}/${reel.lastTurn} x${this.speed}  `;
    // The legend is chosen for the longest that the start can be, so that it holds still.
    const room = columns - ` Playing ${reel.lastTurn}/${reel.lastTurn} x0.25  `.length;
    const legend = LEGENDS.find((each) => each.length <= room) ?? "q quit";
    return start + legend.padStart(columns - start.length);
  }

  private step(frames: number): void {
    this.isPaused = true;
    this.reel.seek(this.reel.index + frames);
  }

  private changeSpeed(notches: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed;
  }
}
