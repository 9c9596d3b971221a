import { isKeeperOrBoss } from "../../content/monster-row";
import { isMonsterId } from "../../content/monsters";
import { SAFE_GROUND } from "../../content/terrain";
import type { Shadow } from "../../game/across";
import { cellOf, onMap } from "../../map/cells";
import { includes, type Point, same } from "../../map/geometry";
import { TILES, TileType } from "../../map/tile";
import type { Colour } from "../../terminal/colour";
import type { Grid } from "../../terminal/grid";
import {
  BOLD,
  backgroundOf,
  type CellStyle,
  flagsOf,
  foregroundOf,
  INVERSE,
  style,
  UNDERLINE,
} from "../../terminal/style";
import type { InkName } from "../text";
import { hex, mix } from "../theme/colours";
import { showable } from "../theme/glyphs";
import { itemSign, type Sign, signOf } from "../theme/signs";
import { CONTRAST, type Theme } from "../theme/theme";
import { type Lettering, letteringOf } from "./flourishes";
import type { Body, DropMark, Tableau } from "./tableau";

const UNDER_THREAT = [hex(0x780810), 88] as const;
const FOOTPRINT = [hex(0x0c4c48), 23] as const;
/** How much of the way to the ground's own colour a shadow's teal is taken. */
const SHADOW_FADE = 0.3;
/** A block cursor shows the glyph under it in this colour, on the terminal's own ink. So it must be dark. */
const CURSOR = [hex(0x58109c), 55] as const;
const GAUGE = "▁▂▃▄▅▆▇";

function arrowFor(from: Point, to: Point): string {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return x === 0 && y === 0 ? " " : Math.abs(x) >= Math.abs(y) ? (x > 0 ? "→" : "←") : y > 0 ? "↓" : "↑";
}

/** Draws in letters what a tableau has on its terrain, each thing over the last. */
export class MapPanel {
  /** The cells that a number must not cover. */
  private readonly taken = new Set<number>();

  constructor(
    private readonly grid: Grid,
    private readonly theme: Theme,
    private readonly tileWidth: number,
    private readonly tableau: Tableau,
  ) {}

  draw(): void {
    const { theme, tableau } = this;
    const { hollows, shadows, skylights, cords, drop, bodies, player } = tableau;
    const { things, specks, washes } = letteringOf(tableau, theme);
    for (const tile of hollows) if (this.typeAt(tile) === TileType.Floor) this.shade(tile, theme.signs.hollow);
    for (const tile of tableau.borders)
      this.put(tile, theme.tileGlyphs[TileType.OpenDoor] ?? "", theme.ink("orange", BOLD, this.behind(tile)));
    for (const shadow of shadows.toReversed()) this.drawShadow(shadow);
    for (const tile of skylights) this.put(tile, theme.signs.skylight, theme.ink("below", 0, this.behind(tile)));
    this.drawItems();
    this.drawAims();
    for (const { at, load } of cords)
      this.put(at, theme.signs.cord, theme.ink("below", BOLD), signOf(load, theme, tableau.rules)[0]);
    for (const tile of [...cords.flatMap(({ tiles }) => tiles), ...(drop?.footprint ?? [])]) this.drawFootprint(tile);
    for (const fate of drop?.fates ?? []) this.drawFate(fate);
    this.drawMarks();
    for (const body of bodies) this.drawBody(body);
    for (const thing of things) this.drawMoving(thing);
    if (tableau.outcome === "died") this.put(player.at, "@", theme.marked);
    else if (!bodies.some(({ at }) => same(at, player.at))) this.drawBody(player);
    for (const number of tableau.numbers) this.drawNumber(number);
    for (const speck of specks) if (!this.taken.has(cellOf(speck))) this.drawMoving(speck);
    for (const wash of washes) this.wash(wash, wash.ink, wash.strength);
    if (tableau.cursor) this.drawCursor(tableau.cursor);
  }

  /** The terminal's own cursor is only an underline, which is too faint to aim by. */
  private drawCursor(point: Point): void {
    const { grid, theme } = this;
    const at = this.indexOf(point);
    const isMarked = includes(this.tableau.marks, point);
    const flipped = (grid.styles[at] ?? theme.blank) ^ style(0, 0, INVERSE);
    grid.styles.fill(
      theme.isRich && !isMarked ? theme.ink("white", BOLD, theme.tint(CURSOR)) : flipped,
      at,
      at + this.tileWidth,
    );
  }

  private drawMoving({ sign: [glyph, ink], ...at }: Lettering["things"][number]): void {
    if (this.isLit(at)) this.body(at, [showable(glyph, this.theme.repertoire), ink], BOLD);
  }

