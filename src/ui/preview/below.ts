// The forecasts across floors, in words.

import { conditionName } from "../../content/effects";
import { loadOn } from "../../content/loads";
import { isKeeperOrBoss } from "../../content/monster-row";
import { isMonsterId } from "../../content/monsters";
import type { Trap } from "../../content/phases";
import type { Ruleset } from "../../content/ruleset";
import { keepingLast } from "../../data/cached";
import { listed } from "../../data/english";
import {
  type Arrival,
  type Below,
  type Drop,
  type Dweller,
  forecastDrop,
  lookBelow,
  type Shadow,
  shadowsBelow,
} from "../../game/across";
import type { Prediction } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { neighbours, type Point, same } from "../../map/geometry";
import { HOLES, TileType } from "../../map/tile";
import { phaseRowOf } from "../../systems/boss";
import type { GameEvent, Who } from "../../systems/events";
import { capitalised, clauses, tallied } from "../text";
import { ANSWER_WORDS, answerText } from "../words/crossings";
import { an, bearing, nameOf, several, the, zoneName } from "../words/names";
import { doings, groundName, type Lot, lotsText } from "./fates";
import { coveredBy } from "./placing";

const ROOMS: Readonly<Record<Below["room"], string>> = {
  altar: "altar room",
  arena: "arena",
  stairs: "room with stairs",
  vault: "vault",
  plain: "room",
};

/** The trap that a hanging load can be, or be a part of. */
const TRAP_OF: Readonly<Partial<Record<Who["kind"], Trap>>> = {
  boulder: "boulder",
  counterweight: "counterweight",
  "water butt": "water",
  "oil cask": "oil",
  brazier: "oil",
};

/** "Sexton, brute x2, asleep", with a keeper or boss first. */
function companyText(monsters: readonly Dweller[], rules: Ruleset): string {
  if (monsters.length === 0) return "no monsters";
  const isGreat = ({ kind }: Dweller): number => Number(isKeeperOrBoss(rules.monsters[kind]));
  const names = monsters.toSorted((a, b) => isGreat(b) - isGreat(a)).map(({ kind }) => nameOf(kind));
  const awake = monsters.filter((monster) => monster.awake).length;
  return `${tallied(names)}, ${awake === 0 ? "asleep" : awake === monsters.length ? "awake" : `${awake} awake`}`;
}

/** "Altar room: Sexton, brute x2, asleep" */
export function roomText({ room, monsters }: Below, rules: Ruleset): string {
  return `${capitalised(ROOMS[room])}: ${companyText(monsters, rules)}`;
}

