import { isFrontier } from "../../auto/routes";
import { cached } from "../../data/cached";
import type { PlayerView } from "../../game/view";
import { CELL_COUNT, cellOf, MAP_WIDTH } from "../../map/cells";
import { HOLES, TileType } from "../../map/tile";
import type { Grid } from "../../terminal/grid";
import type { Effects } from "../motion/effects";
import { grain, swell } from "../theme/colours";
import type { Material } from "../theme/materials";
import { type Glow, SURFACES } from "../theme/surfaces";
import type { Theme } from "../theme/theme";
import { LightField } from "./light";
import { isRock, Mood, REMEMBERED, SHADES, SIDES, TileForm, Tileset } from "./tileset";

const BURNING: Glow = { colour: [0.9, 0.48, 0], radius: 2.5 };
const SKYLIGHT: Glow = { colour: [0.1, 0.4, 0.4], radius: 1 };
const SUNRISE: Glow = { colour: [1.6, 1.3, 0.4], radius: 6 };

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

  draw(grid: Grid, view: PlayerView, effects: Effects): void {
    const { theme, tileWidth, light } = this;
    const tileset = this.tilesetFor(view);
    const { lit } = view.sight;
    const tiles = effects.terrain.length > 0 ? view.map.tiles.slice() : view.map.tiles;
    for (const tile of effects.terrain.toReversed()) if (view.map.isExplored(tile)) tiles[cellOf(tile)] = tile.type;
    if (theme.isRich) {
      const alight = [view.player, ...view.monsters].filter(
        ({ id, conditions }) => conditions.burning && !effects.hidden.has(id),
      );
      const glows = alight.map(({ position }) => ({ ...position, ...BURNING }));
      for (const tile of view.floor.skylights ?? []) if (view.sight.has(tile)) glows.push({ ...tile, ...SKYLIGHT });
      if (view.outcome?.result === "won") glows.push({ ...view.player.position, ...SUNRISE });
      light.relight(view, tiles, [...glows, ...effects.flares]);
    }
    const [flags, paving] = [shadesOf("flags"), shadesOf(tileset.material.paving)];
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const type: TileType = tiles[cell] ?? TileType.Unknown;
      if (type === TileType.Unknown) continue;
      const x = cell % MAP_WIDTH;
      const y = (cell - x) / MAP_WIDTH;
      let shade = (SURFACES[type]?.paper || isRock(type) ? flags : paving)[cell] ?? 0;
      // Flipping the high bit changes the colour and leaves the glyph where it is.
      if (effects.shimmer && lit[cell] && SURFACES[type]?.shimmers && swell(cell, effects.shimmer / 3) > 0.62)
        shade ^= 2;
      const isEdge = type === TileType.Floor && !lit[cell] && isFrontier(view.map, cell);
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

  private tilesetFor({ zone, outcome }: PlayerView): Tileset {
    const mood = !outcome ? Mood.Playing : outcome.result === "won" ? Mood.Won : Mood.Dead;
    const key = `${zone} ${mood}`;
    if (!this.tileset || key !== this.key) this.tileset = new Tileset(this.theme, zone, this.tileWidth > 1, mood);
    this.key = key;
    return this.tileset;
  }
}
