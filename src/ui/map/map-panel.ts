import { SAFE_GROUND } from "../../content/terrain";
import { dwellersBelow } from "../../game/across";
import type { PlayerView } from "../../game/view";
import { cellOf } from "../../map/cells";
import { includes, type Point, pointsOf } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Monster } from "../../systems/components";
import { canClimb } from "../../systems/interact";
import type { Colour } from "../../terminal/colour";
import type { Grid } from "../../terminal/grid";
import { BOLD, backgroundOf, flagsOf, foregroundOf, INVERSE, type Style, style, UNDERLINE } from "../../terminal/style";
import type { Effects, Shape } from "../motion/effects";
import type { Overlay, Picture } from "../picture";
import type { InkName } from "../text";
import { BLACK, hex, mix } from "../theme/colours";
import { showable } from "../theme/glyphs";
import { itemSign, type Sign, signOf } from "../theme/signs";
import { CONTRAST, type Theme } from "../theme/theme";

const WORN: readonly TileType[] = [TileType.Cracked, TileType.Rubble, TileType.Ash];

const UNDER_THREAT = [hex(0x780810), 88] as const;
const CURSOR = hex(0x78b8ff);
const GAUGE = "▁▂▃▄▅▆▇";

function arrowFor(from: Point, to: Point): string {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return x === 0 && y === 0 ? " " : Math.abs(x) >= Math.abs(y) ? (x > 0 ? "→" : "←") : y > 0 ? "↓" : "↑";
}

/** Draws what is on the terrain: items, aims, marks, creatures and motion, each over the last. */
export class MapPanel {
  private readonly view: PlayerView;
  private readonly overlay: Overlay;
  /** The cells that a number must not cover. */
  private readonly taken = new Set<number>();

  constructor(
    private readonly grid: Grid,
    private readonly theme: Theme,
    private readonly tileWidth: number,
    { view, overlay }: Picture,
  ) {
    this.view = view;
    this.overlay = overlay;
  }

  draw(effects: Effects): void {
    const { view, theme } = this;
    this.drawHollows();
    this.drawSkylights();
    this.drawItems();
    this.drawAims();
    for (const { id, position, bomb } of view.bombs) {
      if (view.sight.has(position) && !effects.hidden.has(id))
        this.body(position, [String(bomb.turns), "orange"], BOLD);
    }
    for (const monster of view.monsters)
      if (!effects.hidden.has(monster.id)) this.drawMonster(monster, effects.owed.get(monster.id) ?? 0);
    for (const sprite of effects.sprites) if ("who" in sprite.shape) this.drawSprite(sprite);
    const { position } = view.player;
    if (view.outcome?.result === "died") this.put(position, "@", theme.marked);
    else this.body(position, ["@", "white"], BOLD);
    for (const number of effects.numbers) this.drawNumber(number);
    for (const sprite of effects.sprites) if (!this.taken.has(cellOf(sprite))) this.drawSprite(sprite);
    for (const wash of effects.washes) this.wash(wash, wash.ink, wash.strength);
    if (this.overlay.cursor) this.drawCursor(this.overlay.cursor);
  }

  /** The terminal's own cursor is only an underline, which is too faint to aim by. */
  private drawCursor(point: Point): void {
    const { grid, theme } = this;
    const at = this.indexOf(point);
    const isMarked = includes(this.view.marks, point);
    const flipped = (grid.styles[at] ?? theme.blank) ^ style(0, 0, INVERSE);
    grid.styles.fill(theme.isRich && !isMarked ? theme.paint(BLACK, CURSOR, BOLD) : flipped, at, at + this.tileWidth);
  }

  private drawSprite(sprite: Effects["sprites"][number]): void {
    const [glyph, ink] = this.signOf(sprite.shape);
    if (this.view.sight.has(sprite))
      this.body(sprite, [showable(glyph, this.theme.repertoire), sprite.ink ?? ink], BOLD);
  }

