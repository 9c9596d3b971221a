// A frame's cells as pixels, much as a terminal would draw them.

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import UPNG from "upng-js";
import { cached } from "../../src/data/cached";
import { channelsOf } from "../../src/terminal/colour";
import type { Grid } from "../../src/terminal/grid";
import { BOLD, backgroundOf, flagsOf, foregroundOf, INVERSE } from "../../src/terminal/style";

const CELL = { width: 8, height: 16 };

const fileOf = (name: string) => readFileSync(Bun.resolveSync(name, import.meta.dir));
await initWasm(fileOf("@resvg/resvg-wasm/index_bg.wasm"));
const [PLAIN_FONT, BOLD_FONT] = ["", "-Bold"].map((weight) =>
  fileOf(`dejavu-fonts-ttf/ttf/DejaVuSansMono${weight}.ttf`),
);

/** Terminals draw these as shapes that meet: left, top, width and height, in pixels. */
const SHAPES = { "▀": [0, 0, 8, 8], "▄": [0, 8, 8, 8], "│": [4, 0, 1, 16], "─": [0, 8, 8, 1] };
const masks = new Map<string, number[]>();

/** How much of each of a cell's pixels a glyph covers, in thirds, so that few colours are made. */
function maskOf(glyph: string, isBold: boolean): number[] {
  return cached(masks, `${glyph}${isBold}`, () => {
    const [x, y, width, height] = SHAPES[glyph] ?? [];
    const drawing = width
      ? `<rect x="${x}" y="${y}" width="${width}" height="${height}"/>`
      : `<text y="12" font-size="13.3">&#${glyph.codePointAt(0)};</text>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${CELL.width}" height="${CELL.height}">${drawing}</svg>`;
    const { pixels } = new Resvg(svg, { font: { fontBuffers: [isBold ? BOLD_FONT : PLAIN_FONT] } }).render();
    return Array.from({ length: CELL.width * CELL.height }, (_, at) => Math.round(pixels[4 * at + 3] / 85) / 3);
  });
}

/** Red, green, blue and alpha, row by row. */
function rasterOf(grid: Grid): Uint8Array {
  const [width, height] = [grid.width * CELL.width, grid.height * CELL.height];
  const data = new Uint8Array(4 * width * height).fill(255);
  for (const [cell, look] of grid.styles.entries()) {
    const colours = [foregroundOf(look), backgroundOf(look)].map(channelsOf);
    const [ink, paper] = flagsOf(look) & INVERSE ? colours.reverse() : colours;
    const mask = maskOf(String.fromCodePoint(grid.glyphs[cell] || 32), Boolean(flagsOf(look) & BOLD));
    const corner = Math.floor(cell / grid.width) * CELL.height * width + (cell % grid.width) * CELL.width;
    for (let index = 0; index < mask.length; index++) {
      const at = 4 * (corner + Math.floor(index / CELL.width) * width + (index % CELL.width));
      for (let channel = 0; channel < 3; channel++)
        data[at + channel] = paper[channel] + (ink[channel] - paper[channel]) * mask[index];
    }
  }
  return data;
}

/** With several frames, it is animated, and has 256 colours to keep it small. */
export function pngOf(frames: readonly { readonly grid: Grid; readonly ms: number }[]): Uint8Array {
  const [{ grid }] = frames;
  const images = frames.map((frame) => rasterOf(frame.grid).buffer);
  const [width, height] = [grid.width * CELL.width, grid.height * CELL.height];
  return new Uint8Array(
    UPNG.encode(
      images,
      width,
      height,
      frames.length > 1 ? 256 : 0,
      frames.map(({ ms }) => ms),
    ),
  );
}
