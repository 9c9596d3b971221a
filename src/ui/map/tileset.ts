import { TERRAIN } from "../../content/terrain";
import { ZONES, type ZoneId } from "../../content/zones";
import { TILES, TileType } from "../../map/tile";
import { type Colour, channelsOf, indexed, rgb } from "../../terminal/colour";
import { BOLD, backgroundOf, type CellStyle, foregroundOf, PLAIN } from "../../terminal/style";
import { BLACK, greyed, hex, mix, scaled, WHITE } from "../theme/colours";
import { wideTileGlyphs } from "../theme/glyphs";
import { type Material, materialOf } from "../theme/materials";
import { SURFACES } from "../theme/surfaces";
import { CONTRAST, type Theme } from "../theme/theme";
import { glowOf, type Lighting, lampOf } from "./light";

/** A tile as it is drawn. At one cell a tile, only the first glyph is. */
interface Swatch {
  readonly glyphs: string;
  readonly style: CellStyle;
}

/** In place of a `Lighting`, for a tile out of sight. */
export const REMEMBERED = 0xfff;
export const SHADES = 4;

/** What a tile's neighbours make of it. */
export enum TileForm {
  Plain,
  /** A wall with open ground in front of it; remembered ground beside the unexplored. */
  Edge,
  /** Ground under a wall. */
  Shaded,
}

/** A hole's form is instead the sum of the sides on which it goes on. */
export const SIDES = { north: 1, south: 2, west: 4, east: 8 } as const;

/** Holes that touch share one rim. */
function rimOf(sides: number): string {
  const goesOn = (side: keyof typeof SIDES): boolean => (sides & SIDES[side]) !== 0;
  const [left = "", middle = "", right = ""] = goesOn("north")
    ? goesOn("south")
      ? "│ │"
      : "╰─╯"
    : goesOn("south")
      ? "╭─╮"
      : "( )";
  return (goesOn("west") ? middle : left) + (goesOn("east") ? middle : right);
}

/** How the end of a run colours the map. */
export enum Mood {
  Playing,
  Dead,
  Won,
}

const NIGHT = hex(0x141c34);
/** Past this, brightness grows less and less. The floor stays far darker than a mark, for eyes that see no red. */
const KNEES = { floor: 46, other: 76 };
const DARK_GREY = 236;

export function isRock(type: TileType): boolean {
  return type === TileType.Wall || type === TileType.Crag;
}

/** The terrain of one zone, in one theme. Each combination is worked out once. */
export class Tileset {
  readonly material: Material;
  private readonly swatches = new Map<number, Swatch>();

  constructor(
    private readonly theme: Theme,
    private readonly zone: ZoneId,
    private readonly isWide: boolean,
    private readonly mood: Mood = Mood.Playing,
  ) {
    this.material = materialOf(zone);
  }

  swatch(type: TileType, shade: number, form: TileForm, lighting: Lighting): Swatch {
    const key = (((((type << 2) | shade) << 4) | form) << 12) | lighting;
    let swatch = this.swatches.get(key);
    if (!swatch) {
      const style = this.theme.isRich ? this.rich(type, shade, form, lighting) : this.basic(type, lighting);
      swatch = { glyphs: this.glyphsOf(type, shade, form), style };
      this.swatches.set(key, swatch);
    }
    return swatch;
  }

  private glyphsOf(type: TileType, shade: number, form: TileForm): string {
    const { repertoire, tileGlyphs, isRich } = this.theme;
    if (!this.isWide) return tileGlyphs[type] ?? "?";
    if (!isRich || repertoire !== "unicode") return wideTileGlyphs(type, repertoire);
    if (isRock(type)) return form === TileForm.Edge ? this.material.masonry : "##";
    if (type === TileType.Floor || type === TileType.Road) return "· ";
    if (type === TileType.Hole) return rimOf(form);
    if (type === TileType.Chain) return tileGlyphs[type] + rimOf(form).charAt(1);
    const glyphs = wideTileGlyphs(type, repertoire);
    // Staggered, so that a wood or a pool is not drawn in columns.
    const isLoose = type === TileType.Tree || type === TileType.Water || type === TileType.Lake;
    return isLoose ? (shade & 1 ? ` ${glyphs[0]}` : `${glyphs[0]} `) : glyphs;
  }

