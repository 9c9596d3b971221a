import { HERO_IDS, type HeroId } from "../../content/heroes";
import { RUNGS } from "../../content/rungs";
import type { RunOptions } from "../../game/snapshot";
import { type Flags, quoted, wrongCall } from "./flags";

/** The hero and the rung that a call names. What it does not name is left out. */
export type Choice = Pick<RunOptions, "hero" | "difficulty">;

function heroOf(text: string): HeroId {
  const hero = HERO_IDS.find((id) => id === text.trim().toLowerCase());
  if (hero) return hero;
  throw wrongCall(`There is no hero ${quoted(text)}. The heroes are ${HERO_IDS.join(", ")}.`);
}

function rungOf(text: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) < RUNGS.length) return Number(text);
  throw wrongCall(
    `--difficulty is ${quoted(text)}. Give a whole number from 0 to ${RUNGS.length - 1}; hollowdeep codex says what each does.`,
  );
}

export function choiceOf({ given }: Flags): Choice {
  const [hero, rung] = [given.get("hero"), given.get("difficulty")];
  return { ...(hero && { hero: heroOf(hero) }), ...(rung && { difficulty: rungOf(rung) }) };
}
