import { DIRECTIONS, type Direction } from "../../map/geometry";
import { NAMED_KEYS } from "../../terminal/sequences";

const KEYS = {
  north: ["up", "k", "8"],
  northeast: ["u", "9", "pageup"],
  east: ["right", "l", "6"],
  southeast: ["n", "3", "pagedown"],
  south: ["down", "j", "2"],
  southwest: ["b", "1", "end"],
  west: ["left", "h", "4"],
  northwest: ["y", "7", "home"],
  runNorth: ["K", "shift-up"],
  runNortheast: ["U", "shift-pageup"],
  runEast: ["L", "shift-right"],
  runSoutheast: ["N", "shift-pagedown"],
  runSouth: ["J", "shift-down"],
  runSouthwest: ["B", "shift-end"],
  runWest: ["H", "shift-left"],
  runNorthwest: ["Y", "shift-home"],
  wait: [".", "5", "center"],
  stand: ["z"],
  diagonal: ["space"],
  strike: ["f"],
  interact: ["enter"],
  shove: ["s"],
  verb: ["a"],
  fetch: ["e"],
  throw: ["v"],
  wedge: ["w"],
  pull: ["C"],
  undo: ["backspace"],
  restart: ["R"],
  hint: ["c"],
  explore: ["o"],
  goDown: [">"],
  goUp: ["<"],
  travel: ["t"],
  resume: ["r"],
  look: ["x"],
  nextTarget: ["tab"],
  previousTarget: ["shift-tab"],
  inventory: ["i"],
  pickUp: ["g", ","],
  drop: ["d"],
  quaff: ["q"],
  atlas: ["m"],
  wholeFloor: ["Z"],
  history: ["p", "ctrl-p"],
  help: ["?"],
  menu: ["M"],
  lessons: ["P"],
  listThreats: ["T"],
  listExits: ["E"],
  listItems: ["I"],
  status: ["S"],
  surroundings: ["A"],
  cancel: ["escape"],
  quit: ["Q"],
} as const;

/** What a key can be bound to. The names are also those of the settings file, so they are permanent. */
export type Action = keyof typeof KEYS;

export const DEFAULT_KEYS: Record<Action, readonly string[]> = KEYS;
export const ACTIONS = Object.keys(KEYS) as readonly Action[];

/** These keep their keys: only Enter changes floor, and Esc is always the way out. */
export const FIXED_ACTIONS: readonly Action[] = ["interact", "cancel"];
/** Added since the first release. Their default keys give way to a settings file that already uses them. */
export const LATER_ACTIONS: readonly Action[] = [
  "stand",
  "diagonal",
  "strike",
  "verb",
  "undo",
  "restart",
  "hint",
  "menu",
  "lessons",
  "fetch",
  "throw",
  "wedge",
  "pull",
  "wholeFloor",
];
/** Quits whatever the settings say. */
export const INTERRUPT_KEY = "ctrl-c";

export const NO_KEY = "(no key)";

/** On the pad of a touch screen. */
export const ARROWS: Readonly<Record<Direction, string>> = {
  north: "↑",
  northeast: "↗",
  east: "→",
  southeast: "↘",
  south: "↓",
  southwest: "↙",
  west: "←",
  northwest: "↖",
};

export class Bindings {
  private readonly actions = new Map<string, Action>();

  constructor(
    private readonly keys: Record<Action, readonly string[]> = DEFAULT_KEYS,
    private readonly canShow: (key: string) => boolean = () => true,
    /** The moves are on a pad, which has its own diagonals. */
    readonly hasPad: boolean = false,
  ) {
    for (const action of ACTIONS) for (const key of keys[action]) this.actions.set(key, action);
    this.actions.set(INTERRUPT_KEY, "quit");
  }

  /** The same keys, for a screen that lacks some characters. Drawn as a look-alike, one would name another key. */
  limitedTo(canShow: (key: string) => boolean, hasPad?: boolean): Bindings {
    return new Bindings(this.keys, canShow, hasPad);
  }

  actionOf(keyName: string): Action | undefined {
    return this.actions.get(keyName);
  }

