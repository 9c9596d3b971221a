import { dequal } from "dequal";
import { Mistake, SAVE_AS_UTF8, UNREADABLE } from "../../data/typed-text";
import { printable } from "../../terminal/harmless";
import { characterKey, NAMED_KEYS } from "../../terminal/sequences";
import {
  ACTIONS,
  type Action,
  DEFAULT_KEYS,
  FIXED_ACTIONS,
  INTERRUPT_KEY,
  keyLabel,
  LATER_ACTIONS,
} from "../../ui/input/bindings";
import { DEFAULT_PREFERENCES } from "../../ui/preferences";
import { didYouMean, findWord, folded, isTable, namedValues, quoted } from "./names";

type Keys = Record<Action, readonly string[]>;

/** The default keys, with those of each action in the `[keys]` table replaced. */
export function readKeys(table: unknown): Keys {
  if (!isTable(table)) throw new Mistake(`keys cannot be ${quoted(table)}. Write [keys] on a line of its own.`);
  const keys = { ...DEFAULT_KEYS };
  for (const [action, value] of namedValues(table, ACTIONS, explainUnknown)) {
    const typed: unknown[] = Array.isArray(value) ? value : [value];
    keys[action] = [...new Set(typed.map((key) => readKey(action, key)))];
    if (FIXED_ACTIONS.includes(action) && !dequal(keys[action], DEFAULT_KEYS[action])) {
      throw new Mistake(`keys.${action} is always ${DEFAULT_KEYS[action].map(keyLabel)}. Remove that line.`);
    }
  }
  for (const later of LATER_ACTIONS.filter((action) => keys[action] === DEFAULT_KEYS[action])) {
    keys[later] = keys[later].filter((key) => ACTIONS.every((other) => other === later || !keys[other].includes(key)));
  }
  refuseConflicts(keys);
  return keys;
}

function explainUnknown(typed: string): string {
  if (findWord(typed, Object.keys(DEFAULT_PREFERENCES))) return `${quoted(typed)} belongs above the [keys] line.`;
  return `there is no action ${quoted(typed)} under [keys]. ${didYouMean(typed, ACTIONS)}`;
}

function readKey(action: Action, value: unknown): string {
  const refusal = (reason: string): Mistake => new Mistake(`keys.${action} cannot be ${quoted(value)}. ${reason}`);
  if (typeof value !== "string" && typeof value !== "number") throw refusal('Write a key in quotes, as in "x".');
  const typed = String(value).normalize("NFC");
  if (typed === "") throw refusal("To leave an action without a key, write [].");
  if (typed.includes(UNREADABLE)) throw refusal(SAVE_AS_UTF8);
  if (typed !== printable(typed)) throw refusal('Write a control key by name, as in "tab" or "ctrl-p".');
  const name = keyName(typed);
  if (!name) throw refusal(`A key is one character or a key's name. ${didYouMean(typed, NAMED_KEYS)}`);
  if (name === "ctrl-z") throw refusal("Ctrl-Z always suspends the game.");
  if (name === INTERRUPT_KEY && action !== "quit") throw refusal("Ctrl-C always quits.");
  const sent = name.startsWith("ctrl-") ? characterKey(String.fromCharCode(name.charCodeAt(5) - 0x60)) : name;
  if (sent !== name) throw refusal(`Terminals send that as "${sent}".`);
  return name;
}

/** Case matters in a single character, since `q` and `Q` are different keys, but not in a name. */
function keyName(typed: string): string | undefined {
  if ([...typed].length === 1) return characterKey(typed);
  const word = folded(typed.replaceAll("+", "-"))
    .replace("centre", "center")
    .replace(/^return$/, "enter");
  const [, modifier, letter = ""] = /^(ctrl|control|shift|\^)([a-z])$/.exec(word) ?? [];
  if (modifier) return modifier === "shift" ? letter.toUpperCase() : `ctrl-${letter}`;
  return NAMED_KEYS.find((name) => findWord(word, [name, keyLabel(name)]));
}

function refuseConflicts(keys: Keys): void {
  const owners = new Map<string, Action>();
  const conflicts: string[] = [];
  const described = (action: Action): string =>
    dequal(keys[action], DEFAULT_KEYS[action]) ? `${action} (by default)` : action;
  for (const action of ACTIONS) {
    for (const key of keys[action]) {
      const owner = owners.get(key);
      if (owner) conflicts.push(`"${key}" is bound to both ${described(owner)} and ${described(action)}`);
      else owners.set(key, action);
    }
  }
  if (conflicts.length === 0) return;
  const listed = conflicts.slice(0, 8).join("; ") + (conflicts.length > 8 ? `; and ${conflicts.length - 8} more` : "");
  throw new Mistake(`${listed}. Give one of the two another key under [keys], or [] for none.`);
}
