// The signs on the screen. No terrain or item is a letter, and all but `○` are in the common coding fonts.

import { TERRAIN } from "../../content/terrain";
import { TILES, TileType } from "../../map/tile";

/** `console` is the part of Unicode that the Linux console's usual fonts have. */
export type Repertoire = "unicode" | "console" | "ascii";

export function repertoireOf(look: { readonly unicode: boolean; readonly console?: boolean }): Repertoire {
  return !look.unicode ? "ascii" : look.console ? "console" : "unicode";
}

/** What the kernel's own font shares with Debian's Lat15 and Uni2, besides ASCII. */
const CONSOLE_FONT = "¡¢£¥§«¬°±¶·»÷•←↑→↓∞∩≈≡≤≥─│┌┐└┘├┤┬┴┼═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬█░▒■▲▼";

export function canShow(glyphs: string, repertoire: Repertoire): boolean {
  const has = (glyph: string): boolean => glyph <= "~" || (repertoire === "console" && CONSOLE_FONT.includes(glyph));
  return repertoire === "unicode" || [...glyphs].every(has);
}

/** Each sign, and its ASCII form. */
const SIGNS = {
  bar: ["│", "|"],
  rule: ["─", "-"],
  corners: ["┌┐└┘", "++++"],
  full: ["■", "#"],
  loss: ["x", "x"],
  empty: ["·", "-"],
  pointer: ["►", ">"],
  seal: ["*", "*"],
  noSeal: ["·", "-"],
  step: ["•", "*"],
  weapon: ["†", ")"],
  tool: ["¬", "("],
  relic: ["◊", "*"],
  skylight: ["▫", "`"],
  /** What is on the floor below. None is a letter, so that no shadow passes for a monster that is here. */
  monsterBelow: ["¤", "?"],
  keeperBelow: ["©", "?"],
  prizeBelow: ["¢", "$"],
  groundBelow: ["¨", "`"],
  wedge: ["◄", "/"],
  cord: ["¡", "|"],
  /** A tile that something would come down on, and what that would kill or ruin. */
  footprint: ["┼", "+"],
  death: ["×", "X"],
  note: ["~", "~"],
  hollow: ["·", "`"],
  potion: ["◆", "]"],
  down: ["↓", "v"],
  up: ["↑", "^"],
  /** In a cross-section, so that `@` and the stairs are found only on the map. */
  you: ["◎", "*"],
  /** What flies along a row, a column, and the two diagonals. */
  flight: ["─│\\/", "-|\\/"],
} as const;

export type Signs = Readonly<Record<keyof typeof SIGNS, string>>;

export function signsIn(repertoire: Repertoire): Signs {
  const chosen = Object.entries(SIGNS).map(([name, [sign, ascii]]) => [name, canShow(sign, repertoire) ? sign : ascii]);
  return Object.fromEntries(chosen);
}

/** Those that a player need not tell apart share a sign. The legend beside the map, and looking, say which is which. */
const FAMILIES: readonly (readonly [glyph: string, members: readonly TileType[]])[] = [
  ["#", [TileType.Wall, TileType.Crag]],
  [".", [TileType.Floor, TileType.Road]],
  [";", [TileType.Rubble, TileType.Ash]],
  ["∩", [TileType.Entrance, TileType.Gate, TileType.Trail]],
  ["↑", [TileType.Exit, TileType.ClaimedAltar, TileType.DarkAltar]],
  ["╫", [TileType.Bars, TileType.Portcullis]],
  ["$", [TileType.Wayside, TileType.Shrine]],
];

/** Where a row's own glyph is a letter, is too like another, or is rare in fonts. Hollow rings are gaps. */
const NARROW: Partial<Record<TileType, string>> = {
  ...Object.fromEntries(FAMILIES.flatMap(([glyph, members]) => members.map((type) => [type, glyph]))),
  [TileType.Hole]: "○",
  [TileType.Pit]: "□",
  [TileType.Boulder]: "●",
  [TileType.Fire]: "&",
  [TileType.Counterweight]: "▄",
  [TileType.Chain]: "§",
  [TileType.ChainFoot]: "¿",
  [TileType.Prop]: "┬",
  [TileType.Sluice]: "╩",
  [TileType.OilCask]: "◫",
  [TileType.WaterButt]: "◧",
  [TileType.Burrow]: "°",
  [TileType.Reliquary]: "◊",
  [TileType.Altar]: "±",
  [TileType.Sign]: "?",
  [TileType.Tree]: "‡",
  [TileType.Trapdoor]: "═",
  [TileType.Bait]: "∂",
  [TileType.Strongbox]: "£",
  [TileType.IceBlock]: "◇",
  [TileType.Crucible]: "∪",
};

/** At two cells a tile, where the second is not blank. */
const WIDE: Partial<Record<TileType, string>> = {
  [TileType.Door]: "[]",
  [TileType.Hole]: "()",
  [TileType.Pit]: "└┘",
  [TileType.Pillar]: "▐▌",
  [TileType.Chain]: "§)",
  [TileType.Trapdoor]: "╞╡",
};

/** What covers its tile is drawn twice over. */
const SPREAD: readonly TileType[] = [
  TileType.Wall,
  TileType.Crag,
  TileType.LooseWall,
  TileType.Cracked,
  TileType.Water,
  TileType.Lake,
  TileType.Oil,
  TileType.Fire,
  TileType.Grass,
  TileType.Spikes,
  TileType.Web,
  TileType.Gas,
  TileType.Smoke,
  TileType.Bars,
  TileType.BoltedGate,
  TileType.Portcullis,
  TileType.Threshold,
];

export function tileGlyph(type: TileType, repertoire: Repertoire): string {
  const glyph = NARROW[type] ?? TILES[type].char;
  return repertoire !== "ascii" && canShow(glyph, repertoire) ? glyph : TERRAIN[type].ascii;
}

export function wideTileGlyphs(type: TileType, repertoire: Repertoire): string {
  const [glyph, pair] = [tileGlyph(type, repertoire), WIDE[type]];
  // In ASCII, brackets are items.
  if (pair && repertoire === "unicode") return pair;
  return glyph + (SPREAD.includes(type) ? glyph : " ");
}

const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[─━═–—]/, "-"],
  [/[│┃║]/, "|"],
  [/[\u2500-\u257f]/, "+"],
  [/[\u2580-\u259f]/, "#"],
  [/[←◄‹«]/, "<"],
  [/[→►›»]/, ">"],
  [/[∙…·]/, "."],
  [/×/, "x"],
];

const ASCII_FORMS = new Map<string, string>([
  ...Object.values(SIGNS).map(([sign, ascii]) => [sign, ascii] as const),
  ...Object.values(TILES).map(({ char, type }) => [char, TERRAIN[type].ascii] as const),
  ...Object.values(TILES).map(({ type }) => [tileGlyph(type, "unicode"), TERRAIN[type].ascii] as const),
]);

/** Text with an ASCII form in place of each character that the repertoire lacks. */
export function showable(text: string, repertoire: Repertoire): string {
  if (repertoire === "unicode") return text;
  return text.replace(/[^ -~]/gu, (glyph) => (canShow(glyph, repertoire) ? glyph : asciiFor(glyph)));
}

/** For a character that was drawn on another terminal, or that came from outside. */
export function asciiFor(glyph: string): string {
  const plain = ASCII_FORMS.get(glyph) ?? LOOK_ALIKES.find(([kind]) => kind.test(glyph))?.[1];
  const found = (plain ?? glyph.normalize("NFD")).charAt(0);
  return found <= "~" ? found : "?";
}
