import { TILE_TYPES } from "../../map/tile";
import type { ColourDepth } from "../../terminal/colour";
import { type Colour, DEFAULT_COLOUR, indexed, isRgb, TRUE_COLOUR } from "../../terminal/colour";
import { BOLD, type CellStyle, INVERSE, style, UNDERLINE } from "../../terminal/style";
import type { Preferences } from "../preferences";
import type { Ink, InkName } from "../text";
import { BLACK, contrast, flipped, mix, WHITE } from "./colours";
import { type Repertoire, repertoireOf, type Signs, signsIn, tileGlyph } from "./glyphs";
import { PALETTES, type Palette } from "./palettes";

export interface Look {
  readonly colours: ColourDepth;
  readonly unicode: boolean;
  readonly palette: Preferences["palette"];
  /** The font is the Linux console's. */
  readonly console?: boolean;
  /** Without Unicode glyphs, text may still have wide letters. */
  readonly wideLetters?: boolean;
  readonly tiles?: Preferences["tiles"];
  readonly touch?: boolean;
}

type Tint = readonly [colour: Colour, index: number];

/** The least contrast with what is behind. */
export const CONTRAST = { text: 4.5, landmark: 3, scenery: 2, decoration: 1 } as const;

const BOLD_IN_MONOCHROME: readonly Ink[] = ["title", "key", "bad", "warning"];

/** Glyphs and styles for one terminal and one choice of palette. */
export class Theme {
  readonly repertoire: Repertoire;
  readonly signs: Signs;
  readonly tileGlyphs: readonly string[];
  /** There are colours enough for light, and for bars made of backgrounds. */
  readonly isRich: boolean;
  /** There are also the block glyphs that pictures are made of. */
  readonly hasPixels: boolean;
  /** None in monochrome. */
  readonly palette: Palette | undefined;
  readonly paper: Colour;
  readonly blank: CellStyle;
  readonly marked: CellStyle;
  private readonly painted = new Map<number, Map<number, CellStyle>>();

  constructor(readonly look: Look) {
    const { colours, palette } = look;
    const depth = colours === 8 || colours === 16 ? colours : "rich";
    this.palette = colours === 0 || palette === "monochrome" ? undefined : PALETTES[palette][depth];
    this.isRich = this.palette !== undefined && depth === "rich";
    this.repertoire = repertoireOf(look);
    this.hasPixels = this.isRich && this.repertoire === "unicode";
    this.signs = signsIn(this.repertoire);
    this.tileGlyphs = TILE_TYPES.map((type) => tileGlyph(type, this.repertoire));
    this.paper = this.tone(this.palette?.paper ?? DEFAULT_COLOUR);
    this.blank = this.ink("plain");
    this.marked = this.palette ? this.paint(...this.palette.mark, BOLD) : this.ink("plain", BOLD | INVERSE);
  }

  /** A colour chosen for a dark background, as it should be on this one. */
  tone(colour: Colour): Colour {
    return this.isRich && this.look.palette === "light" ? flipped(colour) : colour;
  }

  /** A dark background, and the one of the 256 colours that stands for it: the nearest would be a grey. */
  tint([colour, index]: Tint): Colour {
    return this.tone(this.look.colours === 256 ? index : colour);
  }

  colourOf(ink: InkName): Colour {
    return this.tone(this.palette?.inks[ink === "stone" || ink === "ground" ? "grey" : ink] ?? DEFAULT_COLOUR);
  }

  ink(ink: Ink, flags: number = 0, behind: Colour = this.paper): CellStyle {
    if (typeof ink !== "string") return ink.style;
    const bold = ink === "title" || (!this.palette && BOLD_IN_MONOCHROME.includes(ink));
    const least = ink === "faint" ? CONTRAST.decoration : CONTRAST.text;
    return this.paint(this.colourOf(ink), behind, flags | (bold ? BOLD : 0), least);
  }

  /** Inside an aimed area or on a route. */
  aimed(ink: InkName): CellStyle {
    return this.palette ? this.ink(ink, BOLD, this.tone(this.palette.area)) : this.ink(ink, BOLD | UNDERLINE);
  }

  /** A style that this terminal can show, with the ink made lighter or darker until it has the `least` contrast. */
  paint(fg: Colour, bg: Colour, flags: number = 0, least: number = CONTRAST.decoration): CellStyle {
    if (!this.palette) return style(DEFAULT_COLOUR, DEFAULT_COLOUR, flags);
    if (!this.isRich) return this.look.colours === 8 && fg > 7 ? style(fg - 8, bg, flags | BOLD) : style(fg, bg, flags);
    const known = this.painted.get(bg) ?? new Map<number, CellStyle>();
    const key = fg * 16 + Math.floor(least * 2);
    let colours = known.get(key);
    if (colours === undefined) {
      const paper = this.shown(bg);
      const extreme = contrast(WHITE, paper) >= contrast(BLACK, paper) ? WHITE : BLACK;
      let ink = this.shown(fg);
      for (let step = 1; step <= 12 && contrast(ink, paper) < least; step++)
        ink = this.shown(mix(fg, extreme, step / 12));
      colours = style(ink, paper);
      this.painted.set(bg, known.set(key, colours));
    }
    return colours | style(0, 0, flags);
  }

  private shown(colour: Colour): Colour {
    return this.look.colours === TRUE_COLOUR || !isRgb(colour) ? colour : indexed(colour);
  }
}
