// The letter that chooses each thing in the pack. A thing keeps it for as long as it is carried.

import { idsOf, type Ruleset } from "../content/ruleset";
import type { Slot } from "./components";

/** Without those that work the pack's own list, open the menu or quit. */
const LETTERS = "abcefghlmnopqrstuvwxyzABCEFGHLNOPRSTUVWXYZ";

export function letterOf({ kind, letter }: Slot, rules: Ruleset): string {
  return letter ?? rules.gear[kind].letter ?? "?";
}

/** The letters that nothing to be found has as its own: those of other heroes' verbs, and then capitals. */
function spareLetters(name: string, rules: Ruleset): string[] {
  const findable = idsOf(rules.gear).filter((id) => !rules.gear[id].heroOnly || id === rules.kit.verb);
  const spare = [...LETTERS].filter((letter) => findable.every((id) => rules.gear[id].letter !== letter));
  const initials = spare.filter((letter) => letter.toLowerCase() === name[0]?.toLowerCase());
  return [...initials, ...spare];
}

/** The pack with a letter for each newcomer that has none of its own, or finds its own taken. Newcomers come last. */
export function lettered(pack: readonly Slot[], rules: Ruleset): Slot[] {
  const taken = new Set<string>();
  return pack.map((slot) => {
    const { name, letter: usual } = rules.gear[slot.kind];
    const own = slot.letter ?? usual;
    const isFree = (letter: string): boolean => !taken.has(letter);
    const letter = own && isFree(own) ? own : spareLetters(name, rules).find(isFree);
    if (letter) taken.add(letter);
    return letter === own ? slot : { ...slot, letter };
  });
}
