// The terrain in pixels. A tile's picture depends on its neighbours and its light, and each is worked out once.

import { loadOn } from "../../content/loads";
import { TERRAIN } from "../../content/terrain";
import { ZONES, type ZoneId } from "../../content/zones";
import { cached } from "../../data/cached";
import { MAP_WIDTH } from "../../map/cells";
import { HOLES, TileType } from "../../map/tile";
import { type Colour, channelsOf, indexed, rgb } from "../../terminal/colour";
import { glowOf, type Lighting, lampOf } from "../map/light";
import { isRock, REMEMBERED } from "../map/tileset";
import { grain, greyed, hex, mix, scaled } from "../theme/colours";
import { SURFACES } from "../theme/surfaces";
import { TERRAIN_ART } from "./art/terrain";
import { terrainSprite } from "./catalogue";
import { BRIGHTEST_FLOOR, brightnessOf, PAINTS, type Paint } from "./paints";
import { CLEAR, resized, type Sprite, sampled } from "./sprite";
import { type Stone, stoneOf } from "./stones";

/** The sides on which a pool or a hole goes on, or on which a wall does. */
const [NORTH, SOUTH, WEST, EAST] = [1, 2, 4, 8];
/** Which square of the chequer it is; that a wall shades it; that it is on the other beat of a flicker. */
const [ODD, SHADED, FLICKERS] = [16, 32, 64];
/** In place of those, a wall has the corners at which there is open ground. */
const [NORTHWEST, NORTHEAST, SOUTHWEST, SOUTHEAST] = [16, 32, 64, 128];
/** Above those bits, which of a zone's drawings it has. */
const VARIANT = 256;
const [FACES, FLOORS] = [
  ["face", "ornament", "lamp"],
  [undefined, "worn", "strewn"],
] as const;

/** The letter that fills a tile, where that is not the zone's floor. */
const POOLS: Partial<Record<TileType, string>> = {
  [TileType.Water]: "W",
  [TileType.Lake]: "L",
  [TileType.Oil]: "O",
  [TileType.Fire]: "F",
  [TileType.Road]: "R",
};

/** Besides `PAINTS`: a hole's far side as it goes down into the dark, and the glimmer at its bottom. */
const DEPTHS: Readonly<Record<string, Paint>> = {
  A: [hex(0x1c6860), 30],
  B: [hex(0x10403c), 23],
  C: [hex(0x082020), 233],
  D: [hex(0x000000), 16],
};
/** These take the light. What stands on the ground keeps its own colours, so that it is known anywhere. */
const LIT = /[1-8WLOR]/;
const NIGHT = hex(0x101628);

function isOpen(type: TileType | undefined): boolean {
  return type !== undefined && type !== TileType.Unknown && !isRock(type);
}

function isWet(type: TileType): boolean {
  return type === TileType.Water || type === TileType.Lake;
}

/** Lamps hang at fixed columns of any wall that faces the viewer. */
export function hasLamp(tiles: Uint8Array, cell: number): boolean {
  const [x, y] = [cell % MAP_WIDTH, Math.floor(cell / MAP_WIDTH)];
  return (x + 2 * y) % 5 === 0 && tiles[cell] === TileType.Wall && isOpen(tiles[cell + MAP_WIDTH]);
}

