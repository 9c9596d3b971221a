import { TRUE_COLOUR } from "../../terminal/colour";
import type { Capabilities } from "../../terminal/device";
import type { Preferences } from "../preferences";
import type { Look } from "./theme";

const DEPTHS = { "24-bit": TRUE_COLOUR, "256": 256, "16": 16, "8": 8 } as const;

/** What the player has chosen wins over what the environment suggests, `NO_COLOR` included. */
export function lookFor(preferences: Preferences, ascii: boolean, detected: Capabilities): Look {
  const { palette, glyphs, colours, tiles } = preferences;
  const suggested = detected.avoidsColour && palette === "default" ? 0 : detected.colours;
  return {
    colours: palette === "monochrome" ? 0 : colours === "auto" ? suggested : DEPTHS[colours],
    unicode: !ascii && (glyphs === "auto" ? detected.unicode : glyphs === "unicode"),
    console: glyphs === "auto" && detected.kind === "linux-console",
    palette,
    tiles,
    touch: detected.touch,
  };
}

/** For a terminal that draws `▼` double-width. Those are East Asian, so text keeps its wide letters. */
export function withoutWideGlyphs(look: Look): Look {
  return { ...look, unicode: false, wideLetters: look.unicode };
}
