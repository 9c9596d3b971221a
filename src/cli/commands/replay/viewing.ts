import type { Replay } from "../../../save/replay/decode";
import { DEFAULT_COLOUR, INVERSE, style } from "../../../terminal/grid";
import type { Input } from "../../../terminal/input";
import type { Terminal } from "../../../terminal/terminal";
import type { Look } from "../../../ui/theme/theme";
import { adapt } from "./adapt";
import { Playback } from "./playback";

const STATUS_STYLE = style(DEFAULT_COLOUR, DEFAULT_COLOUR, INVERSE);
const MOUSE_KEYS = { click: "space", rightClick: "q", wheelUp: ",", wheelDown: ".", move: undefined };

/** A replay playing on a terminal, from its first `draw` until `stop`. */
export class Viewing {
  private readonly playback: Playback;
  private timer: Timer | undefined;

  constructor(
    replay: Replay,
    private readonly terminal: Terminal,
    private readonly look: () => Look,
  ) {
    this.playback = new Playback(replay);
  }

  take(input: Input): "quit" | undefined {
    const key = this.keyFor(input);
    return key ? this.playback.press(key) : undefined;
  }

  draw(): void {
    const { playback, terminal } = this;
    const { columns, rows } = terminal;
    const grid = adapt(playback.frameList.frame, columns, rows, this.look());
    if (playback.showsStatus) grid.write(0, rows - 1, playback.status(columns), STATUS_STYLE);
    terminal.draw(grid);
    this.stop();
    const { waitMs } = playback;
    if (waitMs === undefined) return;
    this.timer = setTimeout(() => {
      playback.advance();
      this.draw();
    }, waitMs);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private keyFor(input: Input): string | undefined {
    if (input.kind !== "mouse") return input.kind === "key" ? input.name : undefined;
    const { columns, rows } = this.terminal;
    const isOnStatus = input.action === "click" && input.y === rows - 1 && this.playback.showsStatus;
    return isOnStatus ? this.playback.keyAt(input.x, columns) : MOUSE_KEYS[input.action];
  }
}
