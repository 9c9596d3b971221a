// A sprite is a square of letters, each a pixel in one of `PAINTS`. It is drawn once, at 8x8, and resized from that.

import { cached } from "../../data/cached";

export type Sprite = readonly string[];

/** The letter of a pixel that is left as it was. */
export const CLEAR = ".";
export const DRAWN_SIZE = 8;

const sizes = new WeakMap<Sprite, Map<number, Sprite>>();

/**
 * Sprites by name, from strips that are parted by blank lines. A strip is a row of names over as many drawings. Where a
 * sprite does not shrink well, a later one called `name/6` stands in for it at that size.
 */
export function sheet(strips: string): Readonly<Record<string, Sprite>> {
  const sprites: Record<string, Sprite> = {};
  for (const strip of strips.trim().split(/\n\s*\n/)) {
    const [labels = [], ...rows] = strip.split("\n").map((row) => row.trim().split(/ +/));
    for (const [index, label] of labels.entries()) {
      const [[name = "", size], drawing] = [label.split("/"), rows.map((row) => row[index] ?? "")];
      const whole = sprites[name];
      if (whole && size) cached(sizes, whole, () => new Map()).set(Number(size), drawing);
      else sprites[name] = drawing;
    }
  }
  return sprites;
}

function transposed(sprite: Sprite): Sprite {
  return [...(sprite[0] ?? "")].map((_, x) => sprite.map((row) => row[x]).join(""));
}

/** How much would be lost with a row: little if it is bare or like a neighbour, and much if it has a colour of its own. */
function worthOf(rows: Sprite, index: number): number {
  const row = [...(rows[index] ?? "")];
  const isKept = (letter: string): boolean => rows.some((other, at) => at !== index && other.includes(letter));
  const apart = (other: string = CLEAR.repeat(row.length)): number =>
    row.reduce((sum, letter, x) => sum + (letter === other[x] ? 0 : letter === CLEAR ? 1 : letter === "k" ? 4 : 2), 0);
  return Math.min(apart(rows[index - 1]), apart(rows[index + 1])) + 3 * row.filter((letter) => !isKept(letter)).length;
}

/** Each half gives up a row in turn, so that a face stays in the middle. */
function thinned(sprite: Sprite, size: number): Sprite {
  let rows = sprite;
  while (rows.length > size) {
    const all = rows;
    const half = [...all.keys()].filter((index) => index < all.length >> 1 === (all.length % 2 === 0));
    rows = all.toSpliced(
      half.reduce((least, index) => (worthOf(all, index) < worthOf(all, least) ? index : least)),
      1,
    );
  }
  return rows;
}

/** Twice the size, with each stair of its outline smoothed into a slope: the rule known as Scale2x. */
function doubled(sprite: Sprite): Sprite {
  const at = (x: number, y: number, otherwise: string): string => sprite[y]?.[x] ?? otherwise;
  return Array.from({ length: 2 * sprite.length }, (_, row) =>
    Array.from({ length: 2 * sprite.length }, (_, column) => {
      const [x, y, dx, dy] = [column >> 1, row >> 1, column & 1 ? 1 : -1, row & 1 ? 1 : -1];
      const own = at(x, y, CLEAR);
      const [beside, over] = [at(x + dx, y, own), at(x, y + dy, own)];
      const isCorner = beside === over && beside !== at(x - dx, y, own) && over !== at(x, y - dy, own);
      // Within the outline an eye or a badge is a pixel or two, and would not survive being rounded.
      return isCorner && (own === CLEAR || beside === CLEAR) && own !== "k" && beside !== "k" ? beside : own;
    }).join(""),
  );
}

/** Of a doubled sprite's rows, those to keep: both of each pair, except where the detail is finest. */
function keptRows(sprite: Sprite, size: number): number[] {
  const detail = (index: number): number => worthOf(sprite, index) + (/[^.k]k[^k]/.test(sprite[index] ?? "") ? 20 : 0);
  const half = sprite.length / 2;
  const fine = [0, half].flatMap((start) =>
    Array.from({ length: half }, (_, index) => start + index)
      .sort((a, b) => detail(b) - detail(a) || Math.abs(a - half + 0.5) - Math.abs(b - half + 0.5))
      .slice(0, sprite.length - size / 2),
  );
  return [...sprite.keys()].flatMap((index) =>
    fine.includes(index) ? [2 * index + Number(index < half)] : [2 * index, 2 * index + 1],
  );
}

function enlarged(sprite: Sprite, size: number): Sprite {
  const [large, columns] = [doubled(sprite), keptRows(transposed(sprite), size)];
  return keptRows(sprite, size).map((y) => columns.map((x) => large[y]?.[x]).join(""));
}

/** Picks rows and columns evenly, and alike on both sides of the middle. */
export function sampled(sprite: Sprite, size: number): Sprite {
  const last = sprite.length - 1;
  const from = (index: number): number =>
    index < size / 2 ? Math.floor(((index + 0.5) * sprite.length) / size) : last - from(size - 1 - index);
  const indexes = Array.from({ length: size }, (_, index) => from(index));
  return indexes.map((y) => indexes.map((x) => sprite[y]?.[x]).join(""));
}

export function resized(sprite: Sprite, size: number): Sprite {
  if (size === sprite.length) return sprite;
  return cached(
    cached(sizes, sprite, () => new Map()),
    size,
    () =>
      size < sprite.length ? transposed(thinned(transposed(thinned(sprite, size)), size)) : enlarged(sprite, size),
  );
}