  private basic(type: TileType, lighting: Lighting): CellStyle {
    const { theme } = this;
    const { palette } = theme;
    const { fg } = TILES[type];
    const [isSeen, onLight] = [lighting !== REMEMBERED, theme.look.palette === "light"];
    if (!palette) return isSeen ? theme.ink("plain", BOLD) : PLAIN;
    // Stairs and other ways on are bright yellow in any light and on any paper, so that they are always found.
    if (fg === "brightYellow") return theme.paint(11, 0, isSeen ? BOLD : 0);
    if (!isSeen) {
      const isKept = SURFACES[type]?.landmark && fg !== "brown";
      // With eight colours, bold is all that tells it from one in sight.
      const colour = theme.colourOf(fg) % (theme.look.colours === 8 ? 8 : 16);
      return theme.paint(isKept ? colour : palette.remembered, palette.paper);
    }
    if (fg !== "stone") return theme.ink(fg, TERRAIN[type].hazard || SURFACES[type]?.landmark ? BOLD : 0);
    const { wallColour } = ZONES[this.zone];
    return theme.paint(onLight && wallColour === 7 ? 0 : wallColour, palette.paper);
  }

  private rich(type: TileType, shade: number, form: TileForm, lighting: Lighting): CellStyle {
    const { theme, material } = this;
    const surface = SURFACES[type] ?? {};
    const isSeen = lighting !== REMEMBERED;
    const [dark, light] = surface.paper ?? (isRock(type) ? material.wall : material.floor);
    const albedo = scaled(
      mix(dark, light, shade / (SHADES - 1)),
      type === TileType.Floor && form === TileForm.Shaded ? 0.78 : 1,
    );
    const lit = !isSeen
      ? this.recalled(albedo, isRock(type) ? 0.64 : material.sky ? 0.58 : 0.5)
      : surface.unlit
        ? albedo
        : this.lit(albedo, lighting, KNEES[type === TileType.Floor ? "floor" : "other"]);
    const isVoid = albedo === BLACK;
    const paper = isVoid
      ? BLACK
      : theme.tone(theme.look.colours === 256 ? this.ramped(type, lighting) : this.graded(lit));

    const isIndexed = theme.look.colours === 256 && this.mood !== Mood.Dead;
    if (isRock(type))
      return this.rock(paper, form, isSeen, isIndexed && !isSeen ? theme.tone(material.ramps.wall[2]) : undefined);
    if (type === TileType.Floor) {
      const grit = isSeen
        ? isIndexed
          ? material.ramps.grit
          : material.grit
        : form === TileForm.Edge
          ? hex(0x7480a0)
          : this.recalled(material.grit, 0.62);
      return theme.paint(theme.tone(this.graded(grit)), paper, 0, isSeen ? 1.5 : CONTRAST.decoration);
    }
    const named = surface.ink ?? (TILES[type].fg === "green" ? material.foliage : TILES[type].fg);
    const ink = typeof named === "string" ? theme.tone(theme.colourOf(named)) : named;
    const { hazard, ground } = TERRAIN[type];
    const isLoud = surface.landmark || hazard;
    const flags = isSeen && isLoud ? BOLD : 0;
    if (named === "brightYellow")
      return theme.paint(ink, theme.look.palette === "light" ? DARK_GREY : paper, flags, CONTRAST.landmark);
    const quiet = ground || type === TileType.Tree ? scaled(ink, 0.72 + 0.07 * shade) : ink;
    const blended = isSeen ? (isLoud ? ink : quiet) : surface.landmark ? scaled(ink, 0.8) : this.recalled(quiet, 0.62);
    const shown = (isIndexed && surface.hues?.[isSeen ? 0 : 1]) || blended;
    const least =
      isLoud || (isSeen && !ground && type !== TileType.Tree) ? CONTRAST.landmark : isSeen ? CONTRAST.scenery : 1.4;
    return theme.paint(isVoid ? shown : theme.tone(this.graded(shown)), paper, flags, least);
  }

