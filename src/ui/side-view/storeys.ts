// What the player knows of a dungeon seen from the side.

import { cached } from "../../data/cached";
import type { Atlas } from "../../game/atlas";
import { type SideView, sideViewOf } from "../../game/side-view";
import type { PlayerView } from "../../game/view";
import { MAP_WIDTH } from "../../map/cells";
import type { GameMap } from "../../map/game-map";
import { HOLES } from "../../map/tile";
import { BOLD } from "../../terminal/style";
import type { Underlay } from "../../world/zone";
import type { Hanging, Landing } from "../motion/effects";
import { boundFor } from "../motion/effects";
import { type Span, tallied } from "../text";
import { scaled } from "../theme/colours";
import { materialOf } from "../theme/materials";
import { type Sign, sideSign, signOf } from "../theme/signs";
import type { Theme } from "../theme/theme";
import type { SidebarRow } from "../widgets/rows";
import { nameOf, shortName } from "../words/names";
import { doorstepRows } from "./doorstep";

export interface Storey {
  /** Set for the last, which stands for the top floors of the zones beneath. */
  readonly beneath?: readonly Underlay[];
  readonly sideView: SideView;
  readonly waiting: readonly Hanging[];
}

function underlaysOf(view: PlayerView, atlas: Atlas): readonly Underlay[] {
  return atlas.get(view.zone)?.at(-1)?.beneath ?? [];
}

/** The other floors are frozen, so they are looked up once for each stay on a floor. */
export class Storeys {
  private readonly sideViews = new WeakMap<GameMap, SideView>();
  private frozen: readonly Omit<Storey, "waiting">[] = [];
  private stay = "";
  private turn = 0;

  /** None outdoors. While a queue lands, the rest of it still hangs over this floor. */
  storeysOf(view: PlayerView, landing: Landing | undefined): Storey[] {
    if (view.rules.zones[view.zone].kind === "overworld") return [];
    const stay = `${view.seed} ${view.zone} ${view.depth}`;
    // A gap in the turns may hide a visit to another floor.
    if (stay !== this.stay || view.turn < this.turn || view.turn > this.turn + 2) {
      const atlas = view.atlas();
      const own = (atlas.get(view.zone) ?? []).map(({ sideView }) => ({ sideView }));
      const beneath = underlaysOf(view, atlas);
      const [only, other] = beneath.map(({ zone }) => atlas.get(zone)?.[0]?.sideView);
      // Of two that are still open, neither has been seen.
      this.frozen = only ? [...own, { beneath, sideView: other ?? only }] : own;
    }
    [this.stay, this.turn] = [stay, view.turn];
    return this.frozen.map(({ sideView, beneath }, depth) => ({
      beneath,
      sideView: depth === view.depth ? cached(this.sideViews, view.map, sideViewOf) : sideView,
      waiting: landing && depth === view.depth ? landing.things.slice(landing.down) : boundFor(view, depth),
    }));
  }
}

/** The floor squeezed into a few cells: what has been seen of it, its stairs and holes, the player, and what waits. */
function stripOf(
  view: PlayerView,
  theme: Theme,
  { sideView, waiting }: Storey,
  isHere: boolean,
  cells: number,
): Span[] {
  const signs = new Map<number, Sign>();
  const cellAt = (x: number): number => Math.floor((x * cells) / MAP_WIDTH);
  const place = (x: number, sign: Sign): void => {
    const free = [0, 1, -1, 2, -2, 3, -3]
      .map((shift) => cellAt(x) + shift)
      .find((at) => at >= 0 && at < cells && !signs.has(at));
    if (free !== undefined) signs.set(free, sign);
  };
  if (isHere) place(view.player.position.x, [theme.signs.you, "white"]);
  for (const { x, type } of sideView.landmarks) if (!HOLES[type]) place(x, sideSign(type, theme));
  for (const { x, kind } of waiting) place(x, signOf(kind, theme, view.rules));
  for (const { x, type } of sideView.landmarks)
    if (HOLES[type] && !signs.has(cellAt(x))) place(x, sideSign(type, theme));

  const seen = new Uint8Array(cells);
  for (let x = 0; x < MAP_WIDTH; x++) if (sideView.open[x]) seen[cellAt(x)] = 1;
  const rock = materialOf(view.zone).wall[0];
  const [dark, open] = [0.16, isHere ? 0.6 : 0.36].map((light) => theme.tone(scaled(rock, light)));
  const spans: Span[] = [];
  // A stretch of plain floor or rock is one span.
  for (let cell = 0, end = 1; cell < cells; cell = end++) {
    const sign = signs.get(cell);
    while (!sign && end < cells && !signs.has(end) && seen[end] === seen[cell]) end++;
    const [glyph, ink] = sign ?? (seen[cell] ? ["_", "dim"] : [theme.signs.empty, "faint"]);
    const look = theme.isRich ? { style: theme.ink(ink, sign ? BOLD : 0, seen[cell] ? open : dark) } : ink;
    spans.push([glyph.repeat(end - cell), look]);
  }
  return spans;
}

/** The zone from the side: its floors and what is on its way to each. On the doorstep, the omens and the choice. */
export function cutawayRows(
  view: PlayerView,
  stack: readonly Storey[],
  theme: Theme,
  width: number,
  height = Infinity,
): SidebarRow[] {
  if (view.rules.zones[view.zone].kind === "overworld") return doorstepRows(view, height);
  const floors = stack.map((storey, depth): SidebarRow => {
    const isHere = depth === view.depth;
    const names = storey.beneath?.map(({ zone }) => shortName(zone)).join(" or ");
    if (names) return { line: [[`${theme.signs.down} ${names}`, "dim"]], pointed: { term: "floors" } };
    return {
      line: [[`${depth + 1} `, isHere ? "title" : "dim"], ...stripOf(view, theme, storey, isHere, width - 2)],
      pointed: { term: "floors" },
    };
  });
  if (view.falling.length === 0) return floors;
  const named = `${tallied(view.falling.map((thing) => nameOf(thing.kind)))} waiting`;
  return [
    ...floors,
    {
      line: [[named.length <= width ? named : `${view.falling.length} waiting`, "below"]],
      pointed: { term: "waiting" },
    },
  ];
}
