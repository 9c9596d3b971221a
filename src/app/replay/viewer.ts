import { dequal } from "dequal";
import { DEFAULT_COLOUR } from "../../terminal/colour";
import type { Clock, Device } from "../../terminal/device";
import type { Input } from "../../terminal/input";
import { INVERSE, style } from "../../terminal/style";
import { openTerminal, type Terminal } from "../../terminal/terminal";
import { withoutWideGlyphs } from "../../ui/theme/look";
import type { Look } from "../../ui/theme/theme";
import { type Leaving, Playback } from "./playback";
import { Projector } from "./projector";
import type { Recording } from "./recording";

const STATUS_STYLE = style(DEFAULT_COLOUR, DEFAULT_COLOUR, INVERSE);
const MOUSE_KEYS = { click: "space", rightClick: "q", wheelUp: ",", wheelDown: ".", move: undefined };
/** How long the recording is read ahead between two chances to take a key or draw a frame. */
const SLICE_MS = 8;

/** A replay playing on a terminal, from its first `draw` until `stop`. */
export class Viewer {
  private readonly playback: Playback;
  private projector: Projector | undefined;
  /** The stop last drawn, and since when it has been up. */
  private shown = { index: -1, since: 0 };
  private onTurn: ((turn: number) => void) | undefined;
  private cancelFrame: (() => void) | undefined;
  private cancelReading: () => void;

  constructor(
    readonly recording: Recording,
    private readonly terminal: Terminal,
    private readonly clock: Clock,
    private readonly look: () => Look,
    private readonly hasMotion: boolean,
  ) {
    this.playback = new Playback(recording);
    this.cancelReading = clock.after(1, () => this.readAhead());
  }

  get turn(): number {
    return this.playback.stop.turn;
  }

  /** Goes to a turn, and from then on tells of each that is shown. */
  follow(from: number, onTurn: (turn: number) => void): void {
    this.playback.goTo(from);
    this.onTurn = onTurn;
  }

  take(input: Input): Leaving | undefined {
    const key = this.keyFor(input);
    return key ? this.playback.press(key) : undefined;
  }

  draw(): void {
    const { playback, terminal, clock } = this;
    const { columns, rows } = terminal;
    const { index, stop, speed } = playback;
    const projector = this.projectorNow();
    if (index !== this.shown.index) {
      projector.motion = undefined;
      if (this.hasMotion && index > 0 && index === this.shown.index + 1) projector.setInMotion(stop, true);
      this.shown = { index, since: clock.now() };
      this.onTurn?.(stop.turn);
    }
    const elapsed = (): number => clock.now() - this.shown.since;
    const grid = projector.draw(stop, elapsed() * speed, {
      wholeFloor: { key: "Z", isOn: playback.showsWholeFloor },
      buttons: playback.buttons(),
    });
    if (playback.showsStatus && !projector.look.touch) grid.write(0, rows - 1, playback.status(columns), STATUS_STYLE);
    terminal.draw(grid);

    this.cancelFrame?.();
    // The player may have skipped a landing, but the watcher has not.
    const landingMs = (projector.motion?.landingMs ?? 0) / speed;
    const untilTurn = Math.max(playback.holdMs ?? Number.POSITIVE_INFINITY, landingMs) - elapsed();
    const wait = Math.min(untilTurn, projector.motion?.waitMs ?? Number.POSITIVE_INFINITY);
    if (wait === Number.POSITIVE_INFINITY) return;
    this.cancelFrame = clock.after(Math.max(0, wait), () => {
      if (wait === untilTurn) playback.advance();
      this.draw();
    });
  }

  stop(): void {
    this.cancelFrame?.();
    this.cancelReading();
  }

  /** So that a jump finds its turn already played. */
  private readAhead(): void {
    const end = this.clock.now() + SLICE_MS;
    for (let turns = 0; turns < 100 && this.clock.now() < end; turns++) if (!this.recording.readOn()) return;
    this.cancelReading = this.clock.after(1, () => this.readAhead());
  }

  private projectorNow(): Projector {
    const [{ columns, rows }, look, last] = [this.terminal, this.look(), this.projector];
    if (last?.columns === columns && last.rows === rows && dequal(last.look, look)) return last;
    this.projector = new Projector(this.recording, look, columns, rows);
    return this.projector;
  }

  private keyFor(input: Input): string | undefined {
    if (input.kind !== "mouse") return input.kind === "key" ? input.name : undefined;
    if (input.action === "click" && this.projector?.look.touch)
      return this.projector.renderer.pointedAt(input).key ?? "space";
    const { columns, rows } = this.terminal;
    const isOnStatus = input.action === "click" && input.y === rows - 1 && this.playback.showsStatus;
    return isOnStatus ? this.playback.keyAt(input.x, columns) : MOUSE_KEYS[input.action];
  }
}

/** With no game around it. Resolves when the watcher quits, with the terminal as it was found, to any turn that they would share. */
export function watch(
  device: Device,
  recording: Recording,
  chosen: Look,
  hasMotion: boolean,
): Promise<number | undefined> {
  let look = chosen;
  const { promise, resolve } = Promise.withResolvers<number | undefined>();

  const terminal = openTerminal(device, {
    colours: look.colours,
    mouse: false,
    probeWidth: look.unicode,
    onInput(inputs: Input[]): void {
      const leaving = inputs
        .values()
        .map((input) => viewer.take(input))
        .find(Boolean);
      if (leaving) quit(leaving === "share" ? viewer.turn : undefined);
      else viewer.draw();
    },
    onEnd: (): void => quit(),
    onResize: (): void => viewer.draw(),
    onWideGlyphs(): void {
      look = withoutWideGlyphs(look);
      viewer.draw();
    },
  });
  const viewer: Viewer = new Viewer(recording, terminal, device, () => look, hasMotion);

  function quit(toShare?: number): void {
    viewer.stop();
    terminal.close();
    resolve(toShare);
  }

  viewer.draw();
  return promise;
}
