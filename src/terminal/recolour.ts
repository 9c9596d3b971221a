import { moveTo } from "./codes";
import { type Colour, channelsOf, DEFAULT_COLOUR, isRgb } from "./colour";
import { BOLD, INVERSE, trueColoursOf, UNDERLINE } from "./style";

interface Pen {
  readonly flags: number;
  readonly fg: Colour;
  readonly bg: Colour;
  readonly fgCode: string;
  readonly bgCode: string;
}

/** Each flag with the codes that switch it on and off. */
const FLAG_CODES = [
  [BOLD, 1, 22],
  [UNDERLINE, 4, 24],
  [INVERSE, 7, 27],
] as const;

const pens = new Map<string, Pen>();
const NOT_BLANK = /[^ ]/;

function codeOf(colour: Colour, base: 30 | 40): string {
  if (colour === DEFAULT_COLOUR) return `;${base + 9}`;
  if (isRgb(colour)) return `;${base + 8};2;${channelsOf(colour).join(";")}`;
  return colour < 16 ? `;${base + (colour & 7) + (colour < 8 ? 0 : 60)}` : `;${base + 8};5;${colour}`;
}

/** Reads a style as blessed spells it, which is always in full. */
function penFor(spelling: string): Pen {
  const known = pens.get(spelling);
  if (known) return known;
  const codes = spelling.split(";").map(Number);
  let [flags, ink, paper] = [0, DEFAULT_COLOUR, DEFAULT_COLOUR];
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    const colour = code === 38 || code === 48 ? (codes.splice(0, 2)[1] ?? 0) : (code % 10) + (code < 90 ? 0 : 8);
    if (code < 30) flags |= FLAG_CODES.find(([, on]) => on === code)?.[0] ?? 0;
    else if (code < 40 || (code >= 90 && code < 100)) ink = colour;
    else paper = colour;
  }
  const [fg, bg] = trueColoursOf((ink << 9) | paper) ?? [ink, paper];
  const pen = { flags, fg, bg, fgCode: codeOf(fg, 30), bgCode: codeOf(bg, 40) };
  pens.set(spelling, pen);
  return pen;
}

/**
 * Puts true colours in place of the lent ones in what blessed has drawn. In passing it leaves out each code that
 * would change nothing, which halves a lit frame. A glyph in the colour of its background is sent as a blank.
 */
export function recolour(drawn: string): string {
  const plain = penFor("");
  let wanted = plain;
  let { flags, fg, bg } = wanted;
  const [start = "", ...sequences] = drawn.split("\x1b[");
  let [output, move] = [start, ""];
  for (const sequence of sequences) {
    // blessed ends each style before it begins the next.
    if (sequence === "m") {
      wanted = plain;
      continue;
    }
    let end = 0;
    while (sequence.charCodeAt(end) < 0x40) end++;
    const [parameters, command, text] = [sequence.slice(0, end), sequence[end], sequence.slice(end + 1)];
    if (command === "m") wanted = penFor(parameters);
    // blessed goes to the start of a row, and then along it.
    else if (command === "C" && move) move = moveTo(Number(parameters || 1), Number.parseInt(move.slice(2), 10) - 1);
    else if (command === "H" && parameters) move = `\x1b[${parameters}H`;
    else output += `\x1b[${parameters}${command}`;
    if (!text) continue;
    const isHidden = wanted.fg === wanted.bg && wanted.fg !== DEFAULT_COLOUR;
    const isBlank = (wanted.flags & ~BOLD) === 0 && (isHidden || !NOT_BLANK.test(text));
    const next = isBlank ? flags & BOLD : wanted.flags;
    let codes = "";
    if (next !== flags)
      for (const [flag, on, off] of FLAG_CODES) if ((next ^ flags) & flag) codes += `;${next & flag ? on : off}`;
    if (!isBlank && wanted.fg !== fg) codes += wanted.fgCode;
    if (wanted.bg !== bg) codes += wanted.bgCode;
    [flags, fg, bg] = [next, isBlank ? fg : wanted.fg, wanted.bg];
    output += move + (codes && `\x1b[${codes.slice(1)}m`) + (isBlank ? " ".repeat(text.length) : text);
    move = "";
  }
  return flags === 0 && fg === DEFAULT_COLOUR && bg === DEFAULT_COLOUR ? output : `${output}\x1b[m`;
}
