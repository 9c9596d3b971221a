import { CELL_COUNT, MAP_WIDTH, pointOf } from "../../map/cells";
import type { Point } from "../../map/geometry";
import { type TileType, TRANSPARENT } from "../../map/tile";
import { type Glow, SURFACES } from "../theme/surfaces";
import type { Tableau } from "./tableau";

/** The light on a tile in sight, as one number: the lamp's step, then a step each of red, green and blue from other sources. */
export type Lighting = number;

/** Light falls off in steps, because each step that the player takes repaints the cells that change. */
const LAMP_STEPS = 5;
const GLOW_STEPS = 7;
const BRIGHTEST_GLOW = 1.2;
const LAMP_RADIUS = 7.5;
const FARTHEST = 6;

export function lampOf(lighting: Lighting): number {
  return (lighting >> 9) / LAMP_STEPS;
}

/** The same light, with the lamp at another strength. */
export function withLamp(lighting: Lighting, lamp: number): Lighting {
  return (Math.round(lamp * LAMP_STEPS) << 9) | (lighting & 0x1ff);
}

export function glowOf(lighting: Lighting, channel: number): number {
  return (((lighting >> (6 - 3 * channel)) & 7) * BRIGHTEST_GLOW) / GLOW_STEPS;
}

/** The tiles round a source, nearest first, each with the one that its light comes through. */
const DISC = Array.from({ length: (2 * FARTHEST + 1) ** 2 }, (_, index) => {
  const [x, y] = [(index % (2 * FARTHEST + 1)) - FARTHEST, Math.floor(index / (2 * FARTHEST + 1)) - FARTHEST];
  const back = 1 - 1 / Math.max(1, Math.abs(x), Math.abs(y));
  const inward = (along: number): number => Math.sign(along) * Math.round(Math.abs(along) * back);
  return { x, offset: y * MAP_WIDTH + x, through: inward(y) * MAP_WIDTH + inward(x), away: Math.hypot(x, y) };
}).sort((a, b) => a.away - b.away);

/** The light on each tile in sight. Only sources in sight count, so it gives nothing away. */
export class LightField {
  private readonly glow = new Float32Array(3 * CELL_COUNT);
  /** For each cell, the last source whose light passes on from it. */
  private readonly passed = new Uint32Array(CELL_COUNT);
  private source = 0;
  private lamp: Point = { x: 0, y: 0 };

  relight({ tiles, lit, glows, player }: Tableau): void {
    this.glow.fill(0);
    this.lamp = player.at;
    for (let cell = lit.indexOf(1); cell >= 0; cell = lit.indexOf(1, cell + 1)) {
      const glow = SURFACES[tiles[cell] as TileType]?.glow;
      if (glow) this.shine(tiles, pointOf(cell), glow);
    }
    for (const glow of glows) this.shine(tiles, glow, glow);
  }

  at(x: number, y: number): Lighting {
    const away = Math.sqrt((x - this.lamp.x) ** 2 + (y - this.lamp.y) ** 2);
    let lighting = Math.max(0, Math.round(LAMP_STEPS * Math.min(1, (LAMP_RADIUS - away) / (LAMP_RADIUS - 1))));
    const at = 3 * (y * MAP_WIDTH + x);
    // Compressed where it is bright, by the strongest channel, so that a room on fire stays orange.
    const scale = GLOW_STEPS / (0.7 + Math.max(this.glow[at] ?? 0, this.glow[at + 1] ?? 0, this.glow[at + 2] ?? 0));
    for (let channel = 0; channel < 3; channel++)
      lighting = (lighting << 3) | Math.round(scale * (this.glow[at + channel] ?? 0));
    return lighting;
  }

  private shine(tiles: Uint8Array, from: Point, { colour, radius }: Glow): void {
    const { glow, passed } = this;
    const [centre, source] = [from.y * MAP_WIDTH + from.x, ++this.source];
    passed[centre] = source;
    for (const { x, offset, through, away } of DISC) {
      if (away > radius) return;
      const cell = centre + offset;
      if (passed[centre + through] !== source || from.x + x < 0 || from.x + x >= MAP_WIDTH) continue;
      if (TRANSPARENT[tiles[cell] ?? 0]) passed[cell] = source;
      const strength = 1 - away / (radius + 1);
      for (let channel = 0; channel < 3; channel++) {
        glow[3 * cell + channel] = (glow[3 * cell + channel] ?? 0) + strength * (colour[channel] ?? 0);
      }
    }
  }
}
