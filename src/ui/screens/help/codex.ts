// The game's content as lists, for `hollowdeep codex`, the help and the manual's tables.

import { HERO_IDS, HEROES, type HeroId } from "../../../content/heroes";
import { type ItemId, isTool, isWeapon } from "../../../content/items";
import { MASTER_IDS, MASTERS } from "../../../content/masters";
import type { MonsterId } from "../../../content/monsters";
import { OMEN_IDS, OMENS } from "../../../content/omens";
import { COMBINATIONS } from "../../../content/relics";
import { idsOf, patched, type Ruleset, STANDARD_RULES } from "../../../content/ruleset";
import { RUNGS } from "../../../content/rungs";
import { isZoneId } from "../../../content/zones";
import { capitalised } from "../../text";
import { itemFacts, kitFacts, monsterFacts, sealFacts } from "../../words/facts";
import { nameOf, zoneName } from "../../words/names";

/** Other programs read these: add fields, but never rename or reshape one. */
export interface CodexEntry {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  /** Its rules and numbers, or where it is found, if `about` leaves those out. */
  readonly facts?: string;
}

export interface MonsterEntry extends CodexEntry {
  readonly glyph: string;
  readonly health: number;
}

interface Codex {
  readonly heroes: readonly CodexEntry[];
  readonly difficulties: readonly (CodexEntry & { readonly rung: number })[];
  readonly bosses: readonly MonsterEntry[];
  readonly keepers: readonly MonsterEntry[];
  readonly monsters: readonly MonsterEntry[];
  readonly items: readonly (CodexEntry & { readonly sort: "weapon" | "verb" | "tool" | "consumable" })[];
  readonly relics: readonly CodexEntry[];
  readonly combinations: readonly (CodexEntry & { readonly parts: readonly string[] })[];
  readonly setPieces: readonly CodexEntry[];
  readonly omens: readonly CodexEntry[];
}

export const CODEX_TITLES: Readonly<Record<keyof Codex, string>> = {
  heroes: "Heroes",
  difficulties: "Difficulties",
  bosses: "Masters of the Foundry",
  keepers: "Keepers",
  monsters: "Monsters",
  items: "Items",
  relics: "Relics",
  combinations: "Combinations",
  setPieces: "Parts of trap sites",
  omens: "Omens",
};

export const LADDER_NOTE = "Difficulty 0 stands alone. From difficulty 1 up, each has the rules of those below it too.";

function heroEntry(id: HeroId): CodexEntry {
  const { name, about } = HEROES[id];
  return { id, name, about, facts: kitFacts(patched(STANDARD_RULES, HEROES[id])).join(" ") };
}

function monsterEntry(id: MonsterId, rules: Ruleset): MonsterEntry {
  const { name, about, glyph, health, keeps, boss } = rules.monsters[id];
  const post = keeps && isZoneId(keeps) ? [`Keeps the seal of ${zoneName(keeps)}.`] : [];
  const facts = [
    ...post,
    ...monsterFacts(id, rules),
    ...(boss ? [`What each seal takes: ${sealFacts(rules)}`] : []),
  ].join(" ");
  return { id, name, about, facts, glyph, health };
}

function itemEntry(id: ItemId, rules: Ruleset): Codex["items"][number] {
  const sort = isWeapon(id) ? "weapon" : rules.gear[id].heroOnly ? "verb" : isTool(id) ? "tool" : "consumable";
  return { id, name: nameOf(id), about: itemFacts(id, rules), sort };
}

export function codex(): Codex {
  const rules = STANDARD_RULES;
  const monsters = idsOf(rules.monsters).filter((id) => !rules.monsters[id].boss);
  const keeps = (id: MonsterId): boolean => rules.monsters[id].keeps !== undefined;
  return {
    heroes: HERO_IDS.map(heroEntry),
    difficulties: RUNGS.map(({ name, about }, rung) => ({ id: String(rung), name, about, rung })),
    bosses: MASTER_IDS.map((id) => monsterEntry(id, patched(rules, MASTERS[id]))),
    keepers: monsters.filter(keeps).map((id) => monsterEntry(id, rules)),
    monsters: monsters.filter((id) => !keeps(id)).map((id) => monsterEntry(id, rules)),
    items: [...idsOf(rules.weapons), ...idsOf(rules.gear)].map((id) => itemEntry(id, rules)),
    relics: Object.entries(rules.relics).map(([id, { name, about }]) => ({ id, name, about })),
    combinations: COMBINATIONS.map(({ name, about, parts }) => ({
      id: parts.join("+"),
      name,
      about,
      facts: `${parts.map((part) => rules.relics[part].name).join(" with ")}.`,
      parts,
    })),
    omens: OMEN_IDS.map((id) => ({ id, name: OMENS[id].name, about: OMENS[id].about })),
    setPieces: Object.entries(rules.setPieces).map(([id, { name, about, part, zones }]) => ({
      id,
      name,
      about,
      facts: `${capitalised(part)}${zones ? `, in ${zones.filter(isZoneId).map(zoneName).join(", ")}` : ""}.`,
    })),
  };
}
