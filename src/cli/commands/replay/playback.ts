import type { Replay } from "../../../save/replay/decode";
import { FrameList } from "./frame-list";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Longest first: the status line has the first that fits. */
const LEGENDS = [
  "Space pause  +/- speed  ,/. step  p/n floor  e end  q quit",
  "Space  +/- speed  ,/. step  n floor  e end  q quit",
  "Space +- ,. n e q",
];

/** What the keys do to a replay that is being watched. It keeps no timer. */
export class Playback {
  readonly frameList: FrameList;
  showsStatus = true;
  private isPaused = false;
  private speed = 1;

  constructor(private readonly replay: Replay) {
    this.frameList = new FrameList(replay.frames);
  }

  /** Until the next frame is due; undefined if none is. */
  get waitMs(): number | undefined {
    return this.isPaused || this.frameList.index === this.frameList.last
      ? undefined
      : this.frameList.holdMs / this.speed;
  }

  advance(): void {
    this.frameList.seek(this.frameList.index + 1);
  }

  press(key: string): "quit" | undefined {
    const { frameList } = this;
    const is = (...names: string[]): boolean => names.includes(key);
    if (is("q", "Q", "escape", "ctrl-c")) return "quit";
    if (is("space")) this.isPaused = !this.isPaused;
    else if (is("+", "=", "up", "k")) this.changeSpeed(1);
    else if (is("-", "down", "j")) this.changeSpeed(-1);
    else if (is(".", "right", "l")) this.step(1);
    else if (is(",", "left", "h")) this.step(-1);
    else if (is("n", ">", "pagedown")) frameList.seek(frameList.nextFloor());
    else if (is("p", "<", "pageup")) frameList.seek(frameList.previousFloor());
    else if (is("e", "G", "end")) frameList.seek(frameList.last);
    else if (is("g", "home")) frameList.seek(0);
    else if (is("tab")) this.showsStatus = !this.showsStatus;
    return undefined;
  }

  status(columns: number): string {
    const { frameList, replay } = this;
    const ending = replay.damaged ? "Damaged" : "End";
    const state = frameList.index === frameList.last ? ending : this.isPaused ? "Paused" : "Playing";
    const start = ` ${state} ${frameList.turn}/${frameList.lastTurn} x${this.speed}  `;
    // The legend is chosen for the longest that the start can be, so that it holds still.
    const room = columns - ` Playing ${frameList.lastTurn}/${frameList.lastTurn} x0.25  `.length;
    const legend = LEGENDS.find((each) => each.length <= room) ?? "q quit";
    return start + legend.padStart(columns - start.length);
  }

  /** The key that the status line names at a column. Of a pair, it is the one pointed at, or else the one that goes on. */
  keyAt(column: number, columns: number): string | undefined {
    const status = this.status(columns);
    const entry = [...status.matchAll(/\S+( \S+)*/g)]
      .slice(1)
      .find(({ index, 0: text }) => column >= index && column < index + text.length);
    const keys = entry?.[0].split(" ")[0]?.toLowerCase().split("/") ?? [];
    const isOnKey = entry !== undefined && column < entry.index + keys.join().length;
    return keys.find((key) => isOnKey && key === status[column]) ?? keys.find((key) => !"-,p".includes(key));
  }

  private step(frames: number): void {
    this.isPaused = true;
    this.frameList.seek(this.frameList.index + frames);
  }

  private changeSpeed(notches: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed;
  }
}
