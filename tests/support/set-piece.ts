import type { ItemId } from "../../src/content/items";
import { SET_PIECES } from "../../src/content/set-pieces";
import { rowsOf } from "../../src/world/drawing";
import { readPiece, vaultOf } from "../../src/world/set-piece";
import { type StageOptions, stage } from "./stage";
import type { Staged } from "./staged";

/** Wall, and two tiles of floor, on every side of the picture. */
const MARGIN = 3;

function inRoom(rows: readonly string[], marks: readonly (readonly [number, number, string])[]): string {
  const [width, height] = [rows[0].length + 2 * MARGIN, rows.length + 2 * MARGIN];
  const glyphAt = (x: number, y: number) => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return "#";
    const mark = marks.find((each) => each[0] === x - MARGIN && each[1] === y - MARGIN);
    return mark?.[2] ?? rows[y - MARGIN]?.[x - MARGIN]?.replace("?", ".") ?? ".";
  };
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => glyphAt(x, y)).join("")).join(
    "\n",
  );
}

/**
 * A game on a set piece as it is drawn, in a bare room on each floor, with its monsters as the generator leaves them.
 * The player's place counts from the picture's top left corner, and has stairs on it. They lead to a far corner.
 */
export function stagePiece(
  id: string,
  variant: number,
  [x, y]: readonly [number, number],
  options: StageOptions = {},
): Staged {
  const drawn = SET_PIECES[id].variants[variant];
  const pairs = rowsOf(drawn.picture).map((row) => row.split(/\s+/));
  const [above, below] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const piece = readPiece(drawn);
  const [guards, sleepers] = [piece.above, piece.below].map((tiles) =>
    tiles.flatMap(({ holds }) => (holds && holds !== "item" && holds !== "player" ? holds : [])),
  );
  const vault = vaultOf(piece.below);
  return stage(inRoom(above, [[x, y, "@"]]), {
    below: inRoom(below, [[-2, below.length + 1, "<"]]),
    under: { ...drawn.under, "@": ">" },
    items: drawn.finds?.map((): ItemId => "fury"),
    asleep: sleepers.filter((kind) => !guards.includes(kind)),
    guards,
    vaults: vault && [{ ...vault, x: vault.x + MARGIN, y: vault.y + MARGIN }],
    ...options,
  });
}
