import { isatty } from "node:tty";
import { TRUE_COLOUR } from "./colour";

export type ColourDepth = 0 | 8 | 16 | 256 | typeof TRUE_COLOUR;

export interface Capabilities {
  colours: ColourDepth;
  unicode: boolean;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** Decided from the environment alone: blessed cannot read today's terminfo files, and ignores `LC_ALL`. */
export function detectCapabilities(env: Environment): Capabilities {
  const term = (env.TERM ?? "").toLowerCase();
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "";
  return { colours: colourDepth(term, env), unicode: /utf-?8/i.test(locale) && !/^vt\d/.test(term) };
}

function colourDepth(term: string, env: Environment): ColourDepth {
  if (env.NO_COLOR || /^(dumb|vt\d+)($|-)|-(m|mono)$/.test(term)) return 0;
  const claimsMore = /truecolor|24bit/i.test(env.COLORTERM ?? "");
  if (/direct|truecolor|kitty|alacritty|ghostty|wezterm|^foot|^contour|^iterm/.test(term)) return TRUE_COLOUR;
  if (/256col/.test(term)) return claimsMore && !isInGnuScreen(env) ? TRUE_COLOUR : 256;
  // These come before COLORTERM, which they may merely have inherited from an outer terminal.
  if (/^linux|-(16|88)color/.test(term)) return 16;
  if (/^screen|-8?color$/.test(term)) return 8;
  if (claimsMore) return TRUE_COLOUR;
  if (env.COLORTERM?.includes("256")) return 256;
  return env.COLORTERM || /^(xterm|tmux|rxvt|putty|konsole|gnome|vte|st$|st-)/.test(term) ? 16 : 8;
}

/** tmux may also call itself `screen`. */
export function isInGnuScreen(env: Environment): boolean {
  return Boolean(env.STY) || (env.TERM?.startsWith("screen") === true && !env.TMUX);
}

/**
 * Why the game cannot be played here, as a sentence for the player. Ask before opening a terminal.
 * Plain `lines` of text need no cursor movement, so a dumb terminal will do for them.
 */
export function terminalProblem(output: "screen" | "lines" = "screen"): string | undefined {
  if (!isatty(0)) {
    return "Standard input is not a terminal, so no keys can be read. Run this in a terminal, without piping into it.";
  }
  if (!isatty(1)) {
    return "Standard output is not a terminal, so nothing can be drawn. Run this in a terminal, without redirecting it.";
  }
  if (output === "screen" && process.env.TERM?.toLowerCase() === "dumb") {
    return "This terminal cannot move its cursor (TERM=dumb). Use another, or set TERM to its real type, such as xterm.";
  }
  return undefined;
}