  keysOf(action: Action): readonly string[] {
    return this.keys[action];
  }

  /** The first key of each action, as hints show it: `s`, or `Left/Right`. */
  label(...actions: readonly Action[]): string {
    return actions.map((action) => this.labels(action)[0] ?? NO_KEY).join("/");
  }

  /** As tips and lessons name it: `[s]`. */
  named(action: Action): string {
    const way = this.hasPad && DIRECTIONS.find((each) => each === action);
    return `[${way ? (this.canShow(ARROWS[way]) ? ARROWS[way] : way) : this.label(action)}]`;
  }

  /** All of an action's keys. Those that the screen cannot show come last, spelt out. */
  labels(action: Action): string[] {
    const keys = action === "quit" && this.keys.quit.length === 0 ? [INTERRUPT_KEY] : this.keys[action];
    return [...keys.filter(this.canShow).map(keyLabel), ...keys.filter((key) => !this.canShow(key)).map(speltOut)];
  }

  /** The key that a hint's label shows; the second, of a pair such as `Left/Right`. */
  keyShownAs(label: string): string {
    const name = keyLabelled(label);
    return [...this.actions.keys()].find((key) => !this.canShow(key) && keyLabelled(speltOut(key)) === name) ?? name;
  }

  /** The same, but nothing for a word such as "direction", which names no key. */
  pressedBy(label: string): string | undefined {
    const name = this.keyShownAs(label);
    return [...name].length === 1 || NAMED_KEYS.includes(name) || name.startsWith("ctrl-") ? name : undefined;
  }

  /** A screen's own letter gives way to its capital if the settings have given it one of the meanings in use there. */
  freeLetter(letter: string, inUse: readonly (Action | undefined)[]): string | undefined {
    const taken = [...inUse, "quit"].filter(Boolean);
    return [letter, letter.toUpperCase()].find((name) => !taken.includes(this.actionOf(name)));
  }
}

const KEY_CAPS: Readonly<Record<string, string>> = { escape: "Esc", pageup: "PgUp", pagedown: "PgDn" };

/** Undoes `keyLabel`. */
export function keyLabelled(label: string): string {
  const last = label.length > 1 ? label.slice(label.lastIndexOf("/", label.length - 2) + 1) : label;
  if ([...last].length === 1) return last;
  return last
    .split("-")
    .map((part) => Object.keys(KEY_CAPS).find((name) => KEY_CAPS[name] === part) ?? part.toLowerCase())
    .join("-");
}

/** A key's name as it is printed on a keyboard: `Enter`, `s`, `Shift-Tab`, `Ctrl-P`. */
export function keyLabel(name: string): string {
  if ([...name].length === 1) return name;
  return name
    .split("-")
    .map((part) => KEY_CAPS[part] ?? part.charAt(0).toUpperCase() + part.slice(1))
    .join("-");
}

/** A puzzle names a key by its action, as in `[shove]`, since the player may have changed it. */
export function withKeys(text: string, keys: Bindings): string {
  const spoken = keys.hasPad
    ? text.replace(/\[diagonal\], then \[(north|south)\] and \[(east|west)\]/g, "[$1$2]")
    : text;
  return spoken.replace(/\[(\w+)\]/g, (whole, name: string) => {
    const action = ACTIONS.find((each) => each === name);
    return action ? keys.named(action) : whole;
  });
}

const ACCENTS: Readonly<Record<string, string>> = {
  "\u0300": "grave",
  "\u0301": "acute",
  "\u0302": "circumflex",
  "\u0303": "tilde",
  "\u0308": "umlaut",
  "\u030a": "ring",
  "\u030c": "caron",
  "\u0327": "cedilla",
};

/** A character's key in ASCII: `u-grave`, or failing that `U+00DF`. */
export function speltOut(key: string): string {
  const [, letter, accent = ""] = /^([a-z])(.)$/i.exec(key.normalize("NFD")) ?? [];
  const code = key.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return ACCENTS[accent] ? `${letter}-${ACCENTS[accent]}` : `U+${code}`;
}
