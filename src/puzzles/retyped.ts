// A map that was copied off the screen, or has been through a word processor or a forum, comes back in other signs.

import { terrainSign } from "../content/notation";
import { TileType } from "../map/tile";
import { meaningOf } from "../world/drawing";
import type { WrittenFloor } from "./sections";

/** On the screen this is a hole, and in what `hollowdeep map` prints it is a pit. */
const RING = "○";

/** The glyphs that the screen has shown for a puzzle's terrain, where they are not its sign. */
const SCREEN_GLYPHS = new Map([
  [RING, TileType.Hole],
  ["□", TileType.Pit],
  ["●", TileType.Boulder],
  ["♠", TileType.Fire],
  ["§", TileType.Chain],
  ["┬", TileType.Prop],
  ["╩", TileType.Sluice],
  ["◙", TileType.OilCask],
  ["◘", TileType.WaterButt],
  ["◫", TileType.OilCask],
  ["◧", TileType.WaterButt],
  ["◇", TileType.IceBlock],
  ["↑", TileType.Exit],
  ["¿", TileType.ChainFoot],
  ["‡", TileType.Tree],
  ["°", TileType.Burrow],
  ["▄", TileType.Counterweight],
  ["═", TileType.Trapdoor],
  ["∂", TileType.Bait],
  ["£", TileType.Strongbox],
  ["∆", TileType.IceBlock],
  ["∪", TileType.Crucible],
]);

/** The sign that was meant, or the three that an ellipsis was made of. */
export function usualSign(typed: string): string {
  const shown = SCREEN_GLYPHS.get(typed);
  if (shown !== undefined) return terrainSign(shown);
  if (meaningOf(typed) !== undefined) return typed;
  return typed
    .normalize("NFKC")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’‚]/g, "'");
}

/** Whether the rings are pits: holes are drawn some other way, or a ring has no floor under it. */
function ringsArePits(floors: readonly WrittenFloor[]): boolean {
  const signsOf = ({ rows, legend }: WrittenFloor): string[] =>
    rows.flatMap(({ text }) => [...text]).filter((sign) => !legend.has(sign));
  const signs = floors.flatMap(signsOf);
  if (signs.some((sign) => sign !== RING && SCREEN_GLYPHS.has(sign))) return false;
  return signs.includes(terrainSign(TileType.Hole)) || floors.slice(-1).flatMap(signsOf).includes(RING);
}

/** The floors as they were first drawn. A sign that the legend explains stays as it is. */
export function inUsualSigns(floors: readonly WrittenFloor[]): WrittenFloor[] {
  const keepsRings = ringsArePits(floors);
  return floors.map((floor) => {
    const isDrawn = (sign: string): boolean => floor.rows.some(({ text }) => text.includes(sign));
    // A word processor gives each line a capital, and may curl a quote one way here and the other way on the map.
    const meant = (sign: string): string =>
      [sign, sign.toLowerCase(), usualSign(sign)].find(
        (each) => isDrawn(each) && (each === sign || !floor.legend.has(each)),
      ) ?? sign;
    const legend = new Map([...floor.legend].map(([sign, meaning]) => [meant(sign), meaning]));
    const restored = (sign: string): string =>
      legend.has(sign) || (sign === RING && keepsRings) ? sign : usualSign(sign);
    // Markdown puts a backslash before each sign that it would read as its own.
    const unescaped = (text: string): string => (text.startsWith("\\#") ? text.replace(/\\(\W|_)/g, "$1") : text);
    const rows = floor.rows.map(({ text, line }) => ({ text: [...unescaped(text)].map(restored).join(""), line }));
    return { ...floor, rows, legend };
  });
}