  /** One who sounds the floor knows where a room lies under it, and where its monsters stand. */
  private drawHollows(): void {
    const { view, theme } = this;
    if (!view.rules.numbers.sounding) return;
    const heard = dwellersBelow(view).map(({ at }) => at);
    for (const tile of (view.floor.hollows ?? []).flatMap(pointsOf)) {
      const [type, isHeard] = [view.map.typeAt(tile), includes(heard, tile)];
      const sign = isHeard ? theme.signs.heard : theme.signs.hollow;
      // Every dig cracks the floor round it, which must not hide where the next should go.
      const isBare = type === TileType.Floor || (isHeard && WORN.includes(type));
      if (view.sight.has(tile) && isBare) this.put(tile, sign, theme.ink("below", 0, this.behind(tile)));
    }
  }

  /** Under a hole there is always a pool of light. For one who can climb there, it is a way up, and has a sign. */
  private drawSkylights(): void {
    const { view, theme } = this;
    for (const tile of view.floor.skylights ?? []) {
      if (canClimb(view, tile) && view.map.is(tile, SAFE_GROUND))
        this.put(tile, theme.signs.skylight, theme.ink("below", 0, this.behind(tile)));
    }
  }

  private drawItems(): void {
    const { view, theme } = this;
    for (const seen of view.floor.sightings) {
      if (seen.sort !== "item") continue;
      const [glyph, ink] = itemSign(seen.kind, theme, view.rules);
      this.put(seen, glyph, theme.ink(ink, view.sight.has(seen) ? BOLD : 0, this.behind(seen)));
    }
  }

  private drawAims(): void {
    const { view, theme, overlay } = this;
    const isBare = (point: Point): boolean => view.map.is(point, SAFE_GROUND) && !this.taken.has(cellOf(point));
    for (const tile of [...(overlay.path ?? []), ...(overlay.area ?? [])]) {
      if (isBare(tile)) this.put(tile, theme.signs.step, theme.aimed("white"));
      else this.restyle(tile, theme.aimed("white"));
    }
    for (const mark of view.marks) {
      const isPlain = view.map.is(mark, SAFE_GROUND) || view.map.typeAt(mark) === TileType.OpenDoor;
      // Half of a wide tile's picture would not be known for what it is.
      const glyph = this.taken.has(cellOf(mark))
        ? String.fromCodePoint(this.grid.glyphs[this.indexOf(mark)] ?? 0x20)
        : (theme.tileGlyphs[view.map.typeAt(mark)] ?? " ");
      this.put(mark, isPlain || glyph === " " ? "!" : glyph, theme.marked, isPlain ? " " : "!");
    }
  }

  /** The second cell of a wide tile shows which way it is about to strike, or how much health is left. */
  private drawMonster({ position, monster, mind, windUp, health }: Monster, owed: number): void {
    const { theme } = this;
    const { glyph, colour } = this.view.rules.monsters[monster];
    // Inverted, a red or orange monster would pass for a marked tile.
    this.body(
      position,
      [glyph, windUp && (colour === "red" || colour === "orange") ? "title" : colour],
      !mind.awake ? UNDERLINE : windUp ? BOLD | INVERSE : BOLD,
    );
    const hasGauge = this.tileWidth > 1 && theme.hasPixels;
    if (!hasGauge || includes(this.view.marks, position)) return;
    const at = this.indexOf(position) + 1;
    if (windUp) this.grid.glyphs[at] = arrowFor(position, windUp.target).charCodeAt(0);
    if (windUp || health.current + owed >= health.max) return;
    this.grid.glyphs[at] = GAUGE.charCodeAt(Math.floor((GAUGE.length * (health.current + owed)) / health.max));
    const behind = this.behind(position);
    this.grid.styles[at] = theme.paint(mix(theme.colourOf(colour), behind, 0.5), behind);
  }

