import type { PlayerView } from "../../game/view";
import type { TileType } from "../../map/tile";
import type { GameEvent } from "../../systems/events";
import { SURFACES } from "../theme/surfaces";
import { choreograph } from "./choreograph";
import type { Cue } from "./cues";
import { Effects } from "./effects";

const FRAME_MS = 30;
const SHIMMER = { frameMs: 180, ms: 4000 };

/** One turn shown over time. It changes nothing: the turn is already played, saved and on the screen. */
export class Motion {
  private readonly cues: readonly Cue[];
  private readonly end: number;
  /** How long the landings take that the turn begins with. */
  readonly landingMs: number;
  private readonly shimmerEnd: number;
  private start: number | undefined;
  private elapsed = 0;

  /** With `shimmers`, fire and water in sight go on flickering for a few seconds. */
  constructor(events: readonly GameEvent[], view: PlayerView, shimmers: boolean) {
    ({ cues: this.cues, landingMs: this.landingMs } = choreograph(events, view));
    this.end = this.cues.reduce((latest, { end }) => Math.max(latest, end), 0);
    const isLively = (cell: number): boolean => SURFACES[view.map.tiles[cell] as TileType]?.shimmers === true;
    this.shimmerEnd = !shimmers ? 0 : this.landingMs + (view.sight.cells.some(isLively) ? SHIMMER.ms : 0);
  }

  /** A landing is on the screen, so the map is behind the game. */
  get isLanding(): boolean {
    return this.elapsed < this.landingMs;
  }

  /** Until the next frame is due; undefined once the picture is at rest. */
  get waitMs(): number | undefined {
    return this.elapsed < this.end ? FRAME_MS : this.elapsed < this.shimmerEnd ? SHIMMER.frameMs : undefined;
  }

  /** By a clock in milliseconds, whose first reading is the start. Nothing, if the picture is at rest. */
  at(now: number): Effects | undefined {
    this.start ??= now;
    const ms = now - this.start;
    this.elapsed = ms;
    const effects = new Effects();
    effects.shimmer = ms < this.shimmerEnd ? Math.floor(ms / SHIMMER.frameMs) : 0;
    for (const { start, end, play } of this.cues)
      if (ms >= start && ms < end) play(effects, (ms - start) / (end - start));
    return ms < this.end || effects.shimmer > 0 ? effects : undefined;
  }
}
