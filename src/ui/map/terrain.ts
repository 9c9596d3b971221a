import { isFrontier } from "../../auto/routes";
import { cached } from "../../data/cached";
import { CELL_COUNT, MAP_WIDTH } from "../../map/cells";
import { HOLES, TileType } from "../../map/tile";
import type { Grid } from "../../terminal/grid";
import { grain, swell } from "../theme/colours";
import type { Material } from "../theme/materials";
import { SURFACES } from "../theme/surfaces";
import type { Theme } from "../theme/theme";
import { LightField } from "./light";
import type { Tableau } from "./tableau";
import { isRock, Mood, REMEMBERED, SHADES, SIDES, TileForm, Tileset } from "./tileset";

const PAVINGS: Readonly<Record<Material["paving"], (x: number, y: number) => number>> = {
  flags: grain,
  drifts: (x: number, y: number): number => 1.5 * swell(x / 4, y / 3) + 0.3 * grain(x, y) - 0.45,
  chequer: (x: number, y: number): number => (x + y) & 1,
};

const shades = new Map<Material["paving"], Uint8Array>();

function shadesOf(paving: Material["paving"]): Uint8Array {
  return cached(shades, paving, () =>
    new Uint8Array(CELL_COUNT).map((_, cell) => {
      const share = PAVINGS[paving](cell % MAP_WIDTH, Math.floor(cell / MAP_WIDTH));
      return Math.max(0, Math.min(SHADES - 1, Math.floor(SHADES * share)));
    }),
  );
}

/** Draws the ground and walls of the active floor, as its fog shows them. */
export class Terrain {
  private readonly light = new LightField();
  private tileset: Tileset | undefined;
  private key = "";

  constructor(
    private readonly theme: Theme,
    private readonly tileWidth: number,
  ) {}

  draw(grid: Grid, tableau: Tableau): void {
    const { theme, tileWidth, light } = this;
    const { tiles, lit, shimmer } = tableau;
    const tileset = this.tilesetFor(tableau);
    if (theme.isRich) light.relight(tableau);
    const [flags, paving] = [shadesOf("flags"), shadesOf(tileset.material.paving)];
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const type: TileType = tiles[cell] ?? TileType.Unknown;
      if (type === TileType.Unknown) continue;
      const x = cell % MAP_WIDTH;
      const y = (cell - x) / MAP_WIDTH;
      let shade = (SURFACES[type]?.paper || isRock(type) ? flags : paving)[cell] ?? 0;
      // Flipping the high bit changes the colour and leaves the glyph where it is.
      if (shimmer && lit[cell] && SURFACES[type]?.shimmers && swell(cell, shimmer / 3) > 0.62) shade ^= 2;
      const isEdge = type === TileType.Floor && !lit[cell] && isFrontier(tableau, cell);
      const lighting = !lit[cell] ? REMEMBERED : theme.isRich ? light.at(x, y) : 0;
      const { glyphs, style } = tileset.swatch(
        type,
        shade,
        isEdge ? TileForm.Edge : this.formOf(tiles, cell, type),
        lighting,
      );
      for (let part = 0, at = cell * tileWidth; part < tileWidth; part++, at++) {
        grid.glyphs[at] = glyphs.charCodeAt(part);
        grid.styles[at] = style;
      }
    }
  }

  private formOf(tiles: Uint8Array, cell: number, type: TileType): TileForm {
    if (this.tileWidth === 1) return TileForm.Plain;
    if (type === TileType.Floor) return isRock(tiles[cell - MAP_WIDTH] ?? 0) ? TileForm.Shaded : TileForm.Plain;
    if (HOLES[type]) {
      const side = (offset: number, value: number): number => (HOLES[tiles[cell + offset] ?? 0] ? value : 0);
      return side(-MAP_WIDTH, SIDES.north) + side(MAP_WIDTH, SIDES.south) + side(-1, SIDES.west) + side(1, SIDES.east);
    }
    const front = tiles[cell + MAP_WIDTH] ?? TileType.Unknown;
    return isRock(type) && front !== TileType.Unknown && !isRock(front) ? TileForm.Edge : TileForm.Plain;
  }

  private tilesetFor({ zone, outcome }: Tableau): Tileset {
    const mood = !outcome ? Mood.Playing : outcome === "won" ? Mood.Won : Mood.Dead;
    const key = `${zone} ${mood}`;
    if (!this.tileset || key !== this.key) this.tileset = new Tileset(this.theme, zone, this.tileWidth > 1, mood);
    this.key = key;
    return this.tileset;
  }
}
