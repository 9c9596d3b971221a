import { isFrontier } from "../../auto/routes";
import { MONSTERS } from "../../content/monsters";
import { SAFE_GROUND } from "../../content/terrain";
import { ZONES } from "../../content/zones";
import type { PlayerView } from "../../game/view";
import { CELL_COUNT, MAP_WIDTH } from "../../map/cells";
import { includes, type Point, type Rectangle } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { BOLD, backgroundOf, INVERSE, type Style, UNDERLINE } from "../../terminal/grid";
import type { Picture } from "../overlay";
import type { Ink } from "../text";
import type { Canvas } from "./canvas";
import { itemSign } from "./signs";
import { Light } from "./theme";

/** The square of the radius within which a lamp is bright. Outdoors it is day. */
const LAMP = 20;

function drawTerrain({ grid, theme }: Canvas, area: Rectangle, view: PlayerView): void {
  const { tiles } = view.map;
  const { lit } = view.sight;
  const { x: px, y: py } = view.player.position;
  const styles = theme.tileStyles(view.zone);
  const lamp = ZONES[view.zone].kind === "overworld" ? Number.POSITIVE_INFINITY : LAMP;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const type = tiles[cell] ?? TileType.Unknown;
    if (type === TileType.Unknown) continue;
    const x = cell % MAP_WIDTH;
    const y = (cell - x) / MAP_WIDTH;
    const light = !lit[cell] ? Light.Remembered : (x - px) ** 2 + (y - py) ** 2 <= lamp ? Light.Near : Light.Far;
    const at = (area.y + y) * grid.width + area.x + x;
    const isEdge =
      light === Light.Remembered && SAFE_GROUND[type] === 1 && type !== TileType.Water && isFrontier(view.map, cell);
    grid.glyphs[at] = (isEdge ? theme.signs.frontier : (theme.tileGlyphs[type] ?? "?")).charCodeAt(0);
    grid.styles[at] = isEdge ? theme.frontier : (styles[type * 3 + light] ?? theme.blank);
  }
}

/** The active floor as its fog shows it, with what is on it, what is about to land, and what is being aimed. */
export function drawMap(canvas: Canvas, area: Rectangle, { view, overlay, flashes }: Picture): void {
  const { grid, theme } = canvas;
  const put = (point: Point, glyph: string, look: Style): void =>
    grid.put(area.x + point.x, area.y + point.y, glyph, look);
  const restyle = (point: Point, look: Style): void => {
    if (view.map.isExplored(point)) grid.styles[(area.y + point.y) * grid.width + area.x + point.x] = look;
  };
  const isBare = (point: Point): boolean => view.map.is(point, SAFE_GROUND);
  const behind = (point: Point): number =>
    backgroundOf(grid.styles[(area.y + point.y) * grid.width + area.x + point.x] ?? 0);
  const body = (point: Point, glyph: string, ink: Ink, flags: number): void => {
    const isAimed = overlay.area && includes(overlay.area, point);
    put(
      point,
      glyph,
      includes(view.marks, point) ? theme.marked : isAimed ? theme.aimed(ink) : theme.ink(ink, flags, behind(point)),
    );
  };

  drawTerrain(canvas, area, view);
  for (const seen of view.floor.sightings) {
    if (seen.sort !== "item") continue;
    const [glyph, ink] = itemSign(seen.kind, theme);
    put(seen, glyph, view.sight.has(seen) ? theme.ink(ink, BOLD, behind(seen)) : theme.ink("dim"));
  }
  for (const tile of [...(overlay.path ?? []), ...(overlay.area ?? [])]) {
    if (isBare(tile)) put(tile, theme.signs.step, theme.aimed("white"));
    else restyle(tile, theme.aimed("white"));
  }
  for (const mark of view.marks) {
    if (isBare(mark) || view.map.typeAt(mark) === TileType.OpenDoor) put(mark, "!", theme.marked);
    else restyle(mark, theme.marked);
  }
  for (const { position, bomb } of view.bombs)
    if (view.sight.has(position)) body(position, String(bomb.turns), "orange", BOLD);
  for (const { position, monster, mind, windUp } of view.monsters) {
    const { glyph, colour } = MONSTERS[monster];
    body(position, glyph, colour, !mind.awake ? UNDERLINE : windUp ? BOLD | INVERSE : BOLD);
  }
  body(view.player.position, "@", "white", BOLD);
  for (const tile of flashes) if (view.sight.has(tile) && !includes(view.marks, tile)) restyle(tile, theme.flash);
}
