import { OMENS } from "../../content/omens";
import { RUNGS } from "../../content/rungs";
import type { PlayerView } from "../../game/view";
import { zonePlanOf } from "../../world/plan";
import { capitalised, type TextLine } from "../text";
import { choiceOf } from "../words/entrances";
import { itemFacts } from "../words/facts";
import { nameOf, the } from "../words/names";
import { glossOf } from "./describe";

type Gloss = (view: PlayerView) => readonly [word: string, meaning: string];

const GLOSSES = {
  health: () => ["HP", "Your health. At 0 the run is over, and time does not bring it back."],
  seals: ({ rules }) => [
    "Seals",
    `Each dungeon has one on its bottom floor, with a strong monster to guard it. Each that you take ends a power of ${the(rules.boss)}.`,
  ],
  staying: () => ["Stay", "The health that you lose if you are still on this tile after this turn."],
  plight: ({ player }) => ["You", glossOf(player).trim() || "In water, your blows do half their damage."],
  weapon: ({ player, rules }) => [rules.weapons[player.hero.weapon].name, itemFacts(player.hero.weapon, rules)],
  load: ({ player }) => [
    player.hero.load ? nameOf(player.hero.load) : "In hand",
    "With full hands you cannot strike or aim. Click here to place it.",
  ],
  wedges: ({ rules }) => [
    "Wedges",
    `One opens the floor over a room, shuts a hole into a trapdoor or hangs something on a cord. Each new floor brings ${rules.numbers.wedges} again.`,
  ],
  relics: ({ player, rules }) => [
    "Relics",
    player.hero.relics.map((id) => `${rules.relics[id].name}: ${rules.relics[id].about}`).join(" "),
  ],
  omens: ({ plan }) => ["Rules of this run", plan.omens.map((id) => `${OMENS[id].name}: ${OMENS[id].about}`).join(" ")],
  prizes: (view) => [
    "Prizes",
    choiceOf(view)
      .flatMap((zone) => zonePlanOf(view.plan, zone)?.prize ?? [])
      .map((id) => `${view.rules.relics[id].name}: ${view.rules.relics[id].about}`)
      .join(" "),
  ],
  rung: ({ difficulty }) => [
    `Difficulty ${difficulty}`,
    `How hard the run is, from 0 to ${RUNGS.length - 1}. ${RUNGS[difficulty]?.about}`,
  ],
  costs: () => [
    "You'd take",
    "The health that each move would cost, with staying in the middle. * is a blow, ! a tile about to be hit, and X death.",
  ],
  danger: () => [
    "Danger",
    "Each dungeon that you enter makes the next worse: more monsters, with less health if low and more if dire.",
  ],
  floors: () => ["The floors", "This dungeon from the side, as far as you have seen it, with its stairs and holes."],
  waiting: () => [
    "Waiting",
    "What has gone through a hole. It lands, on whatever is under it, when you reach that floor.",
  ],
} as const satisfies Record<string, Gloss>;

/** A word beside the map that the pointer can ask about. */
export type Term = keyof typeof GLOSSES;

export function explained(term: Term, view: PlayerView): TextLine {
  const [word, meaning] = GLOSSES[term](view);
  return [[capitalised(word), "title"], `. ${meaning}`];
}
