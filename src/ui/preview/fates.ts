// What a stretch of foreseen events comes to, in a few words for each thing.

import { conditionName } from "../../content/effects";
import { attackIn } from "../../content/monster-row";
import { isMonsterId } from "../../content/monsters";
import type { Ruleset } from "../../content/ruleset";
import { listed, plural } from "../../data/english";
import type { EntityId } from "../../ecs/components";
import { HOLES, TileType } from "../../map/tile";
import type { GameEvent, Who } from "../../systems/events";
import { ANSWER_WORDS, midAttack } from "../words/crossings";
import { an, isLured, nameOf, powerName, the } from "../words/names";

type Hurt = Extract<GameEvent, { type: "hurt" }>;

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

/** Who, and what becomes of it: "rat", "takes 3 and dies". */
export type Lot = readonly [name: string, does: string];

/** "3 rats die", "another rat takes 2". `one` names the only one of its kind. */
export function lotsText(lots: readonly Lot[], one: (name: string) => string): string[] {
  const groups = [...Map.groupBy(lots, (lot) => lot.join(" ")).values()];
  return groups.map((group, index) => {
    const [name = "", does = ""] = group[0] ?? [];
    const isLater = groups.findIndex(([first]) => first?.[0] === name) < index;
    if (group.length === 1) {
      const hasFellows = lots.filter(([other]) => other === name).length > 1;
      return `${isLater ? `another ${name}` : hasFellows ? `one ${name}` : one(name)} ${does}`;
    }
    const many = `${group.length} ${isLater ? "more " : ""}${plural(name)}`;
    return does === "dies" ? `${many} die` : `each of ${many} ${does}`;
  });
}

/** "takes 2, is stunned and stuck" */
export function doings(parts: readonly (string | false | undefined)[]): string {
  const all = parts.filter((part) => typeof part === "string");
  const states = all.flatMap((part) => (part.startsWith("is ") ? part.slice("is ".length) : []));
  const first = all.findIndex((part) => part.startsWith("is "));
  return listed(all.map((part, index) => (index === first ? `is ${listed(states)}` : !part.startsWith("is ") && part)));
}

const CROSSINGS: Readonly<Partial<Record<Who["kind"], string>>> = {
  "cave-in": "nothing falls now, but the floor above caves in when you next go up",
  note: "the note calls the room below",
  chain: "a chain is hung",
};

/** "the rat takes 3 and dies". With rules to name sources by, "the rat takes 3 from the toad and dies". */
export function fatesText(fates: readonly Fate[], blames?: Ruleset): string[] {
  const lots = fates.flatMap(({ who, blows, words, doing }): Lot[] => {
    const damage = sumOf(blows);
    const from = blames ? ` from ${listed([...new Set(blows.map((blow) => sourceOf(blow, blames)))])}` : "";
    const end = ["dies", "falls"].find((word) => words.has(word));
    const lasting = end === "falls" ? [...words].filter((word) => word === "is burning" || word === "is poisoned") : [];
    const ends = end ? [...lasting, doing ? `${end}, still ${doing}` : end] : words;
    const does = doings([damage > 0 && `takes ${damage}${from}`, ...ends]);
    return does && !CROSSINGS[who.kind] ? [[nameOf(who.kind), does]] : [];
  });
  return [...lotsText(lots, (name) => `the ${name}`), ...fates.flatMap(({ who }) => CROSSINGS[who.kind] ?? [])];
}

function sourceOf({ cause, attack }: Hurt, rules: Ruleset): string {
  const power = attack === "blast" ? attack : powerName(attack, rules);
  return power ? `the ${power}` : the(cause);
}

/** What hurts the player among some events: "the rat bites". */
export function harmsOf(events: readonly GameEvent[], rules: Ruleset): string[] {
  const harms = events.flatMap((event) => {
    if (event.type === "stolen") return `the thief takes your ${nameOf(event.item)}`;
    if (event.type === "shoved" && event.who.kind === "player") return "you are pushed";
    if (event.type === "pulled" && event.who.kind === "player") return "you are dragged";
    if (event.type !== "hurt" || event.who.kind !== "player") return [];
    const row = isMonsterId(event.cause) ? rules.monsters[event.cause] : undefined;
    const verb = row && (event.attack ? attackIn(row, event.attack) : row.bite)?.verb;
    return row && verb
      ? `the ${row.name} ${verb}`
      : `you are hurt by ${event.cause === "player" ? "yourself" : sourceOf(event, rules)}`;
  });
  return harms;
}

/** "oil", "a hole" */
export function groundName(type: TileType, terrain: Ruleset["terrain"]): string {
  const { name } = terrain[type];
  return /(oil|water|fire|ash|gas|smoke|rubble|grass|ice|mud|sand|floor|ground)$/.test(name) ? name : an(name);
}

/** What would become of the ground: "the boulder rolls one tile", "it leaves a hole". */
export function groundwork(events: readonly GameEvent[], { terrain }: Ruleset): string[] {
  const changes = events.filter((event) => event.type === "reshaped");
  const drops = events.some((event) => event.type === "fell" && event.who.kind === "boulder");
  const rolls = !drops && changes.some(({ from, to }) => from === TileType.Boulder && to === TileType.Floor);
  const left = changes.filter(
    ({ to }) => to !== TileType.Floor && to !== TileType.Chain && !(rolls && to === TileType.Boulder),
  );
  const names = new Set(left.map(({ to }) => groundName(to, terrain)));
  if (changes.some(({ to }) => to === TileType.Trapdoor)) return ["it bears you, and drops the first monster"];
  if (changes.some(({ from, to }) => HOLES[from] && to === TileType.Rubble)) return ["the boulder plugs the hole"];
  return [
    ...(rolls ? ["the boulder rolls one tile"] : []),
    ...(names.size > 0 ? [`it leaves ${listed([...names])}`] : []),
  ];
}
