// The sentences for what leaves one floor and lands on another.

import { ANSWERS, attackIn } from "../../content/monster-row";
import { isMonsterId, type MonsterId } from "../../content/monsters";
import type { Ruleset } from "../../content/ruleset";
import { counted } from "../../data/english";
import type { Weight } from "../../systems/components";
import type { GameEvent, Who } from "../../systems/events";
import { capitalised } from "../text";
import { an, nameOf, the } from "./names";

type Texts = Readonly<Partial<Record<Who["kind"], string>>>;

const GOING: Texts = {
  "running water": "The water runs down the hole.",
  "running oil": "The oil runs down the hole.",
  "falling fire": "Fire spills down the hole.",
  note: "The note carries down the hole.",
  slab: "A slab drops out of sight.",
  chain: "A chain rattles down the hole.",
  "rising gas": "Gas rises to the floor above.",
  "rising smoke": "Smoke rises to the floor above.",
  "cave-in": "The roof sags: the floor above will have fallen in when you next go up.",
} satisfies Partial<Record<Weight, string>>;

const COMING: Texts = {
  boulder: "A boulder crashes down.",
  counterweight: "The counterweight slams down.",
  "oil cask": "A cask bursts, and oil spreads.",
  "water butt": "A barrel bursts, and water spreads.",
  brazier: "A brazier crashes down in flames.",
  bait: "The bait thuds down.",
  "lit bomb": "A bomb drops in.",
  "running water": "Water pours down.",
  "running oil": "Oil pours down.",
  "falling fire": "Fire rains down.",
  note: "Your note draws the room together.",
  slab: "A slab crashes down.",
  chain: "A chain hangs from the roof.",
  "rising gas": "Gas wells up from the hole.",
  "rising smoke": "Smoke wells up from the hole.",
  "cave-in": "The floor caves in.",
};

/** "charges" is "charging". */
export function midAttack(kind: Who["kind"], attack: string | undefined, { monsters }: Ruleset): string | undefined {
  const verb = isMonsterId(kind) ? attackIn(monsters[kind], attack)?.verb : undefined;
  if (!verb) return undefined;
  const [first = "", ...rest] = verb.split(" ");
  const stem = first.replace(/e?s$/, "");
  const doubles = !first.endsWith("es") && /^[^aeiou]*[aeiou][bdgmnpt]$/.test(stem);
  return [`${stem}${doubles ? stem.at(-1) : ""}ing`, ...rest].join(" ");
}

export function goingText({ kind }: Who, attack: string | undefined, rules: Ruleset): string {
  if (isMonsterId(kind) && rules.monsters[kind].boss)
    return `${capitalised(the(kind))} breaks through the floor! It waits below until you follow.`;
  const doing = midAttack(kind, attack, rules);
  return GOING[kind] ?? `${capitalised(the(kind))} falls out of sight${doing ? `, still ${doing}` : ""}.`;
}

export function comingText({ kind }: Who): string {
  return COMING[kind] ?? `${capitalised(isMonsterId(kind) ? the(kind) : an(nameOf(kind)))} lands from above.`;
}

type Aftermath = Extract<GameEvent, { type: "aftermath" }>;

/** What all the rooms of a turn's landings add up to. */
export function totalOf(events: readonly GameEvent[]): Aftermath {
  const rooms = events.filter((event) => event.type === "aftermath");
  const sumOf = (part: "landed" | "damage" | "kills"): number => rooms.reduce((sum, room) => sum + room[part], 0);
  return { type: "aftermath", landed: sumOf("landed"), damage: sumOf("damage"), kills: sumOf("kills") };
}

/** Nothing, where all that came was hung on cords. Older rules sum up only what was out of sight, which may be no thing. */
export function aftermathText({ landed, damage, kills }: Aftermath): string | undefined {
  const toll = damage > 0 ? `${damage} damage${kills > 0 ? `, ${kills} dead` : ""}` : "no damage";
  return landed + damage > 0
    ? `All told${landed > 0 ? `, from ${counted(landed, "thing")}` : ""}: ${toll}.`
    : undefined;
}

/** What a monster does between one thing landing and the next. */
export const ANSWER_WORDS: Readonly<Record<Extract<GameEvent, { type: "answered" }>["answer"], string>> = {
  scatters: "runs",
  stands: "stands firm",
  gawks: "comes to look",
  shields: "holds up its shield",
  catches: "catches it",
  mourns: "goes to the bones",
  dives: "dives",
  bathes: "makes for the water",
  basks: "makes for the fire",
  parries: "turns it aside with its bell",
  flows: "melts, and wells up elsewhere",
  flees: "gets clear",
  feeds: "runs to the bait",
};

export function answerText(kind: MonsterId, { monsters }: Ruleset): string {
  const { answer, gait } = monsters[kind];
  return ANSWERS[answer ?? (gait === "still" ? "stands" : "scatters")];
}
