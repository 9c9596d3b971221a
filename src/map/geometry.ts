export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

/** Clockwise from the top. */
export const DIRECTIONS = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STRAIGHT_DIRECTIONS: readonly Direction[] = ["north", "east", "south", "west"];

export const DIAGONALS: readonly Direction[] = DIRECTIONS.filter(isDiagonal);

const VECTORS: Readonly<Record<Direction, Point>> = {
  north: { x: 0, y: -1 },
  northeast: { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  southeast: { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  southwest: { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  northwest: { x: -1, y: -1 },
};

export function toward(from: Point, direction: Direction, tiles: number = 1): Point {
  const vector = VECTORS[direction];
  return { x: from.x + vector.x * tiles, y: from.y + vector.y * tiles };
}

export function same(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function includes(points: readonly Point[], point: Point): boolean {
  return points.some((other) => same(other, point));
}

/** The first of these that stands on a point. */
export function thingAt<T extends { readonly position: Point }>(things: readonly T[], point: Point): T | undefined {
  return things.find(({ position }) => same(position, point));
}

/** Eight-way steps over open ground. */
export function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}

export function neighbours(point: Point, directions: readonly Direction[] = DIRECTIONS): Point[] {
  const { x, y } = point;
  if (directions !== DIRECTIONS) return directions.map((direction) => toward(point, direction));
  // Written out, because every rule asks.
  return [
    { x, y: y - 1 },
    { x: x + 1, y: y - 1 },
    { x: x + 1, y },
    { x: x + 1, y: y + 1 },
    { x, y: y + 1 },
    { x: x - 1, y: y + 1 },
    { x: x - 1, y },
    { x: x - 1, y: y - 1 },
  ];
}

/** Turns clockwise by eighths of a circle. */
export function rotate(direction: Direction, eighths: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + eighths + 8) % 8] ?? direction;
}

/** The shorter turn from one direction to another, from -4 to 3 eighths. */
export function turnBetween(from: Direction, to: Direction): number {
  return ((DIRECTIONS.indexOf(to) - DIRECTIONS.indexOf(from) + 12) % 8) - 4;
}

/** The nearest of the eight directions. Whole numbers only, so that every machine agrees. */
export function directionTo(from: Point, to: Point): Direction {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (Math.abs(dx) > 2 * Math.abs(dy)) return dx > 0 ? "east" : "west";
  if (Math.abs(dy) >= 2 * Math.abs(dx)) return dy > 0 ? "south" : "north";
  if (dx > 0) return dy > 0 ? "southeast" : "northeast";
  return dy > 0 ? "southwest" : "northwest";
}

/** The tiles after `from` on the straight line to `to`, carried on past it if `length` asks for more. */
export function line(from: Point, to: Point, length: number = distance(from, to)): Point[] {
  const span = distance(from, to);
  if (span === 0) return [];
  const along = (delta: number, step: number): number => Math.sign(delta) * Math.round((Math.abs(delta) * step) / span);
  const points: Point[] = [];
  for (let step = 1; step <= length; step++) {
    points.push({ x: from.x + along(to.x - from.x, step), y: from.y + along(to.y - from.y, step) });
  }
  return points;
}

export function contains(area: Rectangle, { x, y }: Point): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

export function centreOf(area: Rectangle): Point {
  return { x: area.x + (area.width >> 1), y: area.y + (area.height >> 1) };
}

export function grown(area: Rectangle, margin: number): Rectangle {
  return { x: area.x - margin, y: area.y - margin, width: area.width + 2 * margin, height: area.height + 2 * margin };
}

export function squareAround({ x, y }: Point, radius: number): Rectangle {
  return grown({ x, y, width: 1, height: 1 }, radius);
}

export function pointsOf(area: Rectangle): Point[] {
  const points: Point[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) points.push({ x, y });
  }
  return points;
}

/** The item with the lowest finite cost; the first of them on a tie. */
export function cheapest<T>(items: Iterable<T>, cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const value = cost(item);
    if (value < lowest) {
      lowest = value;
      best = item;
    }
  }
  return best;
}

export function boundsOf(points: readonly Point[]): Rectangle {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

export function isDiagonal(direction: Direction): boolean {
  return !STRAIGHT_DIRECTIONS.includes(direction);
}
