// Draws every sprite over its name: bun run sprites [OUT.png] [--size 8] [--256] [--unnamed] [--only WORD]

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { TILE_TYPES, TileType } from "../../src/map/tile";
import { TRUE_COLOUR } from "../../src/terminal/colour";
import { Grid } from "../../src/terminal/grid";
import { HERO_ART } from "../../src/ui/sprites/art/heroes";
import { ITEM_ART } from "../../src/ui/sprites/art/items";
import { MONSTER_ART } from "../../src/ui/sprites/art/monsters";
import { RELIC_ART } from "../../src/ui/sprites/art/relics";
import { THING_ART } from "../../src/ui/sprites/art/things";
import { Easel } from "../../src/ui/sprites/easel";
import { Ground } from "../../src/ui/sprites/ground";
import { resized } from "../../src/ui/sprites/sprite";
import { Theme } from "../../src/ui/theme/theme";
import { pngOf } from "./raster";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "8" },
    256: { type: "boolean" },
    unnamed: { type: "boolean" },
    only: { type: "string", default: "" },
  },
});
const [out = "dist/sprites.png"] = positionals;
const size = Number(values.size);
const theme = new Theme({ colours: values[256] ? 256 : TRUE_COLOUR, unicode: true, palette: "default" });
const ground = new Ground("barrow", size, Boolean(values[256]));
const terrain = Object.fromEntries(TILE_TYPES.slice(1).map((type) => [TileType[type], ground.tile(type, 0, 0)]));
const sheets = {
  heroes: HERO_ART,
  monsters: MONSTER_ART,
  items: ITEM_ART,
  relics: RELIC_ART,
  terrain,
  things: THING_ART,
};
const sprites = Object.entries(sheets).flatMap(([sort, art]) =>
  Object.entries(art).filter(([name]) => new RegExp(values.only).test(`${sort} ${name}`)),
);

const [pitch, across] = [{ x: Math.max(12, size + 2), y: size + 4 }, 16];
const easel = new Easel(across * pitch.x, Math.ceil(sprites.length / across) * pitch.y, theme);
const cornerOf = (index: number) => ({
  x: (index % across) * pitch.x + 1,
  y: Math.floor(index / across) * pitch.y + 2,
});
easel.clear(easel.colourOf(ground.stone.paints[6]));
for (const [index, [, sprite]] of sprites.entries()) {
  if (sprite instanceof Uint32Array) easel.paste(sprite, { ...cornerOf(index), width: size, height: size });
  else easel.stamp(resized(sprite, size), cornerOf(index));
}
const grid = new Grid(easel.width, easel.height / 2);
easel.drawOn(grid);
for (const [index, [name]] of sprites.entries()) {
  const { x, y } = cornerOf(index);
  grid.write(x, (y + size) / 2, values.unnamed ? String(index) : name, theme.ink("dim"), pitch.x - 1);
}
mkdirSync(dirname(out), { recursive: true });
writeFileSync(out, pngOf([{ grid, ms: 0 }]));
console.log(`Drew ${sprites.length} sprites in ${out}.`);
