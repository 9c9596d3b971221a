import { TERRAIN } from "../../content/terrain";
import { ZONES, type ZoneId } from "../../content/zones";
import { TILE_TYPES, TILES, TileType } from "../../map/tile";
import type { ColourDepth } from "../../terminal/capabilities";
import { BOLD, DEFAULT_COLOUR, INVERSE, PLAIN, type Style, style, UNDERLINE } from "../../terminal/grid";
import type { Preferences } from "../preferences";
import type { Ink } from "../text";
import { PALETTES, type Palette } from "./palettes";

export interface Look {
  readonly colours: ColourDepth;
  readonly unicode: boolean;
  readonly palette: Preferences["palette"];
}

/** How a tile is lit. There are few bands, because each step repaints the cells that change band. */
export enum Light {
  Near,
  Far,
  Remembered,
}

const UNICODE_SIGNS = {
  bar: "│",
  rule: "─",
  corners: "┌┐└┘",
  full: "■",
  loss: "x",
  empty: "·",
  pointer: "►",
  seal: "♦",
  noSeal: "·",
  frontier: "∙",
  step: "•",
  potion: "¡",
};
const ASCII_SIGNS = {
  bar: "|",
  rule: "-",
  corners: "++++",
  full: "#",
  loss: "x",
  empty: "-",
  pointer: ">",
  seal: "*",
  noSeal: "-",
  frontier: ".",
  step: "*",
  potion: "]",
};

const WASHED = [TileType.Water, TileType.Lake, TileType.Fire, TileType.Oil, TileType.Grass, TileType.Gas];
const BOLD_IN_MONOCHROME: readonly Ink[] = ["title", "key", "bad", "warning"];
const BRIGHT_YELLOW = 11;
const DARK_GREY = 238;

/** Glyphs and styles for one terminal and one choice of palette. */
export class Theme {
  readonly signs: typeof UNICODE_SIGNS;
  readonly tileGlyphs: readonly string[];
  readonly blank: Style;
  readonly marked: Style;
  readonly flash: Style;
  readonly frontier: Style;
  private readonly palette: Palette | undefined;
  private readonly zoneStyles = new Map<ZoneId, readonly Style[]>();

  constructor(readonly look: Look) {
    const { colours, palette, unicode } = look;
    this.palette = colours === 0 || palette === "monochrome" ? undefined : PALETTES[palette][colours];
    this.signs = unicode ? UNICODE_SIGNS : ASCII_SIGNS;
    this.tileGlyphs = TILE_TYPES.map((type) => (unicode ? TILES[type].char : TERRAIN[type].ascii));
    this.blank = this.ink("plain");
    this.marked = this.paint(15, this.palette?.mark, this.palette ? BOLD : BOLD | INVERSE);
    this.flash = this.ink("warning", INVERSE);
    this.frontier = this.paint(this.palette?.frontier, this.palette?.paper, unicode ? 0 : UNDERLINE);
  }

  ink(ink: Ink, flags: number = 0, behind: number | undefined = this.palette?.paper): Style {
    const colour = this.palette?.inks[ink === "stone" || ink === "ground" ? "grey" : ink];
    const bold = ink === "title" || (!this.palette && BOLD_IN_MONOCHROME.includes(ink));
    return this.paint(colour, behind, flags | (bold ? BOLD : 0));
  }

  /** Inside an aimed area or on a route. */
  aimed(ink: Ink): Style {
    return this.palette ? this.ink(ink, BOLD, this.palette.area) : this.ink(ink, BOLD | UNDERLINE);
  }

  /** The style of each tile type in each light, at `type * 3 + light`. */
  tileStyles(zone: ZoneId): readonly Style[] {
    let styles = this.zoneStyles.get(zone);
    if (!styles) {
      styles = TILE_TYPES.flatMap((type) =>
        [Light.Near, Light.Far, Light.Remembered].map((light) => this.tileStyle(zone, type, light)),
      );
      this.zoneStyles.set(zone, styles);
    }
    return styles;
  }

  private tileStyle(zone: ZoneId, type: TileType, light: Light): Style {
    const { palette } = this;
    const { fg } = TILES[type];
    const onLight = this.look.palette === "light";
    const rich = this.look.colours === 256;
    if (type === TileType.Unknown) return this.blank;
    if (!palette) return light === Light.Remembered ? PLAIN : this.paint(undefined, undefined, BOLD);
    const band = light === Light.Near ? 0 : 1;
    const pool = light === Light.Remembered ? palette.paper : palette.pool[band];
    // Stairs and other ways on are bright yellow in any light and on any paper, so that they are always found.
    if (fg === "brightYellow") {
      return this.paint(BRIGHT_YELLOW, onLight ? (rich ? DARK_GREY : 0) : pool, light === Light.Remembered ? 0 : BOLD);
    }
    if (light === Light.Remembered)
      return this.paint(palette.remembered, type === TileType.Wall ? palette.rememberedWall : pool, 0);
    if (type === TileType.Hole) return this.ink(fg, BOLD);
    if (fg !== "stone" && fg !== "ground") {
      return this.ink(fg, TERRAIN[type].hazard ? BOLD : 0, (WASHED.includes(type) && palette.washes[fg]) || pool);
    }
    const tints = ZONES[zone].palette;
    if (!rich) {
      const basic = onLight && tints.basic === 7 ? 0 : tints.basic;
      return this.paint(fg === "ground" ? palette.inks.grey : basic + (band === 0 && !onLight ? 8 : 0), pool, 0);
    }
    if (fg === "ground") return this.paint(onLight ? tints.wallFace[1 - band] : tints.ground[band], pool, 0);
    if (type !== TileType.Wall) return this.paint(tints.wall[onLight ? 1 : band], pool, 0);
    return onLight
      ? this.paint(tints.wallFace[0], tints.wall[band], 0)
      : this.paint(tints.wall[band], tints.wallFace[band], 0);
  }

  private paint(fg: number | undefined, bg: number | undefined, flags: number): Style {
    if (!this.palette || fg === undefined || bg === undefined) return style(DEFAULT_COLOUR, DEFAULT_COLOUR, flags);
    return this.look.colours === 8 && fg > 7 ? style(fg - 8, bg, flags | BOLD) : style(fg, bg, flags);
  }
}
