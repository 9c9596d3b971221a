import { detectCapabilities, type Environment } from "../../terminal/capabilities";
import { TRUE_COLOUR } from "../../terminal/colour";
import type { Preferences } from "../preferences";
import type { Look } from "./theme";

const DEPTHS = { "24-bit": TRUE_COLOUR, "256": 256, "16": 16, "8": 8 } as const;

/** What the player has chosen wins over what the environment suggests, `NO_COLOR` included. */
export function lookFor(preferences: Preferences, ascii: boolean, env: Environment): Look {
  const { palette, glyphs, colours, tiles } = preferences;
  const detected = detectCapabilities(palette === "default" ? env : { ...env, NO_COLOR: "" });
  return {
    colours: palette === "monochrome" ? 0 : colours === "auto" ? detected.colours : DEPTHS[colours],
    unicode: !ascii && (glyphs === "auto" ? detected.unicode : glyphs === "unicode"),
    console: glyphs === "auto" && /^linux/i.test(env.TERM ?? ""),
    palette,
    tiles,
  };
}