/** All that a tile's place and its neighbours make of it, as one number. */
export function formOf(tiles: Uint8Array, cell: number, flickers: boolean): number {
  const type: TileType = tiles[cell] ?? TileType.Unknown;
  const [x, y] = [cell % MAP_WIDTH, Math.floor(cell / MAP_WIDTH)];
  const sides = (goesOn: (other: TileType) => boolean): number =>
    (goesOn(tiles[cell - MAP_WIDTH] ?? 0) ? NORTH : 0) |
    (goesOn(tiles[cell + MAP_WIDTH] ?? 0) ? SOUTH : 0) |
    (goesOn(tiles[cell - 1] ?? 0) ? WEST : 0) |
    (goesOn(tiles[cell + 1] ?? 0) ? EAST : 0);
  const chance = grain(x, y);
  if (isRock(type)) {
    const corner = (offset: number, bit: number): number => (isOpen(tiles[cell + offset]) ? bit : 0);
    const north = corner(-MAP_WIDTH - 1, NORTHWEST) | corner(-MAP_WIDTH + 1, NORTHEAST);
    const south = corner(MAP_WIDTH - 1, SOUTHWEST) | corner(MAP_WIDTH + 1, SOUTHEAST);
    const variant = hasLamp(tiles, cell) ? 2 : Number(chance > 0.6 && (x & 1) === 0);
    return sides((other) => !isOpen(other)) + north + south + VARIANT * variant;
  }
  const form =
    ((x + y) & 1 ? ODD : 0) | (isRock(tiles[cell - MAP_WIDTH] ?? 0) ? SHADED : 0) | (flickers ? FLICKERS : 0);
  if (HOLES[type]) return form | sides((other) => HOLES[other] === 1);
  if (POOLS[type])
    return form | sides((other) => other === type || other === TileType.Unknown || (isWet(type) && isWet(other)));
  return form + (type === TileType.Floor ? VARIANT * (chance > 0.86 ? 2 : Number(chance > 0.72)) : 0);
}

/** One zone's tiles, at one size. */
export class Ground {
  readonly stone: Stone;
  private readonly isOutdoors: boolean;
  private readonly tiles = new Map<number, Uint32Array>();

  constructor(
    zone: ZoneId,
    private readonly size: number,
    private readonly isIndexed: boolean,
    /** The player is dead. */
    private readonly isDrained: boolean = false,
  ) {
    this.stone = stoneOf(zone);
    this.isOutdoors = ZONES[zone].kind === "overworld";
  }

  /** Its pixels, row by row. */
  tile(type: TileType, form: number, lighting: Lighting): Uint32Array {
    return cached(this.tiles, (((type << 10) | form) << 12) | lighting, () => {
      const { size } = this;
      const letterAt = isRock(type) ? this.wall(form) : this.floor(type, form);
      const colours = new Map<string, Colour>();
      return new Uint32Array(size * size).map((_, index) =>
        cached(colours, letterAt(index % size, Math.floor(index / size)), (letter) =>
          this.colourOf(letter, type, lighting),
        ),
      );
    });
  }

  private texture(sprite: Sprite | undefined): Sprite {
    return !sprite ? [] : this.size < sprite.length ? resized(sprite, this.size) : sampled(sprite, this.size);
  }

  /** Its face shows where there is open ground in front of it. Elsewhere it is a coping, with dark rock behind. */
  private wall(form: number): (x: number, y: number) => string {
    const { art } = this.stone;
    const last = this.size - 1;
    const [face, top] = [art[FACES[Math.floor(form / VARIANT)] ?? "face"] ?? art.face, art.top].map((each) =>
      this.texture(each),
    );
    const isFace = !(form & SOUTH);
    return (x, y) => {
      if (isFace) return face?.[y]?.[x] ?? "2";
      // A face beside it stands a whole tile high, so the coping runs all the way past it.
      const inward = Math.min(
        form & NORTH ? last : y,
        form & WEST && !(form & SOUTHWEST) ? last : x,
        form & EAST && !(form & SOUTHEAST) ? last : last - x,
        form & NORTHWEST ? Math.max(x, y) : last,
        form & NORTHEAST ? Math.max(last - x, y) : last,
      );
      return inward === 0 ? "4" : inward < this.size / 2 || this.isOutdoors ? (top?.[y]?.[x] ?? "3") : "1";
    };
  }