  /** A wide wall's glyphs take its own colour, so that it is plain here and still a wall in a text file. */
  private rock(paper: Colour, form: TileForm, isSeen: boolean, hue: Colour | undefined): CellStyle {
    const { theme } = this;
    const { trim } = this.material;
    const isPlain = this.isWide && theme.repertoire === "unicode";
    if (isPlain && form !== TileForm.Edge) return theme.paint(paper, paper);
    // No dark colour of the 256 has a hue, so remembered walls show their zone in their glyphs.
    const shaded = mix(paper, isPlain ? BLACK : theme.tone(WHITE), isPlain ? 0.42 : 0.13);
    const mortar =
      hue && !isPlain ? hue : trim && this.mood !== Mood.Dead ? mix(paper, trim, isSeen ? 0.55 : 0.26) : shaded;
    const look = theme.paint(mortar, paper);
    return foregroundOf(look) === backgroundOf(look) ? theme.paint(mortar, paper, 0, 1.2) : look;
  }

  private lit(albedo: Colour, lighting: Lighting, knee: number): Colour {
    const { ambient, lamp } = this.material;
    // Strong light of one colour drowns the rest.
    const rest = 1 - 0.3 * Math.max(glowOf(lighting, 0), glowOf(lighting, 1), glowOf(lighting, 2));
    const [r = 0, g = 0, b = 0] = channelsOf(albedo).map((value, channel) => {
      const glow = glowOf(lighting, channel);
      const light = rest * ((ambient[channel] ?? 0) + (lamp[channel] ?? 0) * lampOf(lighting)) + 0.6 * glow;
      // Some of a glow hangs in the air, so that it shows on dark ground too.
      return value * light + 44 * glow;
    });
    // Red counts for more than it looks, so that no lit wall is as loud as a mark.
    const brightness = Math.max(0.3 * r + 0.55 * g + 0.15 * b, 0.62 * r);
    const excess = Math.max(0, brightness - knee);
    const factor = excess && (knee + excess / (1 + excess / (0.5 * knee))) / brightness;
    return factor ? rgb(r * factor, g * factor, b * factor) : rgb(r, g, b);
  }

  private recalled(colour: Colour, brightness: number): Colour {
    return mix(scaled(greyed(colour, 0.1), brightness), NIGHT, 0.2);
  }

  private graded(colour: Colour): Colour {
    if (this.mood === Mood.Dead) return scaled(greyed(colour, 0.85), 0.85);
    return this.mood === Mood.Won ? mix(scaled(colour, 1.15), hex(0xffc040), 0.1) : colour;
  }

  private ramped(type: TileType, lighting: Lighting): Colour {
    const { ramps } = this.material;
    if (lighting === REMEMBERED) {
      if (isRock(type)) return ramps.remembered;
      // Outdoors no wall gives the land its outline, so it is lighter than the water.
      const isLand = this.material.sky && type !== TileType.Lake && type !== TileType.Tree;
      return type === TileType.Door ? DARK_GREY : isLand ? (type === TileType.Road ? 234 : 233) : 232;
    }
    const [red, blue] = [glowOf(lighting, 0), glowOf(lighting, 2)];
    const brightness = lampOf(lighting) + red;
    const ramp = SURFACES[type]?.ramp ?? (isRock(type) ? ramps.wall : ramps.floor);
    // Firelight turns walls to amber.
    const chosen = isRock(type) && red - blue > 0.45 ? 94 : ramp[brightness > 0.7 ? 2 : brightness > 0.1 ? 1 : 0];
    return this.mood === Mood.Dead ? indexed(greyed(chosen, 1)) : chosen;
  }
}
