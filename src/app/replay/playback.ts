import type { Button, Buttons } from "../../ui/picture";
import type { Recording, ReplayTurn } from "./recording";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Longest first: the status line has the first that fits. */
const LEGENDS = [
  "Space pause  +/- speed  ,/. step  p/n floor  t turn  e end  s share  q quit",
  "Space  +/- speed  ,/. step  n floor  t turn  s share  q quit",
  "Space  +/-  ,/. step  n floor  t turn  s share  q quit",
  "Space +- ,. n t e s q",
];

/** Either ends the watching. */
export type Leaving = "quit" | "share";

/** What the keys do to a replay that is being watched. It keeps no timer. */
export class Playback {
  index = 0;
  stop: ReplayTurn;
  speed = 1;
  showsWholeFloor = false;
  showsStatus = true;
  private isPaused = false;
  /** The digits of the turn to go to, while one is being typed. */
  private typed: string | undefined;

  constructor(private readonly recording: Recording) {
    // A recording has at least one stop.
    this.stop = recording.stopAt(0) as ReplayTurn;
  }

  private get isAtEnd(): boolean {
    return !this.recording.stopAt(this.index + 1);
  }

  /** How long this turn is up for; undefined if no other is due. */
  get holdMs(): number | undefined {
    return this.isPaused || this.isAtEnd ? undefined : this.recording.holdMs(this.index) / this.speed;
  }

  goTo(turn: number): void {
    this.seek(this.recording.indexOf(turn));
  }

  advance(): void {
    this.seek(this.index + 1);
  }

  press(key: string): Leaving | undefined {
    if (this.type(key)) return undefined;
    const is = (...names: string[]): boolean => names.includes(key);
    if (is("q", "Q", "escape", "ctrl-c")) return "quit";
    if (is("s")) return "share";
    if (is("space")) this.isPaused = !this.isPaused;
    else if (is("+", "=", "up", "k")) this.changeSpeed(1);
    else if (is("-", "down", "j")) this.changeSpeed(-1);
    else if (is(".", "right", "l")) this.step(1);
    else if (is(",", "left", "h")) this.step(-1);
    else if (is("n", ">", "pagedown")) this.seek(this.nextFloor());
    else if (is("p", "<", "pageup")) this.seek(this.previousFloor());
    else if (is("e", "G", "end")) this.goTo(Number.POSITIVE_INFINITY);
    else if (is("g", "home")) this.seek(0);
    else if (is("Z")) this.showsWholeFloor = !this.showsWholeFloor;
    else if (is("tab")) this.showsStatus = !this.showsStatus;
    return undefined;
  }

  status(columns: number): string {
    const { lastTurn, isDamaged } = this.recording;
    if (this.typed !== undefined)
      return ` Go to turn: ${this.typed}_   0 to ${lastTurn}; Enter goes, Esc does not`.padEnd(columns);
    const state = this.isAtEnd ? (isDamaged ? "Damaged" : "End") : this.isPaused ? "Paused" : "Playing";
    const start = ` ${state} ${this.stop.turn}/${lastTurn} x${this.speed}  `;
    // The legend is chosen for the longest that the start can be, so that it holds still.
    const room = columns - ` Playing ${lastTurn}/${lastTurn} x0.25  `.length;
    const legend = LEGENDS.find((each) => each.length <= room) ?? "q quit";
    return start + legend.padStart(columns - start.length);
  }

  /** In place of the status line, on a touch screen. */
  buttons(): Buttons {
    const button = (key: string, does: string): Button => ({ label: "", key, does });
    const where = `${this.stop.turn}/${this.recording.lastTurn} x${this.speed}`;
    return {
      offers: [
        this.isAtEnd
          ? button("home", `${where}: again`)
          : button("space", `${where}: ${this.isPaused ? "play" : "pause"}`),
      ],
      usual: [
        ...[button("home", "start"), button("Z", "zoom"), button("end", "end")],
        ...[button("pageup", "last floor"), button("+", "faster"), button("pagedown", "next floor")],
        ...[button("s", "share"), button("-", "slower"), button("escape", "close")],
      ],
      pad: { west: "left", east: "right" },
      padWords: { west: "step", east: "step" },
    };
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

  /** `t` or a digit begins a turn's number. True if the key went to that. */
  private type(key: string): boolean {
    const { typed } = this;
    const isDigit = /^\d$/.test(key);
    if (key === "ctrl-c" || (typed === undefined && !isDigit && key !== "t")) return false;
    [this.isPaused, this.showsStatus] = [true, true];
    if (key === "enter" && typed) this.goTo(Number(typed));
    if (isDigit || key === "t") this.typed = `${typed ?? ""}${isDigit ? key : ""}`.slice(0, 9);
    else this.typed = key === "backspace" ? typed?.slice(0, -1) : undefined;
    return true;
  }

  private seek(index: number): void {
    const stop = this.recording.stopAt(index);
    if (stop) [this.index, this.stop] = [index, stop];
  }

  private nextFloor(): number {
    const { recording } = this;
    let index = this.index;
    while (recording.stopAt(index + 1) && recording.stopAt(index)?.place === this.stop.place) index++;
    return index;
  }

  /** The arrival on this floor or, from there, on the one before. */
  private previousFloor(): number {
    const { recording } = this;
    let index = Math.max(0, this.index - 1);
    while (index > 0 && recording.stopAt(index - 1)?.place === recording.stopAt(index)?.place) index--;
    return index;
  }

  private step(turns: number): void {
    this.isPaused = true;
    this.seek(this.index + turns);
  }

  private changeSpeed(notches: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed;
  }
}
