import { isatty } from "node:tty";

export type ColourDepth = 0 | 8 | 16 | 256;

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
  if (/256col|direct|truecolor|kitty|alacritty|ghostty|wezterm|^foot|^contour|^iterm/.test(term)) return 256;
  // These come before COLORTERM, which they may merely have inherited from an outer terminal.
  if (/^linux|-(16|88)color/.test(term)) return 16;
  if (/^screen|-8?color$/.test(term)) return 8;
  if (/truecolor|24bit|256/i.test(env.COLORTERM ?? "")) return 256;
  return env.COLORTERM || /^(xterm|tmux|rxvt|putty|konsole|gnome|vte|st$|st-)/.test(term) ? 16 : 8;
}

/** While it reports the mouse, GNU screen holds back Esc until the next key. tmux may also call itself `screen`. */
export function mouseIsSafe(env: Environment): boolean {
  return !env.STY && !(env.TERM?.startsWith("screen") && !env.TMUX);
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
