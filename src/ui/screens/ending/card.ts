import { DEFAULT_HERO } from "../../../content/heroes";
import { DEFAULT_RUNG } from "../../../content/rungs";
import { counted } from "../../../data/english";
import { castText } from "../../../game/rules";
import type { PlayerView } from "../../../game/view";
import { deathBy, placeName, shortName, the } from "../../words/names";

const SAFE_IN_A_SHELL = /^[\w.:@%+=,/][\w.:@%+=,/-]*$/;

export function endingText({ outcome, zone, depth, rules }: PlayerView): string {
  const how = outcome?.result === "died" ? deathBy(outcome.killedBy) : `Killed ${the(rules.boss)}`;
  return `${how} on ${placeName(zone, depth)}.`;
}

/** A finished run in a few plain lines, to paste to a friend. */
export function cardOf(view: PlayerView): string[] {
  const { hero } = view.player;
  const seed = SAFE_IN_A_SHELL.test(view.seed) ? ` ${view.seed}` : `='${view.seed.replaceAll("'", "'\\''")}'`;
  const who = view.hero === DEFAULT_HERO ? "" : ` --hero ${view.hero}`;
  const rung = view.difficulty === DEFAULT_RUNG ? "" : ` --difficulty ${view.difficulty}`;
  return [
    `Hollowdeep: ${endingText(view)}`,
    `${castText(view)}. ${counted(view.turn, "turn")}, ${counted(view.kills, "kill")}. Seals: ${hero.seals.map(shortName).join(", ") || "none"}.`,
    `Kit: ${[view.rules.weapons[hero.weapon].name, ...hero.relics.map((relic) => view.rules.relics[relic].name)].join(", ")}.`,
    `Try it: hollowdeep --seed${seed}${who}${rung}`,
  ];
}
