import { TRUE_COLOUR } from "../../terminal/colour";
import type { Grid } from "../../terminal/grid";
import { tollOfLanding } from "../../ui/motion/landing";
import { Motion } from "../../ui/motion/motion";
import type { Picture } from "../../ui/picture";
import { Renderer } from "../../ui/renderer";
import { type Look, Theme } from "../../ui/theme/theme";
import { fitsTouch } from "../../ui/touch/layout";
import { LEAST_COLUMNS, LEAST_ROWS } from "../../ui/widgets/layout";
import { adapt } from "./adapt";
import type { Recording, ReplayTurn } from "./recording";

/** Draws a recording's turns for one watcher: at their size and in their colours. */
export class Projector {
  /** Of the turn last drawn, if it was reached by playing. */
  motion: Motion | undefined;
  readonly renderer: Renderer;

  constructor(
    private readonly recording: Recording,
    readonly look: Look,
    readonly columns: number,
    readonly rows: number,
  ) {
    const least = look.touch && fitsTouch(columns, rows) ? [columns, rows] : [LEAST_COLUMNS, LEAST_ROWS];
    this.renderer = new Renderer(new Theme(look), Math.max(columns, least[0] ?? 0), Math.max(rows, least[1] ?? 0));
  }

  /** Begins the motion of the turn that led to a stop. Fire and water flicker only for one who is there to see it. */
  setInMotion(stop: ReplayTurn, isLive: boolean): void {
    const shot = this.recording.show(stop);
    const shimmers = isLive && this.look.colours === TRUE_COLOUR;
    this.motion = "view" in shot ? new Motion(shot.events, shot.view, shimmers) : undefined;
  }

  /** `ms` is by any clock, whose first reading is the start of the motion. The grid is good until the next call. */
  draw(stop: ReplayTurn, ms: number, controls?: Pick<Picture, "wholeFloor" | "buttons">): Grid {
    const { columns, rows, look } = this;
    const shot = this.recording.show(stop);
    if (!("view" in shot)) return adapt(shot, columns, rows, look);
    const { view, messages } = shot;
    const toll = tollOfLanding(shot.events);
    const landed = toll.down > 0 ? toll : undefined;
    const grid = this.renderer.draw(
      { view, messages, landed, ...controls, overlay: { hints: [] } },
      this.motion?.at(ms),
    );
    // A window too small to play in shows the part around the player, whose colours are right already.
    return grid.width > columns || grid.height > rows
      ? adapt(grid, columns, rows, { ...look, palette: "default" })
      : grid;
  }
}
