import { type Action, DEFAULT_KEYS } from "./input/bindings";

export const PALETTE_NAMES = ["default", "light", "colour-blind", "monochrome"] as const;
export const GLYPH_CHOICES = ["auto", "unicode", "ascii"] as const;

/** What a player may set. None of it changes the rules, so none of it is saved with a run. */
export interface Preferences {
  keys: Record<Action, readonly string[]>;
  palette: (typeof PALETTE_NAMES)[number];
  glyphs: (typeof GLYPH_CHOICES)[number];
  mouse: boolean;
  animation: boolean;
  hints: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = {
  keys: DEFAULT_KEYS,
  palette: "default",
  glyphs: "auto",
  mouse: true,
  animation: true,
  hints: true,
};
