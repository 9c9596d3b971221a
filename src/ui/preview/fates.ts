// What a stretch of foreseen events comes to, in a few words for each thing.

import { conditionName } from "../../content/effects";
import { attackIn } from "../../content/monster-row";
import { isMonsterId } from "../../content/monsters";
import type { Ruleset } from "../../content/ruleset";
import type { EntityId } from "../../ecs/components";
import { HOLES, TileType } from "../../map/tile";
import type { GameEvent, Who } from "../../systems/events";
import { tallies } from "../text";
import { ANSWER_WORDS, midAttack } from "../words/crossings";
import { isLured, nameOf, powerName, the } from "../words/names";

export type Hurt = Extract<GameEvent, { type: "hurt" }>;

const FATES: Readonly<Partial<Record<GameEvent["type"], string>>> = {
  died: "dies",
  vanished: "is gone",
  fell: "falls",
  shoved: "is pushed",
  pulled: "is dragged in",
  swapped: "trades places",
  interrupted: "loses its attack",
  blocked: "blocks it",
  split: "splits",
  slept: "sleeps",
  rose: "rises to the floor above",
  shrugged: "takes nothing from outside its room",
  burrowed: "dives to another burrow",
  ruined: "is destroyed",
  freed: "is freed",
  doused: "is put out by the water",
};

export interface Fate {
  readonly who: Who;
  readonly blows: Hurt[];
  readonly words: Set<string>;
  /** The attack that it takes down with it: "charging". */
  doing?: string;
}

/** Of each thing other than the player, in the order in which they come into it. */
export function fatesOf(events: readonly GameEvent[], rules: Ruleset): Fate[] {
  const fates = new Map<EntityId, Fate>();
  for (const event of events) {
    if (!("who" in event) || event.who.kind === "player") continue;
    const fate = fates.get(event.who.id) ?? { who: event.who, blows: [], words: new Set() };
    fates.set(event.who.id, fate);
    if (event.type === "hurt") fate.blows.push(event);
    // Every shove braces, and a sleeper is drowsy: neither is news.
    if (event.type === "afflicted" && event.condition !== "braced" && event.condition !== "drowsy")
      fate.words.add(`is ${conditionName(event.condition)}`);
    if (event.type === "fell") fate.doing = midAttack(event.who.kind, event.attack, rules);
    const word = event.type === "pulled" && isLured(event.who, events) ? "is lured" : FATES[event.type];
    if (event.type === "answered" && event.answer !== "dives") fate.words.add(ANSWER_WORDS[event.answer]);
    if (word) fate.words.add(word);
    if (event.type === "slammed") fate.words.delete("is pushed");
  }
  return [...fates.values()];
}

export function sumOf(blows: readonly Hurt[]): number {
  return blows.reduce((sum, blow) => sum + blow.amount, 0);
}

/** "rat takes 3, dies". With rules to name sources by, "rat takes 3 from the toad, dies". */
export function fateText({ who, blows, words, doing }: Fate, blames?: Ruleset): string[] {
  if (who.kind === "cave-in") return ["the floor above will fall in"];
  if (who.kind === "note") return ["calls the room below"];
  if (who.kind === "chain") return ["hangs a chain"];
  const damage = sumOf(blows);
  const from = blames ? ` from ${[...new Set(blows.map((blow) => sourceOf(blow, blames)))].join(" and ")}` : "";
  const end = ["dies", "falls"].find((word) => words.has(word));
  const lasting = end === "falls" ? [...words].filter((word) => word === "is burning" || word === "is poisoned") : [];
  const parts = [
    ...(damage > 0 ? [`takes ${damage}${from}`] : []),
    ...(end ? [...lasting, end, ...(doing ? [doing] : [])] : words),
  ];
  return parts.length > 0 ? [`${nameOf(who.kind)} ${parts.join(", ")}`] : [];
}

function sourceOf({ cause, attack }: Hurt, rules: Ruleset): string {
  const power = attack === "blast" ? attack : powerName(attack, rules);
  return power ? `the ${power}` : the(cause);
}

/** What hurts the player among some events: "rat bites", "fire hurts you". */
export function harmsOf(events: readonly GameEvent[], rules: Ruleset): string[] {
  const harms = events.flatMap((event) => {
    if (event.type === "stolen") return `thief takes your ${nameOf(event.item)}`;
    if (event.type === "shoved" && event.who.kind === "player") return "you are pushed";
    if (event.type === "pulled" && event.who.kind === "player") return "you are dragged";
    if (event.type !== "hurt" || event.who.kind !== "player") return [];
    const row = isMonsterId(event.cause) ? rules.monsters[event.cause] : undefined;
    const verb = row && (event.attack ? attackIn(row, event.attack) : row.bite)?.verb;
    return row && verb
      ? `${row.name} ${verb}`
      : `you are hurt by ${event.cause === "player" ? "yourself" : sourceOf(event, rules)}`;
  });
  return tallies(harms);
}

/** What would become of the ground: "boulder rolls one tile", "leaves hole". */
export function groundwork(events: readonly GameEvent[], { terrain }: Ruleset): string[] {
  const changes = events.filter((event) => event.type === "reshaped");
  const drops = events.some((event) => event.type === "fell" && event.who.kind === "boulder");
  const rolls = !drops && changes.some(({ from, to }) => from === TileType.Boulder && to === TileType.Floor);
  const left = changes.filter(
    ({ to }) => to !== TileType.Floor && to !== TileType.Chain && !(rolls && to === TileType.Boulder),
  );
  const names = new Set(left.map(({ to }) => terrain[to].name));
  if (changes.some(({ to }) => to === TileType.Trapdoor)) return ["it bears you, and drops the first monster"];
  if (changes.some(({ from, to }) => HOLES[from] && to === TileType.Rubble)) return ["boulder plugs the hole"];
  return [...(rolls ? ["boulder rolls one tile"] : []), ...(names.size > 0 ? [`leaves ${[...names].join(", ")}`] : [])];
}