  /** A sign for its sort, and where there is a cell to spare, its own glyph. It hides nothing that is really here. */
  private drawShadow(shadow: Shadow): void {
    const { theme, tableau } = this;
    const { signs } = theme;
    const { at } = shadow;
    // Where walls have no colour of their own, a sign in place of one would pass for a gap.
    const isWall = this.typeAt(at) === TileType.Wall && theme.isRich && shadow.of !== "ground";
    if (!isWall && !this.isBare(at)) return;
    if (shadow.of === "monster") {
      const row = tableau.rules.monsters[shadow.dweller.kind];
      const sign = isKeeperOrBoss(row) ? signs.keeperBelow : signs.monsterBelow;
      // To one who is looking or aiming with nobody about, a teal letter cannot pass for a monster that is here.
      const isLettered =
        this.tileWidth === 1 && theme.palette && tableau.cursor && tableau.bodies.every(({ isTowed }) => isTowed);
      this.shade(at, isLettered ? row.glyph : sign, row.glyph);
    } else if (shadow.of === "prize") {
      const glyph = shadow.casket ? theme.tileGlyphs[shadow.casket] : itemSign(shadow.item, theme, tableau.rules)[0];
      this.shade(at, signs.prizeBelow, glyph);
    } else if (shadow.of === "cord") this.shade(at, signs.cord, signOf(shadow.load, theme, tableau.rules)[0]);
    else {
      this.shade(at, signs.groundBelow, theme.tileGlyphs[shadow.terrain]);
      return;
    }
    this.taken.add(cellOf(at));
  }

  private shade(at: Point, glyph: string, beside: string = " "): void {
    const { theme } = this;
    const behind = this.behind(at);
    const teal = theme.isRich ? mix(theme.colourOf("below"), behind, SHADOW_FADE) : theme.colourOf("below");
    this.put(at, glyph, theme.paint(teal, behind, 0, CONTRAST.text), beside);
    this.taken.delete(cellOf(at));
  }

  /** A casket and its prize are one thing, drawn as the casket. */
  private drawItems(): void {
    const { theme, tableau } = this;
    for (const { at, kind } of tableau.items) {
      const [glyph, ink] = itemSign(kind, theme, tableau.rules);
      const look = theme.ink(ink, this.isLit(at) ? BOLD : 0, this.behind(at));
      if (!tableau.rules.terrain[this.typeAt(at)].casket) this.put(at, glyph, look);
      else if (this.tileWidth > 1) this.grid.put(at.x * this.tileWidth + 1, at.y, glyph, look);
    }
  }

  private drawAims(): void {
    const { theme, tableau } = this;
    const isFree = (tile: Point): boolean => this.isBare(tile) && !this.taken.has(cellOf(tile));
    // The way to a drop is drawn quietly, and gives way to the footprint, which is the thing to see.
    const { drop, path, area } = tableau;
    for (const tile of drop ? path : [])
      if (isFree(tile) && !includes(drop?.footprint ?? [], tile))
        this.put(tile, theme.signs.step, theme.ink("blue", 0, this.behind(tile)));
    for (const tile of [...(drop ? [] : path), ...area]) {
      if (isFree(tile)) this.put(tile, theme.signs.step, theme.aimed("white"));
      else this.restyle(tile, theme.aimed("white"));
    }
  }

  private drawFootprint(tile: Point): void {
    const { theme } = this;
    const look = theme.isRich ? theme.ink("below", 0, theme.tint(FOOTPRINT)) : theme.ink("below", BOLD);
    if (this.isBare(tile) && !this.taken.has(cellOf(tile))) this.put(tile, theme.signs.footprint, look);
    else if (theme.isRich) {
      const ink = foregroundOf(this.grid.styles[this.indexOf(tile)] ?? theme.blank);
      this.restyle(tile, theme.paint(ink, backgroundOf(look), 0, CONTRAST.text));
    } else this.restyle(tile, theme.ink("below", BOLD | UNDERLINE));
  }

  /** Inverted, so that with no colour it is still no part of this floor. */
  private drawFate(fate: DropMark): void {
    const { theme, tileWidth, tableau } = this;
    const [glyph] = signOf(fate.kind, theme, tableau.rules);
    const look = theme.ink(fate.is === "ruined" ? "warning" : "below", BOLD | INVERSE);
    if (fate.is === "moved") {
      // In ASCII the arrows are stairs and spikes.
      if (this.isBare(fate.at) && theme.repertoire !== "ascii") this.shade(fate.at, arrowFor(fate.at, fate.to));
    } else if (fate.is === "hurt") {
      const [first = "", second = glyph] = String(fate.damage);
      this.put(fate.at, first, look, second);
      if (tileWidth === 1 && fate.damage > 9) this.put({ x: fate.at.x + 1, y: fate.at.y }, second, look);
    } else this.put(fate.at, fate.is === "freed" ? theme.signs.prizeBelow : theme.signs.death, look, glyph);
  }