/** All that *Below* shows for a hole, as sentences. */
export function belowText(view: PlayerView, hole: Point): string | undefined {
  const below = lookBelow(view, hole);
  if (!below) return undefined;
  const { cells, items, waiting } = below;
  const what = ({ monster, terrain }: Below["cells"][number]): string[] => {
    if (monster) return [`${nameOf(monster.kind)} ${monster.health}/${monster.max}`];
    return terrain === TileType.Floor || terrain === TileType.Wall ? [] : [view.rules.terrain[terrain].name];
  };
  const [under, round] = [cells.slice(4, 5).flatMap(what), cells.toSpliced(4, 1).flatMap(what)];
  return [
    below.floors > 1 && `Holes line up here: what is dropped falls ${below.floors} floors, and hits harder.`,
    below.zone !== view.zone && `It opens on ${zoneName(below.zone)}.`,
    `${roomText(below, view.rules)}.`,
    `Right beneath: ${under[0] ?? "bare ground"}.`,
    round.length > 0 && `Round that: ${tallied(round)}.`,
    items.length > 0 && `Items: ${tallied(items.map(nameOf))}.`,
    waiting.length > 0 && `That counts what is on its way: ${tallied(waiting.map(nameOf))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The hole beside the player, a straight one first. */
export const holeBeside = keepingLast(({ map, player: { position } }: PlayerView): Point | undefined => {
  const holes = neighbours(position).filter((tile) => map.is(tile, HOLES));
  return holes.find(({ x, y }) => x === position.x || y === position.y) ?? holes[0];
});

/** What a turn sends down, and the first hole that it uses of those that can be looked through already. */
export function aimedBelow(view: PlayerView, { events, after }: Prediction): { hole?: Point; drop?: Drop } {
  const holes = events.flatMap((event) => (event.type === "fell" ? event.who.at : []));
  const [hole, drop] = [holes.find((at) => lookBelow(view, at)), forecastDrop(view, after)];
  return { ...(hole && { hole }), ...(drop && { drop }) };
}

/** "strongbox holding a draught" */
export function shadowName(shadow: Shadow, rules: Ruleset): string {
  switch (shadow.of) {
    case "monster":
      return `${nameOf(shadow.dweller.kind)} ${shadow.dweller.health}/${shadow.dweller.max}`;
    case "prize":
      return shadow.casket
        ? `${rules.terrain[shadow.casket].name} holding ${an(nameOf(shadow.item))}`
        : nameOf(shadow.item);
    case "cord":
      return `hanging ${nameOf(shadow.load)}`;
    case "ground":
      return rules.terrain[shadow.terrain].name;
  }
}

/** What is under a tile, and how it takes a drop. */
export function shadowText(view: PlayerView, at: Point): string | undefined {
  const { rules } = view;
  const texts = shadowsBelow(view)
    .filter((shadow) => same(shadow.at, at))
    .map((shadow) => {
      const name = capitalised(shadowName(shadow, rules));
      if (shadow.of === "prize" && shadow.casket) return `${name}. ${rules.terrain[shadow.casket].about}`;
      if (shadow.of !== "monster") return `${name}.`;
      const { kind, awake, conditions } = shadow.dweller;
      const state = [awake ? "awake" : "asleep", ...conditions.map(conditionName)].join(", ");
      return `${name}, ${state}. ${answerText(kind, rules)}${rules.monsters[kind].traits?.includes("hungry") ? " Runs to bait." : ""}`;
    });
  return texts.join(" ") || undefined;
}

function lotOf(before: Dweller, after: Dweller | undefined, events: readonly GameEvent[]): Lot[] {
  const name = nameOf(before.kind);
  if (!after) return [[name, "dies"]];
  const loss = before.health - after.health;
  const answers = events.flatMap((event) =>
    event.type === "answered" && event.who.id === before.id ? ANSWER_WORDS[event.answer] : [],
  );
  const ends = same(before.at, after.at) ? "" : bearing(before.at, after.at);
  const does = doings([
    loss > 0 && `takes ${loss} of its ${before.health}`,
    loss < 0 && `GAINS ${-loss} health`,
    ends ? `${answers[0] ?? "is moved"} (${ends})` : answers[0],
    ...after.conditions.flatMap((each) => (before.conditions.includes(each) ? [] : `is ${conditionName(each)}`)),
  ]);
  return does ? [[name, does]] : [];
}

/** What becomes of each monster below: the greatest of the hurt first, and of equals the dead. And who is new there. */
export function tollOf({ things, changes, known, events }: Drop): { told: string[]; risen: string[] } {
  const newcomers = changes.flatMap(({ before, after }) => (!before && after ? after : []));
  const fallen = things.flatMap(({ kind }) => {
    if (!isMonsterId(kind)) return [];
    const index = newcomers.findIndex((each) => each.kind === kind);
    const [survivor] = index < 0 ? [] : newcomers.splice(index, 1);
    if (survivor) return `${the(kind)} lands with ${survivor.health} left`;
    return known ? `${the(kind)} dies of the fall` : [];
  });
  const lossOf = ({ before, after }: Drop["changes"][number]): number =>
    Math.abs((before?.health ?? 0) - (after?.health ?? 0));
  const weightOf = (change: Drop["changes"][number]): number => Math.sign(lossOf(change)) * (change.before?.max ?? 0);
  const dwellers = changes
    .toSorted((a, b) => weightOf(b) - weightOf(a) || Number(!b.after) - Number(!a.after))
    .flatMap(({ before, after }) => (before ? lotOf(before, after, events) : []));
  return { told: [...lotsText(dwellers, an), ...fallen], risen: newcomers.map(({ kind }) => nameOf(kind)) };
}

/** A master that is under a cord, in a phase that asks for another trap. */
function glancingText(drop: Drop, view: PlayerView): string {
  const traps = drop.things.flatMap(({ kind }) => TRAP_OF[kind] ?? []);
  const isProof = ({ kind, health, max }: Dweller): boolean => {
    const phase = phaseRowOf({ monster: kind, health: { current: health, max } }, view.rules);
    return phase !== undefined && !traps.some((trap) => phase.traps[trap]);
  };
  const master = coveredBy(view, drop).find(isProof);
  return master ? `. In this phase, it is not the trap for ${the(master.kind)}` : "";
}

/** "the Sexton takes 9 of its 24; the bull lands with 8 left; 2 sleepers wake" */
export function dropText(drop: Drop, view: PlayerView): string {
  const { rules } = view;
  const { things, changes, laid, freed, ruined, known, beyond, unbolts } = drop;
  // That a boulder stays where it lands goes without saying.
  const ground = laid.filter((type) => type !== TileType.Floor && type !== TileType.Trampled && !loadOn(type));
  const { told, risen } = tollOf(drop);
  const left = listed([several(risen), ...ground.map((type) => groundName(type, rules.terrain))]);
  const woken = changes.filter(({ before, after }) => before && !before.awake && after?.awake).length;
  const isChanged = ({ id }: Dweller): boolean =>
    changes.some(({ before, after }) => before?.id === id && lotOf(before, after, drop.events).length > 0);
  const covered = several(coveredBy(view, drop).flatMap((each) => (isChanged(each) ? [] : nameOf(each.kind))));
  if (known && things.every(({ hung }) => hung))
    return `it hangs until you pull its cord there. Under it now: ${covered || "nobody"}${glancingText(drop, view)}`;
  // A wedge beside a pool drains it, which is easily missed.
  const spills = things.flatMap(({ kind }) => (kind === "running water" || kind === "running oil" ? nameOf(kind) : []));
  const isLoad = ({ kind }: Drop["things"][number]): boolean => Object.hasOwn(rules.loads, kind);
  // What cannot be undone comes first, where it is never cut off.
  const parts = [
    ...(ruined.length > 0 ? [`it DESTROYS ${several(ruined.map(nameOf))}`] : []),
    ...(freed.length > 0 ? [`it frees ${several(freed.map(nameOf))}`] : []),
    ...(spills.length > 0 && things.some(isLoad) ? [`${listed(spills)} will run down too`] : []),
    ...(drop.floors > 1 ? [`it falls ${drop.floors} floors`] : []),
    ...told,
    ...(covered ? [`it lands on ${covered}, harmlessly`] : []),
    ...(left ? [`it leaves ${left}`] : []),
    ...(unbolts ? ["the bolted gates open"] : []),
    ...(woken > 0 ? [woken === 1 ? "a sleeper wakes" : `${woken} sleepers wake`] : []),
    ...(beyond ? ["it is heard beyond the room"] : []),
    ...(known ? [] : ["you have not seen where it lands"]),
  ];
  const isFire = things.some(({ kind }) => kind === "brazier" || kind === "falling fire");
  return clauses(parts) || (isFire && drop.tiles.length === 0 ? "it goes out in the water" : "it hits nothing");
}

/** What the player would land in or on, who is there, and what can reach them. */
export function arrivalText(
  { terrain, landsOn, misses, splash, monsters, reach, staying, mayCostMore, mayDiffer, shutIn, dies }: Arrival,
  rules: Ruleset,
): string {
  const { name, hazard } = rules.terrain[terrain];
  const ground =
    terrain === TileType.Floor
      ? "on bare ground"
      : terrain === TileType.ChainFoot
        ? "at the foot of the chain"
        : `${hazard || terrain === TileType.Water ? "in" : "on"} the ${name}`;
  const fate =
    landsOn && (landsOn.dies ? "killing it" : landsOn.takes > 0 ? `for ${landsOn.takes}` : "doing it no harm");
  const cost = mayDiffer ? `perhaps ${staying}` : `${staying}${mayCostMore ? " or more" : ""}`;
  const threats =
    reach.length > 0
      ? `Can reach you: ${tallied(reach.map(nameOf))}${staying > 0 ? ` (${cost} if you stand still)` : ""}.`
      : staying > 0
        ? `Standing there costs ${cost}.`
        : monsters.length > 0 && "None can reach you at once.";
  return [
    `You arrive ${ground}${landsOn ? `, on ${the(landsOn.kind)}, ${fate}` : ""}.`,
    misses && `You miss ${the(misses.kind)}: no jump ends on the ${rules.terrain[misses.terrain].name}.`,
    splash > 0 && `Those round it take ${splash} in all.`,
    `In the room: ${companyText(monsters, rules)}.`,
    !dies && threats,
    !dies && mayDiffer && "Something out of sight is about to strike into that room.",
    shutIn && "A portcullis shuts you in.",
  ]
    .filter(Boolean)
    .join(" ");
}
