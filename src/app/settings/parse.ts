// The player's settings: TOML in, `Preferences` or a `Mistake` out. Only an import writes them.

import { Mistake, typedText } from "../../data/typed-text";
import { ACTIONS } from "../../ui/input/bindings";
import {
  COLOUR_CHOICES,
  DEFAULT_PREFERENCES,
  GLYPH_CHOICES,
  PALETTE_NAMES,
  type Preferences,
  TILE_CHOICES,
} from "../../ui/preferences";
import { readKeys } from "./keys";
import { didYouMean, findWord, folded, namedValues, quoted } from "./names";
import { meaningsOf } from "./synonyms";
import { parseToml } from "./toml";

const SETTINGS = Object.keys(DEFAULT_PREFERENCES) as (keyof Preferences)[];

export const SETTINGS_LIMIT_KB = 64;

/** Releases up to 2.0.0 took UTF-16 without its mark, so such files must still open. TOML begins in ASCII. */
function unmarkedEncoding([first, second]: Uint8Array): string {
  return first === 0 ? "utf-16be" : second === 0 ? "utf-16le" : "utf-8";
}

export function settingsFrom(bytes: Uint8Array): Preferences {
  if (bytes.length > SETTINGS_LIMIT_KB * 1024)
    throw new Mistake(`the file is larger than the limit of ${SETTINGS_LIMIT_KB} KB.`);
  return parseSettings(typedText(bytes, unmarkedEncoding(bytes)));
}

/** Throws a `Mistake` for the first thing that is wrong. */
export function parseSettings(text: string): Preferences {
  const table = parseToml(text);
  const values = { ...DEFAULT_PREFERENCES, ...Object.fromEntries(namedValues(table, SETTINGS, explainUnknown)) };
  return {
    palette: readChoice("palette", values.palette, PALETTE_NAMES),
    glyphs: readChoice("glyphs", values.glyphs, GLYPH_CHOICES),
    colours: readChoice(
      "colours",
      typeof values.colours === "number" ? String(values.colours) : values.colours,
      COLOUR_CHOICES,
    ),
    tiles: readChoice("tiles", values.tiles, TILE_CHOICES),
    mouse: readSwitch("mouse", values.mouse),
    animation: readSwitch("animation", values.animation),
    hints: readSwitch("hints", values.hints),
    address: readAddress(values.address),
    keys: readKeys(values.keys),
  };
}

function explainUnknown(typed: string): string {
  if (findWord(typed, ACTIONS)) return `${quoted(typed)} is an action, so it belongs below a [keys] line.`;
  const action = meaningsOf(folded(typed)).find((word) => ACTIONS.some((each) => each === word));
  if (action) return `there is no setting ${quoted(typed)}. Did you mean "${action}", below a [keys] line?`;
  return `there is no setting ${quoted(typed)}. ${didYouMean(typed, SETTINGS)}`;
}

function readChoice<Choice extends string>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  const choice = typeof value === "string" ? findWord(value, choices) : undefined;
  if (choice) return choice;
  const hint = typeof value === "string" ? ` ${didYouMean(value, choices)}` : "";
  throw new Mistake(`${name} cannot be ${quoted(value)}.${hint} The choices are ${choices.join(", ")}.`);
}

/** A code goes after its `#`, so whatever is there already is dropped. */
function readAddress(value: unknown): string {
  const text = typeof value === "string" ? value.trim().replace(/#.*/s, "") : undefined;
  if (text === "") return text;
  if (text && /^(https?|file):\/\//i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new Mistake(`address cannot be ${quoted(value)}. Give the page's whole address, beginning with "https://".`);
}

function readSwitch(name: string, value: unknown): boolean {
  const word = typeof value === "object" ? "" : String(value);
  if (findWord(word, ["true", "yes", "on", "1"])) return true;
  if (findWord(word, ["false", "no", "off", "0"])) return false;
  const hint = typeof value === "string" ? ` ${didYouMean(value, ["true", "false"])}` : "";
  throw new Mistake(`${name} must be true or false, not ${quoted(value)}.${hint}`);
}