  private drawMarks(): void {
    const { theme } = this;
    for (const mark of this.tableau.marks) {
      const type = this.typeAt(mark);
      const isPlain = SAFE_GROUND[type] || type === TileType.OpenDoor;
      // Half of a wide tile's picture would not be known for what it is.
      const glyph = this.taken.has(cellOf(mark))
        ? String.fromCodePoint(this.grid.glyphs[this.indexOf(mark)] ?? 0x20)
        : (theme.tileGlyphs[type] ?? " ");
      this.put(mark, isPlain || glyph === " " ? "!" : glyph, theme.marked, isPlain ? " " : "!");
    }
  }

  /** The second cell of a wide tile shows what is carried, which way a blow is about to go, or how much health is left. */
  private drawBody({ at, kind, health, asleep, aimsAt, fuse, carries }: Body): void {
    const { theme, tableau, grid } = this;
    const [glyph, colour] = signOf(kind, theme, tableau.rules);
    // Inverted, a red or orange monster would pass for a marked tile.
    const ink = aimsAt && (colour === "red" || colour === "orange") ? "title" : colour;
    this.body(
      at,
      [fuse === undefined ? glyph : String(fuse), ink],
      asleep ? UNDERLINE : aimsAt ? BOLD | INVERSE : BOLD,
    );
    if (this.tileWidth === 1 || includes(tableau.marks, at)) return;
    const [second, behind] = [this.indexOf(at) + 1, this.behind(at)];
    if (carries) {
      const [load, loadInk] = signOf(carries, theme, tableau.rules);
      grid.put(at.x * this.tileWidth + 1, at.y, load, theme.ink(loadInk, BOLD, behind));
    }
    if (!theme.hasPixels || !isMonsterId(kind)) return;
    if (aimsAt) grid.glyphs[second] = arrowFor(at, aimsAt).charCodeAt(0);
    if (aimsAt || !health || health.current >= health.max) return;
    grid.glyphs[second] = GAUGE.charCodeAt(Math.floor((GAUGE.length * health.current) / health.max));
    grid.styles[second] = theme.paint(mix(theme.colourOf(colour), behind, 0.5), behind);
  }

  /** On a marked tile it has `!` beside it, since the cursor may hide the colour behind it. */
  private body(point: Point, [glyph, ink]: Sign, flags: number): void {
    const { theme, tableau } = this;
    if (includes(tableau.marks, point)) {
      this.put(point, glyph, theme.marked, "!");
      // With a cell to spare for the mark, it keeps its own colour.
      if (this.tileWidth > 1 && theme.isRich)
        this.grid.styles[this.indexOf(point)] = theme.ink(ink, BOLD, theme.tint(UNDER_THREAT));
    } else if (includes(tableau.area, point)) this.put(point, glyph, theme.aimed(ink));
    else this.put(point, glyph, theme.ink(ink, flags, this.behind(point)));
  }

  private wash(point: Point, ink: InkName, strength: number): void {
    const { theme, grid } = this;
    if (!this.isLit(point) || includes(this.tableau.marks, point)) return;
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

  private drawNumber({ x, y, text, ink, isOwn }: Tableau["numbers"][number]): void {
    const { theme, tileWidth, grid } = this;
    const length = Math.ceil(text.length / tileWidth);
    const isFree = (tile: Point): boolean =>
      this.typeAt(tile) !== TileType.Unknown &&
      !this.taken.has(cellOf(tile)) &&
      TILES[this.typeAt(tile)].fg !== "brightYellow";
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

  private typeAt(point: Point): TileType {
    return (onMap(point) && this.tableau.tiles[cellOf(point)]) || TileType.Unknown;
  }

  private isLit(point: Point): boolean {
    return onMap(point) && this.tableau.lit[cellOf(point)] === 1;
  }

  /** Ground whose own glyph can give way without hiding anything that matters. */
  private isBare(point: Point): boolean {
    return SAFE_GROUND[this.typeAt(point)] === 1;
  }

  private indexOf(point: Point): number {
    return cellOf(point) * this.tileWidth;
  }

  private behind(point: Point): Colour {
    return this.theme.isRich ? backgroundOf(this.grid.styles[this.indexOf(point)] ?? 0) : this.theme.paper;
  }

  private put(point: Point, glyph: string, look: CellStyle, beside: string = " "): void {
    const { grid, tileWidth } = this;
    this.taken.add(cellOf(point));
    grid.put(point.x * tileWidth, point.y, glyph, look);
    if (tileWidth > 1) grid.put(point.x * tileWidth + 1, point.y, beside, look & ~(UNDERLINE << 18));
  }

  private restyle(point: Point, look: CellStyle): void {
    const at = this.indexOf(point);
    if (this.typeAt(point) !== TileType.Unknown) this.grid.styles.fill(look, at, at + this.tileWidth);
  }
}
