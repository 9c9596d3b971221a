import type { RunOptions } from "../game/snapshot";

const CONSONANTS = "bdfghklmnprstvz";
const VOWELS = "aeiou";

/** Eight letters that can be said aloud to a friend. */
export function inventSeed(): string {
  const letter = (index: number): string => {
    const letters = index % 2 === 0 ? CONSONANTS : VOWELS;
    return letters.charAt(Math.floor(Math.random() * letters.length));
  };
  return Array.from({ length: 8 }, (_, index) => letter(index)).join("");
}

/** By the day in UTC, so that everyone has the same. */
export function dailySeed(date: number): string {
  return `daily-${new Date(date).toISOString().slice(0, 10)}`;
}

/** The day of a daily's seed, as 2026-01-31. */
export function dayOf(seed: string): string | undefined {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
}

/** The run that follows another. It is always an ordinary one, so that nobody plays unscored by pressing Enter. */
export function optionsAfter({
  wizard: _wizard,
  noMonsters: _noMonsters,
  start: _start,
  master: _master,
  ...cast
}: RunOptions): RunOptions {
  return { ...cast, seed: inventSeed() };
}
