// What each complete escape sequence means, across xterm, rxvt, the Linux console, GNU screen and tmux.

export type MouseAction = "click" | "rightClick" | "move" | "wheelUp" | "wheelDown";

/**
 * How a key that followed an Esc may have been misread. With `alt` the two came at once, as Alt and the key do. With
 * `late` that Esc was no key at all, but the head of this one's sequence, cut off by a slow link.
 */
export type Garble = "alt" | "late";

export type Input =
  | { kind: "key"; name: string; garble?: Garble }
  | { kind: "mouse"; action: MouseAction; x: number; y: number }
  | { kind: "paste"; text: string };

type Names = Readonly<Record<string, string>>;

const ARROWS: Names = { A: "up", B: "down", C: "right", D: "left" };
const BY_LETTER: Names = { ...ARROWS, H: "home", F: "end", E: "center", G: "center" };
const FIRST_FUNCTION_KEYS: Names = { P: "f1", Q: "f2", R: "f3", S: "f4" };
const EDITING: Names = {
  1: "home",
  2: "insert",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};
const FUNCTION_KEY_NUMBERS = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
/** In application mode the keypad sends `ESC O` and a letter, from `j` for the first of these. */
const KEYPAD = "*+,-./0123456789";
const KEYPAD_ENTER_CODE = 57414;

const SHIFTABLE = ["up", "down", "left", "right", "home", "end", "pageup", "pagedown", "tab"];

/** The names of keys that are not a single character, leaving out `ctrl-a` and its like. */
export const NAMED_KEYS: readonly string[] = [
  ...SHIFTABLE,
  ...SHIFTABLE.map((name) => `shift-${name}`),
  ...["center", "enter", "escape", "space", "backspace", "delete", "insert"],
  ...FUNCTION_KEY_NUMBERS.map((_, index) => `f${index + 1}`),
];

/** The key that sends this one character, if any. */
export function characterKey(character: string): string | undefined {
  if (character === " ") return "space";
  if (character > " " && character < "\x7f") return character;
  if (character === "\r" || character === "\n") return "enter";
  if (character === "\t") return "tab";
  if (character === "\x1b") return "escape";
  if (character === "\x7f" || character === "\b") return "backspace";
  const code = character.charCodeAt(0);
  if (code >= 1 && code <= 26) return `ctrl-${String.fromCharCode(code + 0x60)}`;
  return code >= 0xa0 && character !== "\ufffd" ? character : undefined;
}

/** The key for `ESC [`, parameters and a final character. */
export function csiKey(parameters: string, final: string): string | undefined {
  if (parameters === "[") return final >= "A" && final <= "E" ? `f${final.charCodeAt(0) - 0x40}` : undefined;
  if (!/^\d*(;\d+)?$/.test(parameters)) return undefined;
  const [number = 0, modifier = 1] = parameters.split(";").map(Number);
  if (final === "~") return modified(numberedKey(number), modifier);
  if (final === "$") return modified(numberedKey(number), 2);
  if (final === "u") return modified(codedKey(number), modifier);
  if (number > 1) return undefined;
  if (final === "Z") return "shift-tab";
  if (final >= "a" && final <= "d") return parameters ? undefined : modified(ARROWS[final.toUpperCase()], 2);
  // `R` is left out: in this form it is also how a cursor position report ends.
  return modified(BY_LETTER[final] ?? (final === "R" ? undefined : FIRST_FUNCTION_KEYS[final]), modifier);
}

/** The key for `ESC O`, an optional modifier and a final character. */
export function ss3Key(parameters: string, final: string): string | undefined {
  const keypad = final === "M" ? "enter" : KEYPAD[final.charCodeAt(0) - "j".charCodeAt(0)];
  const modifier = Number(parameters.split(";").at(-1) || 1);
  return keypad ?? modified(BY_LETTER[final] ?? FIRST_FUNCTION_KEYS[final], modifier);
}

function numberedKey(number: number): string | undefined {
  const index = FUNCTION_KEY_NUMBERS.indexOf(number);
  return index >= 0 ? `f${index + 1}` : EDITING[number];
}

function codedKey(code: number): string | undefined {
  if (code === KEYPAD_ENTER_CODE) return "enter";
  return code < 0x80 ? characterKey(String.fromCharCode(code)) : undefined;
}

/** Keys held with Ctrl or Alt have no names, and are dropped so that they are not taken for the plain key. */
function modified(name: string | undefined, modifier: number): string | undefined {
  if (name === undefined || name === "enter") return name;
  const capsAndNumLock = 64 | 128;
  const held = Math.max(modifier - 1, 0) & ~capsAndNumLock;
  if (held === 0) return name;
  return held === 1 && SHIFTABLE.includes(name) ? `shift-${name}` : undefined;
}

const MOUSE_BUTTONS: Readonly<Record<number, MouseAction>> = {
  0: "click",
  2: "rightClick",
  64: "wheelUp",
  65: "wheelDown",
};

/** A press or a movement, at a column and row counted from 1. */
export function mouseInput(button: number, column: number, row: number): Input | undefined {
  const modifiers = 4 | 8 | 16;
  const moving = 32;
  const action = button & moving ? "move" : MOUSE_BUTTONS[button & ~modifiers];
  return action && column > 0 && row > 0 ? { kind: "mouse", action, x: column - 1, y: row - 1 } : undefined;
}
