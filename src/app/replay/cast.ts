import { moveTo, SHOW_CURSOR } from "../../terminal/codes";
import { Display } from "../../terminal/display";
import { printable } from "../../terminal/harmless";
import type { Look } from "../../ui/theme/theme";
import { Projector } from "./projector";
import type { Recording } from "./recording";

interface CastOptions {
  readonly look: Look;
  readonly hasMotion: boolean;
  readonly columns: number;
  readonly rows: number;
  /** The indexes of its first and last stops. */
  readonly first: number;
  readonly last: number;
  onTurn?(turn: number): void;
}

/** The lines of an asciicast, version 2. */
export function* castLines(recording: Recording, options: CastOptions): Generator<string> {
  const { look, columns, rows, first, last } = options;
  const title = printable(`Hollowdeep, seed ${recording.replay.seed}`);
  yield JSON.stringify({ version: 2, width: columns, height: rows, title, env: { TERM: "xterm-256color" } });
  const projector = new Projector(recording, look, columns, rows);
  const display = new Display(look.colours);
  display.reset(columns, rows);
  let start = 0;
  for (let index = first, stop = recording.stopAt(index); stop && index <= last; stop = recording.stopAt(++index)) {
    options.onTurn?.(stop.turn);
    if (options.hasMotion && index > first) projector.setInMotion(stop, false);
    // The next turn cuts motion short, as a key does. A landing plays out, and so does the last turn.
    const holdMs = Math.max(recording.holdMs(index), projector.motion?.landingMs ?? 0);
    const end = index < last ? start + holdMs : Number.POSITIVE_INFINITY;
    let ms = start;
    for (let wait: number | undefined = 0; wait !== undefined && ms + wait < end; wait = projector.motion?.waitMs) {
      ms += wait;
      const output = display.frame(projector.draw(stop, ms));
      if (output) yield JSON.stringify([ms / 1000, "o", output]);
    }
    start = index < last ? end : ms + recording.holdMs(index);
  }
  // Played in a terminal, it leaves the prompt under the last frame, or on its last row where there is no other.
  yield JSON.stringify([start / 1000, "o", moveTo(0, rows) + SHOW_CURSOR]);
}
