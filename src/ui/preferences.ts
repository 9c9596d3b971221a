import { type Action, DEFAULT_KEYS } from "./input/bindings";

export const PALETTE_NAMES = ["default", "light", "colour-blind", "monochrome"] as const;
export const GLYPH_CHOICES = ["auto", "unicode", "ascii"] as const;
export const COLOUR_CHOICES = ["auto", "24-bit", "256", "16", "8"] as const;
export const TILE_CHOICES = ["auto", "pictures", "wide", "narrow"] as const;

/** The values of each setting that the menu offers. */
export const SETTING_VALUES = {
  palette: PALETTE_NAMES,
  glyphs: GLYPH_CHOICES,
  colours: COLOUR_CHOICES,
  tiles: TILE_CHOICES,
  mouse: [true, false],
  animation: [true, false],
  hints: [true, false],
} as const satisfies { [Name in Exclude<keyof Preferences, "keys" | "address">]: readonly Preferences[Name][] };

export type Setting = keyof typeof SETTING_VALUES;
export const SETTINGS = Object.keys(SETTING_VALUES) as readonly Setting[];

/** What a player may set. None of it changes the rules, so none of it is saved with a run. */
export interface Preferences {
  keys: Record<Action, readonly string[]>;
  palette: (typeof PALETTE_NAMES)[number];
  glyphs: (typeof GLYPH_CHOICES)[number];
  colours: (typeof COLOUR_CHOICES)[number];
  tiles: (typeof TILE_CHOICES)[number];
  mouse: boolean;
  animation: boolean;
  hints: boolean;
  /** Where the page is hosted, to make links of codes. Empty if nowhere. */
  address: string;
}

export const DEFAULT_PREFERENCES: Preferences = {
  keys: DEFAULT_KEYS,
  palette: "default",
  glyphs: "auto",
  colours: "auto",
  tiles: "auto",
  mouse: true,
  animation: true,
  hints: true,
  address: "",
};
