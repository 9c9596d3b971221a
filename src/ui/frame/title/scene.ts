// The game in one picture: a hero shoves a bull down a hole, after a boulder, onto those who wait beneath.

import type { Point } from "../../../map/geometry";
import type { Colour } from "../../../terminal/colour";
import type { InkName, TextLine } from "../../text";
import { BLACK, grain, hex, mix, scaled } from "../../theme/colours";
import type { Pixels } from "../../widgets/pixels";

export const SCENE = { width: 44, height: 30 };

interface Chamber {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly stone: Colour;
  /** The column where its light is, and the colour. */
  readonly light: readonly [number, Colour];
  /** Of the 256 colours, where rounding would leave only greys: the air from dark to lit, and the floor's two rows. */
  readonly indexes: readonly [Colour, Colour, Colour, Colour, Colour];
  readonly hole?: readonly [from: number, to: number];
}

const HEADROOM = 8;
const BELOW = hex(0x30d8d0);
const CHAMBERS: readonly Chamber[] = [
  {
    left: 1,
    right: 36,
    top: 0,
    stone: hex(0x787090),
    light: [6, hex(0xb87838)],
    indexes: [236, 238, 95, 103, 60],
    hole: [21, 29],
  },
  {
    left: 7,
    right: 43,
    top: 10,
    stone: hex(0x487888),
    light: [25, hex(0x207880)],
    indexes: [235, 23, 30, 67, 24],
    hole: [9, 13],
  },
  { left: 2, right: 40, top: 20, stone: hex(0x885040), light: [24, hex(0xc04818)], indexes: [235, 52, 88, 131, 95] },
];

const PAINTS: Readonly<Record<string, Colour>> = {
  s: hex(0xffd8a8),
  c: hex(0x4880f0),
  d: hex(0x283c90),
  w: hex(0xf0ece0),
  k: hex(0x181018),
  B: hex(0x984018),
  r: hex(0xff4030),
  b: hex(0xd76000),
  g: hex(0xa8a8b0),
  G: hex(0x686874),
  y: hex(0xffd860),
  Y: hex(0xc88820),
  f: hex(0xff8020),
};

const SKELETON = ".www. wkwkw .www. ..w.. wwwww .w.w.";
const BRAZIER = ".y. fyf GGG .G.";
const SPRITES: readonly (readonly [x: number, y: number, rows: string])[] = [
  [3, 4, BRAZIER],
  [12, 2, "..ss.. ..ss.. .ccccs .cc... .dddd. dd..d."],
  [18, 2, "w...w.....B wbbbwbbbb.B .kbkBbbbbb. .bbbBbbbbb. ..w..BB.BB. .....B...B."],
  [23, 10, ".gg. gggG ggGG .GG."],
  [17, 12, SKELETON],
  [29, 12, SKELETON],
  [36, 12, SKELETON],
  [10, 18, "g G g G g G g G g"],
  [19, 20, "....G.... ...yyY... ..yyyYY.. ..yyyYY.. ..yyyYY.. .yyyyYYY. yyyyyYYYY ....Y...."],
  [14, 24, BRAZIER],
  [30, 24, BRAZIER],
  [35, 23, "r.r"],
];

function paintChamber(dot: (x: number, y: number, colour: Colour) => void, chamber: Chamber, isIndexed: boolean): void {
  const { left, right, top, stone, light, indexes, hole = [0, 0] } = chamber;
  for (let x = left; x < right; x++) {
    const arch = Math.max(0, 2 - Math.min(x - left, right - 1 - x));
    const isHole = x >= hole[0] && x < hole[1];
    for (let y = arch; y < HEADROOM + 2; y++) {
      const glow = Math.round(6 * Math.max(0, 1 - Math.hypot(x - light[0], y - 5) / 16)) / 6;
      const air = mix(scaled(stone, 0.3), light[1], 0.75 * glow);
      const slab = scaled(stone, (y === HEADROOM ? 0.85 + 0.4 * glow : 0.55) * (0.9 + 0.2 * grain(x >> 1, top + y)));
      const isRim = y >= HEADROOM && (x === hole[0] - 1 || x === hole[1]);
      const index = indexes[y < HEADROOM ? Math.min(2, Math.floor(3.5 * glow)) : 3 + y - HEADROOM];
      const plain = (isIndexed ? index : undefined) ?? (y < HEADROOM ? air : slab);
      dot(x, top + y, isRim ? BELOW : isHole && y >= HEADROOM ? mix(BLACK, BELOW, 0.22) : plain);
    }
  }
}

export function paintScene(pixels: Pixels, corner: Point, scale: number, isIndexed: boolean): void {
  const dot = (x: number, y: number, colour: Colour): void =>
    pixels.fill(corner.x + x * scale, corner.y + y * scale, scale, scale, colour);
  for (const chamber of CHAMBERS) paintChamber(dot, chamber, isIndexed);
  for (const [x, y, rows] of SPRITES)
    pixels.stamp(
      rows.split(" "),
      { x: corner.x + x * scale, y: corner.y + y * scale },
      scale,
      (letter) => PAINTS[letter],
    );
}

const DRAWING = String.raw`
   ______________________________
  /     o     (__)               \
 | *   /|==>  (oo)----.           |
 | Y   / \     \/|___| \          |
 |==============:       :=========+____
       /           ' '                 \
      |     o      ( )      o      o    |
      |    /|\             /|\    /|\   |
    __+=: :=/ \============/ \====/ \===|
   /     8          _n_              \
  |      8     *   /   \   *          |
  |      8     Y  /_____\  Y    ..    |
  |==================o================|`;

const INKS: Readonly<Record<string, InkName>> = { ":": "below", "*": "orange", "=": "dim" };

/** The same in ASCII. */
export const SCENE_TEXT: readonly TextLine[] = DRAWING.split("\n")
  .slice(1)
  .map((row) => [...row].map((glyph) => [glyph, INKS[glyph] ?? "plain"] as const));