  /** On a marked tile it has `!` beside it, since the cursor may hide the colour behind it. */
  private body(point: Point, [glyph, ink]: Sign, flags: number): void {
    const { theme, view, overlay } = this;
    if (includes(view.marks, point)) {
      this.put(point, glyph, theme.marked, "!");
      // With a cell to spare for the mark, it keeps its own colour.
      if (this.tileWidth > 1 && theme.isRich)
        this.grid.styles[this.indexOf(point)] = theme.ink(ink, BOLD, theme.tint(UNDER_THREAT));
    } else if (overlay.area && includes(overlay.area, point)) this.put(point, glyph, theme.aimed(ink));
    else this.put(point, glyph, theme.ink(ink, flags, this.behind(point)));
  }

  private signOf(shape: Shape): Sign {
    if ("who" in shape) return signOf(shape.who, this.theme, this.view.rules);
    if ("sign" in shape) return [shape.sign, "plain"];
    const { x, y } = shape.heading;
    const way = Math.abs(x) > 2 * Math.abs(y) ? 0 : Math.abs(y) > 2 * Math.abs(x) ? 1 : x * y > 0 ? 2 : 3;
    return [this.theme.signs.flight.charAt(way), "white"];
  }

  private wash(point: Point, ink: InkName, strength: number): void {
    const { theme, view, grid } = this;
    if (!view.sight.has(point) || includes(view.marks, point)) return;
    if (!theme.isRich) {
      if (strength >= 0.4) this.restyle(point, theme.ink(ink, INVERSE));
      return;
    }
    for (let at = this.indexOf(point), end = at + this.tileWidth; at < end; at++) {
      const look = grid.styles[at] ?? theme.blank;
      // In eighths, so that few colours are made.
      const paper = mix(backgroundOf(look), theme.colourOf(ink), Math.round(strength * 8) / 8);
      const isHidden = foregroundOf(look) === backgroundOf(look);
      const least = this.taken.has(cellOf(point)) && flagsOf(look) ? CONTRAST.text : CONTRAST.decoration;
      grid.styles[at] = theme.paint(isHidden ? paper : foregroundOf(look), paper, flagsOf(look), least);
    }
  }

  private drawNumber({ x, y, text, ink, isOwn }: Effects["numbers"][number]): void {
    const { view, theme, tileWidth, grid } = this;
    const length = Math.ceil(text.length / tileWidth);
    const isFree = (tile: Point): boolean =>
      view.map.isExplored(tile) && !this.taken.has(cellOf(tile)) && view.map.tileAt(tile).fg !== "brightYellow";
    const places = [
      [0, -1],
      [1, 0],
      [0, 1],
      [-length, 0],
      [1, -1],
      [-length, -1],
      [1, 1],
      [-length, 1],
      [0, -2],
    ] as const;
    const tiles = places
      .map(([dx, dy]) => Array.from({ length }, (_, along): Point => ({ x: x + dx + along, y: y + dy })))
      .find((place) => place.every(isFree));
    if (!tiles?.[0]) return;
    for (const tile of tiles) this.taken.add(cellOf(tile));
    grid.write(
      tiles[0].x * tileWidth,
      tiles[0].y,
      text,
      isOwn ? theme.ink(ink, BOLD | INVERSE) : theme.ink(ink, BOLD, this.behind(tiles[0])),
    );
  }

  private indexOf(point: Point): number {
    return cellOf(point) * this.tileWidth;
  }

  private behind(point: Point): Colour {
    return this.theme.isRich ? backgroundOf(this.grid.styles[this.indexOf(point)] ?? 0) : this.theme.paper;
  }

  private put(point: Point, glyph: string, look: Style, beside: string = " "): void {
    const { grid, tileWidth } = this;
    this.taken.add(cellOf(point));
    grid.put(point.x * tileWidth, point.y, glyph, look);
    if (tileWidth > 1) grid.put(point.x * tileWidth + 1, point.y, beside, look & ~(UNDERLINE << 18));
  }

  private restyle(point: Point, look: Style): void {
    const at = this.indexOf(point);
    if (this.view.map.isExplored(point)) this.grid.styles.fill(look, at, at + this.tileWidth);
  }
}
