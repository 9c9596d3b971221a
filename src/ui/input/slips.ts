import type { Bindings } from "./bindings";
import { type Keypress, runDirectionOf } from "./keypress";

/** The likely reason that a key did nothing, if it lies in the keyboard. */
export function slipOf(key: Keypress): string | undefined {
  const { name } = key;
  if (/^[A-Z]$/.test(name))
    return `Is Caps Lock on? That was a capital ${name}${runDirectionOf(key) ? ", which runs" : ""}.`;
  if (name.startsWith("alt-")) return ALT_NOTE;
  return /^\p{L}$/u.test(name) && name > "\u036f" ? "The keys are Latin letters: is another layout on?" : undefined;
}

export const ALT_NOTE = "A key with Alt or Option, or straight after Esc, is not played.";

export function unboundNote(key: Keypress, keys: Bindings): string {
  return `That key does nothing. ${slipOf(key) ?? `${keys.label("help")} lists the keys.`}`;
}
