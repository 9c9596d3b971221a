import { expect, test } from "bun:test";
import { differenceCiede2000, filterDeficiencyDeuter, filterDeficiencyProt, wcagContrast } from "culori";
import { ITEM_IDS } from "../../../../src/content/items";
import { MONSTERS } from "../../../../src/content/monsters";
import { TERRAIN } from "../../../../src/content/terrain";
import { ZONE_IDS } from "../../../../src/content/zones";
import { HOLES, TILE_TYPES, TILES, TileType } from "../../../../src/map/tile";
import { channelsOf, TRUE_COLOUR } from "../../../../src/terminal/colour";
import { backgroundOf, foregroundOf } from "../../../../src/terminal/style";
import { REMEMBERED, TileForm, Tileset } from "../../../../src/ui/map/tileset";
import { PALETTE_NAMES } from "../../../../src/ui/preferences";
import { canShow, signsIn, tileGlyph, wideTileGlyphs } from "../../../../src/ui/theme/glyphs";
import { itemSign } from "../../../../src/ui/theme/signs";
import { Theme } from "../../../../src/ui/theme/theme";
import { Desk } from "../../../support/desk";
import { brawl } from "../../../support/random-play";
import { stage } from "../../../support/stage";

const RICH = ["default", "light", "colour-blind"].flatMap((palette) =>
  [256, TRUE_COLOUR].map((colours) => [palette, colours]),
);
const TYPES = TILE_TYPES.filter((type) => type !== TileType.Unknown);
/** No lamp and all of it, by itself and under a little and the most of firelight, an altar's, a hole's and all three. */
const LIGHTS = [0, 3, 5].flatMap((lamp) => [0, 0o310, 0o750, 0o537, 0o044, 0o777].map((glow) => (lamp << 9) | glow));

function srgb(colour: number) {
  const [r, g, b] = channelsOf(colour).map((channel) => channel / 255);
  return { mode: "rgb", r, g, b };
}
const contrastOf = (style: number) => wcagContrast(srgb(foregroundOf(style)), srgb(backgroundOf(style)));

function stylesOf(theme: Theme, types: readonly TileType[], lights = [...LIGHTS, REMEMBERED]) {
  return ZONE_IDS.flatMap((zone) => {
    const tileset = new Tileset(theme, zone, true);
    return types.flatMap((type) =>
      lights.flatMap((light) =>
        [0, 3].map((shade) => ({ zone, type, light, style: tileset.swatch(type, shade, TileForm.Plain, light).style })),
      ),
    );
  });
}

test.each(RICH)(
  "%s, %d colours: stairs, holes and hazards have 3:1 in every zone and light, and in memory",
  (palette, colours) => {
    const matters = TYPES.filter((type) => TERRAIN[type].hazard || HOLES[type] || TILES[type].fg === "brightYellow");
    const styles = stylesOf(new Theme({ palette, colours, unicode: true }), matters);
    expect(styles.filter(({ style }) => contrastOf(style) < 3)).toEqual([]);
    expect(styles.filter(({ style }) => foregroundOf(style) < 16 || backgroundOf(style) < 16)).toEqual([]);
  },
);

test.each(RICH)(
  "%s, %d colours: the player, monsters, items and marks have 4.5:1 on any ground",
  (palette, colours) => {
    const theme = new Theme({ palette, colours, unicode: true });
    const inks = new Set([
      "white",
      ...Object.values(MONSTERS).map((row) => row.colour),
      ...ITEM_IDS.map((id) => itemSign(id, theme)[1]),
    ]);
    const standable = TYPES.filter((type) => TILES[type].walkable || TERRAIN[type].gap);
    const papers = new Set(
      stylesOf(theme, standable, [0, 5 << 9, (5 << 9) | 0o777, REMEMBERED]).map(({ style }) => backgroundOf(style)),
    );
    const styles = [...inks].flatMap((ink) => [
      theme.aimed(ink),
      ...[...papers].map((paper) => theme.ink(ink, 0, paper)),
    ]);
    expect([theme.marked, ...styles].filter((style) => contrastOf(style) < 4.5)).toEqual([]);
  },
);

test.each(RICH)("%s, %d colours: every letter and digit of a played screen has 4.5:1", (palette, colours) => {
  for (const [index, size] of [{}, { columns: 160, rows: 48 }, { columns: 160, rows: 48, tiles: "wide" }].entries()) {
    const desk = new Desk(brawl(`legible-${index}`), { palette, colours, ...size });
    for (const key of [".", ".", "l", "i", "escape", "m", "escape", "?", "escape", "s", "escape", ".", ".", "."]) {
      const { grid } = desk.press(key);
      const inkOf = new Map(
        [...grid.glyphs].flatMap((code, at) =>
          /[a-z\d@!]/i.test(String.fromCodePoint(code)) ? [[grid.styles[at], code]] : [],
        ),
      );
      expect(
        [...inkOf].filter(([style]) => contrastOf(style) < 4.5).map(([, code]) => String.fromCodePoint(code)),
      ).toEqual([]);
    }
  }
});

