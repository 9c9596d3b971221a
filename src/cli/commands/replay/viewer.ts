import type { Replay } from "../../../save/replay/decode";
import { terminalProblem } from "../../../terminal/capabilities";
import { DEFAULT_COLOUR, INVERSE, style } from "../../../terminal/grid";
import type { Input } from "../../../terminal/input";
import { openTerminal } from "../../../terminal/terminal";
import type { Look } from "../../../ui/draw/theme";
import { Failure } from "../../failure";
import { adapt } from "./adapt";
import { Playback } from "./playback";

const STATUS_STYLE = style(DEFAULT_COLOUR, DEFAULT_COLOUR, INVERSE);

/** Resolves when the watcher quits, with the terminal as it was found. */
export function watch(replay: Replay, chosen: Look): Promise<void> {
  const problem = terminalProblem();
  if (problem) throw new Failure(`${problem} A replay needs no terminal with --verify or --cast.`);
  const look = { ...chosen };
  const playback = new Playback(replay);
  const { promise, resolve } = Promise.withResolvers<void>();
  let timer: Timer | undefined;

  const terminal = openTerminal({
    colours: look.colours,
    mouse: false,
    probeWidth: look.unicode,
    onInput(inputs: Input[]): void {
      if (inputs.some((input) => input.kind === "key" && playback.press(input.name) === "quit")) quit();
      else draw();
    },
    onEnd: quit,
    onResize: draw,
    onWideGlyphs(): void {
      look.unicode = false;
      draw();
    },
  });

  function draw(): void {
    const { columns, rows } = terminal;
    const grid = adapt(playback.frameList.frame, columns, rows, look);
    if (playback.showsStatus) grid.write(0, rows - 1, playback.status(columns), STATUS_STYLE);
    terminal.draw(grid);
    clearTimeout(timer);
    const { waitMs } = playback;
    if (waitMs !== undefined) timer = setTimeout(advance, waitMs);
  }

  function advance(): void {
    playback.advance();
    draw();
  }

  function quit(): void {
    clearTimeout(timer);
    terminal.close();
    resolve();
  }

  draw();
  return promise;
}
