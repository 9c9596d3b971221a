import { channelsOf } from "../../src/terminal/colour";
import type { Grid } from "../../src/terminal/grid";
import { BOLD, backgroundOf, flagsOf, foregroundOf, INVERSE, UNDERLINE } from "../../src/terminal/style";

const [WIDTH, HEIGHT, MARGIN] = [10, 20, 12];

/** Blocks are drawn as shapes, as terminals draw them: left, top, width and height, in shares of a cell. */
const BLOCKS: Record<string, number[]> = {
  "▀": [0, 0, 1, 0.5],
  "▐": [0.5, 0, 0.5, 1],
  "▌": [0, 0, 0.5, 1],
  ...Object.fromEntries([..."▁▂▃▄▅▆▇"].map((block, index) => [block, [0, (7 - index) / 8, 1, (index + 1) / 8]])),
};

/** So are lines: the sides of its cell that each reaches. */
const LINES: Record<string, string> = {
  "─": "we",
  "│": "ns",
  "┬": "wes",
  "┴": "wen",
  "╭": "es",
  "╮": "ws",
  "╰": "ne",
  "╯": "nw",
};

const css = (colour: number) => `#${Buffer.from(channelsOf(colour)).toString("hex")}`;

function linePath(x: number, y: number, glyph: string): string {
  const centre = `${x + WIDTH / 2} ${y + HEIGHT / 2}`;
  const ends = {
    n: `${x + WIDTH / 2} ${y}`,
    s: `${x + WIDTH / 2} ${y + HEIGHT}`,
    w: `${x} ${y + HEIGHT / 2}`,
    e: `${x + WIDTH} ${y + HEIGHT / 2}`,
  };
  const points = [...LINES[glyph]].map((side) => ends[side]);
  return points.length === 2
    ? `M${points[0]}Q${centre} ${points[1]}`
    : points.map((point) => `M${centre}L${point}`).join("");
}

/** A frame as a picture. Each letter is placed by itself, so that any monospace font will do. */
export function svgOf(grid: Grid): string {
  const [papers, shapes, lines] = [new Map<string, string>(), new Map<string, string>(), new Map<string, string>()];
  const append = (paths: Map<string, string>, colour: string, path: string) =>
    paths.set(colour, (paths.get(colour) ?? "") + path);
  const box = (x: number, y: number, width: number, height: number) => `M${x} ${y}h${width}v${height}h${-width}z`;
  const texts: string[] = [];
  for (let row = 0; row < grid.height; row++) {
    const cells = [...grid.line(row)].map((glyph, column) => {
      const style = grid.styles[row * grid.width + column];
      const [ink, paper] = [foregroundOf(style), backgroundOf(style)].map(css);
      const flags = flagsOf(style);
      return { glyph, x: column * WIDTH, flags, ...(flags & INVERSE ? { ink: paper, paper: ink } : { ink, paper }) };
    });
    const y = row * HEIGHT;
    let start = 0;
    for (const [column, { glyph, x, ink, paper, flags }] of cells.entries()) {
      if (cells[column + 1]?.paper !== paper) {
        if (paper !== "#000000") append(papers, paper, box(start, y, x + WIDTH - start, HEIGHT));
        start = x + WIDTH;
      }
      const [left, top, width, height] = BLOCKS[glyph] ?? (flags & UNDERLINE ? [0, 0.9, 1, 0.05] : []);
      if (width) append(shapes, ink, box(x + left * WIDTH, y + top * HEIGHT, width * WIDTH, height * HEIGHT));
      if (LINES[glyph]) append(lines, ink, linePath(x, y, glyph));
    }
    for (const { glyph, x, ink, paper, flags } of cells) {
      if (glyph === " " || ink === paper || BLOCKS[glyph] || LINES[glyph]) continue;
      texts.push(
        `${ink}${flags & BOLD ? '" font-weight="bold' : ""}\t<text x="${x + WIDTH / 2}" y="${y + 15}">${Bun.escapeHTML(glyph)}</text>`,
      );
    }
  }
  const [width, height] = [grid.width * WIDTH + 2 * MARGIN, grid.height * HEIGHT + 2 * MARGIN];
  const byInk = Map.groupBy(texts, (text) => text.split("\t")[0]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" width="${width}" height="${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.5" text-anchor="middle">`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${width}" height="${height}" rx="8"/>`,
    ...[...papers, ...shapes].map(
      ([colour, path]) => `<path fill="${colour}" shape-rendering="crispEdges" d="${path}"/>`,
    ),
    ...[...lines].map(([colour, path]) => `<path fill="none" stroke="${colour}" stroke-width="1.3" d="${path}"/>`),
    ...[...byInk].map(
      ([ink, letters]) => `<g fill="${ink}">${letters.map((text) => text.split("\t")[1]).join("")}</g>`,
    ),
    "</svg>\n",
  ].join("\n");
}
