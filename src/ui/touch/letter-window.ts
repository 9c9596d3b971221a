import { MAP_HEIGHT, MAP_WIDTH } from "../../map/cells";
import { boundsOf, contains, distance, type Point, type Rectangle, squareAround } from "../../map/geometry";
import { Grid } from "../../terminal/grid";
import { MapPanel } from "../map/map-panel";
import type { Tableau } from "../map/tableau";
import { Terrain } from "../map/terrain";
import type { Theme } from "../theme/theme";

/** Tiles kept in view round the player or the cursor. */
const MARGIN = 4;

function cornersOf({ x, y, width, height }: Rectangle): Point[] {
  return [
    { x: Math.max(0, x), y: Math.max(0, y) },
    { x: Math.min(MAP_WIDTH, x + width) - 1, y: Math.min(MAP_HEIGHT, y + height) - 1 },
  ];
}

/** What should be in view, the most needed first. */
function wantedIn({ landing, cursor, player, bodies, rooms, drop }: Tableau): Point[][] {
  if (landing) return [cornersOf(landing)];
  const focus = cursor ?? player.at;
  const near = bodies.toSorted(
    (a, b) =>
      Number(a.asleep ?? false) - Number(b.asleep ?? false) || distance(a.at, player.at) - distance(b.at, player.at),
  );
  return [
    cornersOf(squareAround(focus, 1)),
    [player.at],
    [...(drop?.footprint ?? [])],
    ...near.map(({ at }) => [at]),
    ...rooms.filter((room) => contains(room, focus)).map(cornersOf),
    cornersOf(squareAround(focus, cursor ? 1 : MARGIN)),
  ];
}

/** A part of the map in letters. It holds still for as long as it has what matters, so that a tile stays under a finger. */
export class LetterWindow {
  private readonly whole: Grid;
  private readonly terrain: Terrain;
  /** In tiles. It reaches past the floor's edges where it is the larger. */
  private shown: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
  private floor = "";

  constructor(
    private readonly theme: Theme,
    private readonly tileWidth: number,
  ) {
    this.whole = new Grid(tileWidth * MAP_WIDTH, MAP_HEIGHT);
    this.terrain = new Terrain(theme, tileWidth);
  }

  /** Nothing that matters is left in the `covered` rows at its top. */
  draw(grid: Grid, tableau: Tableau, covered: number): void {
    const { whole, theme, tileWidth } = this;
    whole.clear(theme.ink("plain", 0, theme.paper));
    this.terrain.draw(whole, tableau);
    new MapPanel(whole, theme, tileWidth, tableau).draw();
    this.shown = { ...this.shown, width: Math.floor(grid.width / tileWidth), height: grid.height };
    this.follow(tableau, covered);
    const { x, y } = this.cellOf({ x: 0, y: 0 });
    const [first, end] = [Math.max(0, -x), Math.min(whole.width, tileWidth * this.shown.width - x)];
    for (let row = Math.max(0, -y); row < Math.min(MAP_HEIGHT, grid.height - y); row++) {
      const [from, to] = [row * whole.width, (row + y) * grid.width + first + x];
      grid.glyphs.set(whole.glyphs.subarray(from + first, from + end), to);
      grid.styles.set(whole.styles.subarray(from + first, from + end), to);
    }
  }

  tileAt({ x, y }: Point): Point {
    return { x: this.shown.x + Math.floor(x / this.tileWidth), y: this.shown.y + y };
  }

  cellOf({ x, y }: Point): Point {
    return { x: this.tileWidth * (x - this.shown.x), y: y - this.shown.y };
  }

  private follow(tableau: Tableau, covered: number): void {
    const shown = { ...this.shown, y: this.shown.y + covered, height: this.shown.height - covered };
    const wanted: Point[] = [];
    for (const more of wantedIn(tableau)) {
      const { width, height } = boundsOf([...wanted, ...more]);
      if (wanted.length === 0 || (width <= shown.width && height <= shown.height)) wanted.push(...more);
    }
    const floor = `${tableau.zone} ${tableau.depth}`;
    if (floor === this.floor && wanted.every((tile) => contains(shown, tile))) return;
    this.floor = floor;
    const all = boundsOf(wanted);
    const start = (axis: "x" | "y", extent: "width" | "height", size: number): number =>
      shown[extent] >= size
        ? (size - shown[extent]) >> 1
        : Math.max(0, Math.min(size - shown[extent], all[axis] + ((all[extent] - shown[extent]) >> 1)));
    this.shown = { ...this.shown, x: start("x", "width", MAP_WIDTH), y: start("y", "height", MAP_HEIGHT) - covered };
  }
}