  private floor(type: TileType, form: number): (x: number, y: number) => string {
    const { size } = this;
    const variant = FLOORS[Math.floor(form / VARIANT)];
    const specks = this.texture(variant && this.stone.art[variant]);
    const sprite = type === TileType.Fire && form & FLICKERS ? TERRAIN_ART.FireFlickering : terrainSprite(type);
    // Smoothing would join up fine strands.
    const drawing = sprite && type !== TileType.Grass ? resized(sprite, size) : this.texture(sprite);
    const pool = POOLS[type];
    // Ripples and tufts are staggered, so that a pool or a meadow is not drawn in columns.
    const isMirrored =
      (pool !== undefined || TERRAIN[type].ground === true) &&
      Boolean(form & ODD) !== Boolean(form & FLICKERS && type !== TileType.Fire);
    return (x, y) => {
      const own = drawing[y]?.[isMirrored ? size - 1 - x : x] ?? CLEAR;
      if (own !== CLEAR) return own;
      const atSide = (x === 0 && !(form & WEST)) || (x === size - 1 && !(form & EAST));
      const atEnd = (y === 0 && !(form & NORTH)) || (y === size - 1 && !(form & SOUTH));
      if (!(atSide && atEnd)) {
        if (pool) return pool;
        if (HOLES[type])
          return atSide || atEnd ? "z" : form & NORTH ? "D" : ("AABC"[Math.floor((8 * y) / size)] ?? "D");
      }
      if (form & SHADED && y < size / 4) return "0";
      return specks[y]?.[x] === "8" ? "8" : form & ODD ? "7" : "6";
    };
  }

  private colourOf(letter: string, type: TileType, lighting: Lighting): Colour {
    if (letter === "0") return this.shown(scaled(this.colourOf("7", type, lighting), 0.7));
    const [albedo, index] = this.stone.paints[letter] ?? PAINTS[letter] ?? DEPTHS[letter] ?? [NIGHT, 16];
    const isFloor = /[678]/.test(letter);
    if (lighting === REMEMBERED) {
      // By day, what is out of sight is only in shade.
      if (this.isOutdoors) return this.isIndexed && !isFloor ? index : this.shown(scaled(albedo, 0.8));
      // The player will want to find a landmark or a load again, and to go round a hazard.
      if ((SURFACES[type]?.landmark || TERRAIN[type].hazard || loadOn(type)) && !LIT.test(letter))
        return this.shown(scaled(albedo, 0.72));
      const faded = mix(scaled(greyed(albedo, 0.4), isFloor ? 0.6 : 0.46), NIGHT, 0.2);
      return this.isIndexed && letter === "V" ? 18 : this.shown(this.isIndexed ? greyed(faded, 1) : faded);
    }
    const isQuiet = !SURFACES[type]?.landmark && !TERRAIN[type].hazard && !loadOn(type);
    const own = isQuiet ? scaled(albedo, 0.84) : albedo;
    // The rock behind a coping is the same everywhere, so that light does not show it up as squares.
    const colour =
      letter === "1" ? albedo : LIT.test(letter) ? this.lit(albedo, lighting, /[67WLOR]/.test(letter)) : own;
    if (this.isDrained) return this.shown(scaled(greyed(colour, 0.85), 0.85));
    return !this.isIndexed ? colour : /[67]/.test(letter) ? indexed(greyed(colour, 1)) : index;
  }

  private shown(colour: Colour): Colour {
    return this.isIndexed ? indexed(colour) : colour;
  }

  private lit(albedo: Colour, lighting: Lighting, isUnderfoot: boolean): Colour {
    const [red = 0, green = 0, blue = 0] = channelsOf(albedo).map((value, channel) => {
      const glow = glowOf(lighting, channel);
      const light = (this.stone.ambient[channel] ?? 1) + (0.44 - 0.12 * channel) * lampOf(lighting) + 0.4 * glow;
      // Some of a glow hangs in the air, so that it shows on dark ground too.
      return value * light + 26 * glow;
    });
    const colour = rgb(red, green, blue);
    return isUnderfoot ? scaled(colour, Math.min(1, BRIGHTEST_FLOOR / brightnessOf(colour))) : colour;
  }
}