test.each(RICH)(
  "%s, %d colours: without red or green cones, a mark is still told from fire and lit floor",
  (palette, colours) => {
    const theme = new Theme({ palette, colours, unicode: true });
    const papers = new Set(
      stylesOf(theme, [TileType.Fire, TileType.Floor], LIGHTS).map(({ style }) => backgroundOf(style)),
    );
    for (const see of [filterDeficiencyDeuter(1), filterDeficiencyProt(1)]) {
      const apart = [...papers].map((paper) =>
        differenceCiede2000()(see(srgb(paper)), see(srgb(backgroundOf(theme.marked)))),
      );
      expect([...papers].filter((_, index) => apart[index] <= 10).map(channelsOf)).toEqual([]);
    }
  },
);

test.each(RICH)(
  "%s, %d colours: the monster under the cursor has 4.5:1, under a block cursor too",
  (palette, colours) => {
    const { grid } = new Desk(stage("######\n#@..r#\n######").game, { palette, colours }).press("tab");
    const look = grid.styles[grid.cursor.y * grid.width + grid.cursor.x];
    expect(grid.line(grid.cursor.y)[grid.cursor.x]).toBe("r");
    expect(contrastOf(look)).toBeGreaterThan(4.5);
    expect(wcagContrast(srgb(backgroundOf(look)), palette === "light" ? "black" : "white")).toBeGreaterThan(4.5);
  },
);

test("in every palette, depth and zone no tile is invisible, and remembered is unlike lit", () => {
  for (const palette of PALETTE_NAMES) {
    for (const colours of [0, 8, 16, 256, TRUE_COLOUR]) {
      for (const zone of ZONE_IDS) {
        const tileset = new Tileset(new Theme({ palette, colours, unicode: true }), zone, false);
        const faults = TYPES.filter((type) => {
          const [near, far, remembered] = [5 << 9, 0, REMEMBERED].map(
            (light) => tileset.swatch(type, 0, TileForm.Plain, light).style,
          );
          const hidden = [near, far, remembered].some(
            (look) => foregroundOf(look) === backgroundOf(look) && foregroundOf(look) !== 511,
          );
          return hidden || (TILES[type].fg !== "brightYellow" && (remembered === near || remembered === far));
        });
        expect({ palette, colours, zone, faults }).toEqual({ palette, colours, zone, faults: [] });
      }
    }
  }
});

test("with 16 colours on a dark background, no ink is the one that Solarized makes its background", () => {
  const theme = new Theme({ palette: "default", colours: 16, unicode: true });
  expect(stylesOf(theme, TYPES, [0, REMEMBERED]).filter(({ style }) => foregroundOf(style) === 8)).toEqual([]);
  expect(Object.values(theme.palette.inks)).not.toContain(8);
});

test("with 256 colours nothing on the screen, not even the stairs, is left to a theme's first 16", () => {
  const desk = new Desk(stage("#######\n#>@.r.#\n#######").game, { colours: 256 });
  expect(desk.screen).toContain("▼");
  const colours = [...desk.grid.styles].flatMap((look) => [foregroundOf(look), backgroundOf(look)]);
  expect(colours.filter((colour) => colour < 16)).toEqual([]);
});

test("no terrain or item is a letter or a digit, and those that share a glyph are alike to walk into", () => {
  const { weapon, tool, potion, step, skylight } = signsIn("unicode");
  const families = Map.groupBy(TYPES, (type) => tileGlyph(type, "unicode"));
  const glyphs = [...families.keys(), weapon, tool, potion, step, skylight, "!", "@"];
  expect(new Set(glyphs).size).toBe(glyphs.length);
  const natureOf = (type) => [TILES[type].walkable, TERRAIN[type].hazard, TERRAIN[type].flammable].join();
  expect([...families].filter(([, types]) => new Set(types.map(natureOf)).size > 1)).toEqual([]);
  // JetBrains Mono, Noto Sans Mono or Hack lacks each of these.
  expect([...glyphs, ...Object.values(signsIn("unicode"))].filter((glyph) => /[⌂∏☼↨♥♠♣♦♪☻⌡◙◘∆◉◈]/.test(glyph))).toEqual(
    [],
  );
  expect(
    [...glyphs, ...TYPES.map((type) => wideTileGlyphs(type, "unicode"))].filter((glyph) => /[\p{L}\d]/u.test(glyph)),
  ).toEqual([]);
});

test("the Linux console is sent only what its usual fonts have, and keeps its stairs", () => {
  const desk = new Desk(brawl("console"), { colours: 16, console: true, columns: 160, rows: 48 });
  const screens = [
    desk.screen,
    desk.press("m").screen,
    desk.press("escape", "?", "l", "l").screen,
    desk.press("up").screen,
  ];
  expect([...screens.join("")].filter((glyph) => !canShow(glyph, "console"))).toEqual([]);
  expect(new Desk(stage("####\n#@>#\n####").game, { colours: 16, console: true }).screen).toContain("@▼");
  expect([..."⌂☼♥♣▓►○▀"].filter((glyph) => canShow(glyph, "console"))).toEqual([]);
});
