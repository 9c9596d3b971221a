// blessed cannot read today's terminfo files and ignores `LC_ALL`, so the environment alone decides. The runtime's
// `getColorDepth` believes a `COLORTERM` that GNU screen or the Linux console has only inherited, hence a table.

import { type ColourDepth, TRUE_COLOUR } from "../terminal/colour";
import type { Capabilities } from "../terminal/device";

export type Environment = Readonly<Record<string, string | undefined>>;

export function detectCapabilities(env: Environment): Capabilities {
  const term = (env.TERM ?? "").toLowerCase();
  const kind = kindOf(term, env);
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Windows names neither its terminal nor a locale, and can show everything. `WT_SESSION` reaches into WSL too.
  const isWindows = Boolean(env.WT_SESSION) || env.OS === "Windows_NT";
  const claimsTrueColour = isWindows || /truecolor|24bit/i.test(env.COLORTERM ?? "");
  return {
    colours: colourDepth(term, env.COLORTERM ?? "", claimsTrueColour && kind !== "gnu-screen"),
    avoidsColour: Boolean(env.NO_COLOR),
    unicode: kind !== "vt" && (locale ? /utf-?8/i.test(locale) : isWindows),
    kind,
  };
}

function kindOf(term: string, env: Environment): Capabilities["kind"] {
  if (term === "dumb") return "dumb";
  if (/^vt\d/.test(term)) return "vt";
  if (term.startsWith("linux")) return "linux-console";
  // tmux may also call itself `screen`.
  return env.STY || (term.startsWith("screen") && !env.TMUX) ? "gnu-screen" : "xterm";
}

function colourDepth(term: string, colourTerm: string, claimsTrueColour: boolean): ColourDepth {
  if (/^(dumb|vt\d+)($|-)|-(m|mono)$/.test(term)) return 0;
  if (/direct|truecolor|kitty|alacritty|ghostty|wezterm|^foot|^contour|^iterm/.test(term)) return TRUE_COLOUR;
  if (/256col/.test(term)) return claimsTrueColour ? TRUE_COLOUR : 256;
  // These come before the claim, which they may merely have inherited from an outer terminal.
  if (/^linux|-(16|88)color/.test(term)) return 16;
  if (/^screen|-8?color$/.test(term)) return 8;
  if (claimsTrueColour) return TRUE_COLOUR;
  if (colourTerm.includes("256")) return 256;
  return colourTerm || /^(xterm|tmux|rxvt|putty|konsole|gnome|vte|st$|st-)/.test(term) ? 16 : 8;
}
