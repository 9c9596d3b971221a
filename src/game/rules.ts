import { DEFAULT_HERO, HERO_IDS, HEROES, type HeroId } from "../content/heroes";
import { MASTER_IDS, MASTERS, type MasterId } from "../content/masters";
import { OMEN_IDS, OMENS, type OmenId, underOmens } from "../content/omens";
import { patched, type Ruleset, STANDARD_RULES } from "../content/ruleset";
import { DEFAULT_RUNG, rungsUpTo } from "../content/rungs";
import { cached, keepingLast } from "../data/cached";
import { Stream } from "../random/stream";
import type { RunOptions } from "./snapshot";

/** Who plays a run, how hard it is, and against whom. */
export interface Cast {
  readonly hero: HeroId;
  readonly difficulty: number;
  readonly master: MasterId;
}

const SECOND_OMEN_CHANCE = 0.4;

const rulesets = new Map<string, Ruleset>();

const masterOf = keepingLast((seed: string): MasterId => new Stream(seed, "master").pick(MASTER_IDS));

export function castOf({ seed, hero = DEFAULT_HERO, difficulty = DEFAULT_RUNG, master }: RunOptions): Cast {
  return { hero, difficulty, master: master ?? masterOf(seed) };
}

/** "Delver, rung 3" */
export function castText({ hero, difficulty }: Pick<Cast, "hero" | "difficulty">): string {
  return `${HEROES[hero].name}, difficulty ${difficulty}`;
}

/** The hero that a daily seed chooses. */
export function heroOfTheDay(seed: string): HeroId {
  return new Stream(seed, "hero").pick(HERO_IDS);
}

/** One omen, or two that concern different things. */
export function omensOf(seed: string): OmenId[] {
  const stream = new Stream(seed, "omens");
  const first = stream.pick(OMEN_IDS);
  const others = OMEN_IDS.filter((id) => OMENS[id].concerns !== OMENS[first].concerns);
  return stream.chance(SECOND_OMEN_CHANCE) ? [first, stream.pick(others)] : [first];
}

/** A run that has begun has its own omens. The same value for the same cast, since much is worked out once for each ruleset. */
export function rulesFor(options: RunOptions, omens: readonly string[] = omensOf(options.seed)): Ruleset {
  const { hero, difficulty, master } = castOf(options);
  return cached(rulesets, [hero, difficulty, master, ...omens].join(), () =>
    underOmens(patched(STANDARD_RULES, MASTERS[master], HEROES[hero], ...rungsUpTo(difficulty)), omens),
  );
}
