import { FORMS } from "../../content/effects";
import { type ItemId, isAimed, isWeapon } from "../../content/items";
import { type Attack, GAITS, TRAITS } from "../../content/monster-row";
import type { MonsterId } from "../../content/monsters";
import { type Guard, OPENING, TRAPS } from "../../content/phases";
import { idsOf, type Ruleset, STANDARD_RULES } from "../../content/ruleset";
import { TERRAIN } from "../../content/terrain";
import { isZoneId, type ZoneId, zonesOfKind } from "../../content/zones";
import { counted } from "../../data/english";
import { effectsText } from "../../systems/effects";
import { capitalised, tallied } from "../text";
import { answerText } from "./crossings";
import { nameOf, shortName, the } from "./names";

function attackText({ verb, form, range, effects, phase, sealedBy, windUp, uses }: Attack, rules: Ruleset): string {
  const where = form === "self" ? "" : ` ${FORMS[form]}${range > 1 ? `, range ${range}` : ""}`;
  const when = [
    phase && `phase ${phase}`,
    sealedBy && isZoneId(sealedBy) && `${shortName(sealedBy)} seal ends it`,
    windUp && `${windUp} turns' warning`,
    uses && (uses === 1 ? "once" : `${uses} times`),
  ].filter(Boolean);
  return `${capitalised(verb)}${where ? ` (${where.trim()})` : ""}: ${effectsText(effects, rules)}${when.length > 0 ? `; ${when.join(", ")}` : ""}.`;
}

function guardFacts({ glance, phases }: Guard, only: number | undefined): string[] {
  const asked = phases.flatMap(({ traps }, index) => {
    const takes = idsOf(TRAPS).flatMap((trap) => (traps[trap] ? `${traps[trap]} from ${TRAPS[trap]}` : []));
    return only === undefined || only === index + 1 ? `In phase ${index + 1} it takes ${takes.join("; ")}.` : [];
  });
  return [...asked, `A trap exposes it to ${OPENING} whole blows. Otherwise it loses ${glance} a turn at most.`];
}

/** Everything that a kind of monster does, with its numbers, a sentence to each. `attacks`, `seals` and `phase` leave some out. */
export function monsterFacts(
  kind: MonsterId,
  rules: Ruleset = STANDARD_RULES,
  attacks: readonly Attack[] = rules.monsters[kind].attacks ?? [],
  seals: readonly string[] = [],
  withAnswer: boolean = true,
  phase?: number,
): string[] {
  const { bite, traits = [], gait, onDeath, trail, armour, guard, keeps, quirks = [] } = rules.monsters[kind];
  return [
    ...(guard ? guardFacts(guard, phase) : []),
    bite &&
      `${capitalised(bite.verb)} for ${bite.damage}${bite.effects ? `, ${effectsText(bite.effects, rules)}` : ""}.`,
    ...attacks.map((attack) => attackText(attack, rules)),
    armour &&
      isZoneId(armour.sealedBy) &&
      !seals.includes(armour.sealedBy) &&
      `Armour takes ${armour.amount} off each trap; ${shortName(armour.sealedBy)} seal ends it.`,
    ...quirks.map(({ text, sealedBy }) =>
      sealedBy && isZoneId(sealedBy)
        ? !seals.includes(sealedBy) && `${text}; ${shortName(sealedBy)} seal ends it.`
        : `${text}.`,
    ),
    ...traits.map((trait) => TRAITS[trait]),
    keeps && "It guards a seal: it never leaves its room, and only drops from above hurt it from outside.",
    GAITS[gait],
    withAnswer && answerText(kind, rules),
    trail !== undefined && `Trails ${TERRAIN[trail].name}.`,
    onDeath && `On death: ${effectsText(onDeath.effects, rules)}.`,
  ].flatMap((fact) => fact || []);
}

/** What each of some seals takes from the run's master: "Barrow, pits; Kiln, fire." */
export function sealFacts(rules: Ruleset, zones: readonly ZoneId[] = zonesOfKind("minor")): string {
  const losses = zones.map((zone) => `${shortName(zone)}, ${rules.zones[zone].sealTakes?.replace(/^its /, "")}`);
  return `${losses.join("; ")}.`;
}

/** What a hero sets out with, and then the verb. */
export function kitFacts(rules: Ruleset): string[] {
  const { weapon, gear, verb } = rules.kit;
  return [
    `${rules.numbers.startingHealth} health; ${tallied([weapon, ...gear].map(nameOf))}.`,
    `The hero's own tool is ${the(verb)}. ${itemFacts(verb, rules)}`,
  ];
}

/** Tools recharge with each new one of these. */
export function rechargedBy({ numbers }: Ruleset): "room" | "floor" {
  return numbers.roomRecharge > 0 ? "room" : "floor";
}

export function itemFacts(kind: ItemId, rules: Ruleset = STANDARD_RULES): string {
  if (isWeapon(kind)) return `Weapon, ${rules.weapons[kind].damage} damage. ${rules.weapons[kind].about}`;
  const { charges, earned, range, about } = rules.gear[kind];
  const sort = charges ? `Tool, ${counted(charges, "charge")} a ${earned ? "floor" : rechargedBy(rules)}` : "One use";
  return `${sort}${isAimed(kind) ? `, range ${range}` : ""}. ${about}`;
}
