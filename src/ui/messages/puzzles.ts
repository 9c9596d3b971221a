import type { Puzzle } from "../../puzzles/puzzle";
import { ACTIONS, type Bindings } from "../input/bindings";
import { counted } from "../text";

/** A puzzle names a key by its action, as in `[shove]`, since the player may have changed it. */
export function withKeys(text: string, keys: Bindings): string {
  return text.replace(/\[(\w+)\]/g, (whole, name: string) => {
    const action = ACTIONS.find((each) => each === name);
    return action ? `[${keys.label(action)}]` : whole;
  });
}

export function solvedText({ par, isLesson }: Puzzle, turns: number): string {
  const solved = `Solved in ${counted(turns, "turn")}`;
  if (par === undefined) return `${solved}.`;
  if (turns > par) return isLesson ? `${solved}. Par is ${par}.` : `${solved}. Par is ${par}: there is a shorter way.`;
  return turns === par ? `${solved}: that is par.` : `${solved}, which beats the par of ${par}.`;
}
