import { damageOf } from "../../content/effects";
import { attackIn } from "../../content/monster-row";
import type { PlayerView } from "../../game/view";
import { distance, same } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { isDormant } from "../../systems/boss";
import type { Creature, Monster } from "../../systems/components";
import { holdsPost } from "../../systems/posts";
import { counted, type Ink } from "../text";
import { sumOf } from "./fates";
import { moveCostsOf } from "./move-costs";

/** "burning 2, stuck 1" */
export function conditionsOf({ conditions }: Creature): string {
  return Object.entries(conditions)
    .map(([name, turns]) => (name === "braced" ? name : `${name} ${turns}`))
    .join(", ");
}

/** What a monster cannot do yet: "charges again in 2 turns". What is ready for the coming turn is left out. */
export function restsOf({ rules }: PlayerView, { monster, cooldowns, spent }: Monster): string[] {
  const { bite, attacks = [] } = rules.monsters[monster];
  const verbOf = (id: string): string | undefined =>
    id === "step" ? "moves" : id === "bite" ? bite?.verb : attacks.find((attack) => attack.id === id)?.verb;
  const usedUp = attacks.filter(({ id, uses }) => uses !== undefined && (spent?.[id] ?? 0) >= uses);
  return [
    ...Object.entries(cooldowns).flatMap(([id, turns]) =>
      turns > 1 && verbOf(id) && !usedUp.some((attack) => attack.id === id)
        ? `${verbOf(id)} again in ${counted(turns, "turn")}`
        : [],
    ),
    ...usedUp.map(({ verb }) => `${verb} no more`),
  ];
}

/** The player's conditions, and the water that their own glyph hides. */
export function plightOf({ map, player }: PlayerView): string {
  const wading = map.typeAt(player.position) === TileType.Water && "wading: half blows";
  return [conditionsOf(player), wading].filter(Boolean).join(", ");
}

/** What a monster's bite would do if the player stayed. */
function biteOf(view: PlayerView, { id }: Monster): number | undefined {
  const events = moveCostsOf(view).waiting?.events ?? [];
  if (!events.some((event) => event.type === "bit" && event.who.id === id)) return undefined;
  return sumOf(events.filter((event) => event.type === "hurt").filter(({ by, attack }) => by === id && !attack));
}

/** What a monster is about to do if the player stays, in a few words. */
export function intentOf(view: PlayerView, monster: Monster): readonly [string, Ink] {
  const { windUp, conditions, mind, position } = monster;
  const row = view.rules.monsters[monster.monster];
  const attack = windUp && attackIn(row, windUp.attack);
  const state = (["burning", "poisoned", "stuck", "braced"] as const)
    .flatMap((name) => (conditions[name] ? `, ${name}` : []))
    .join("");
  if (windUp && attack) {
    const damage = damageOf(attack.effects);
    return [
      `${attack.verb} ${windUp.turns > 1 ? `in ${windUp.turns}` : "next"}${damage > 0 ? `: ${damage}` : ""}${state}`,
      "bad",
    ];
  }
  if (!mind.awake) return [isDormant(monster, view.rules) ? "waits for you" : "asleep", "dim"];
  if (conditions.staggered) return [`staggered${state.replace(", braced", "")}`, "good"];
  const bite = biteOf(view, monster);
  if (bite !== undefined) return [`${row.bite?.verb}: ${bite}${state}`, "warning"];
  const { waiting } = moveCostsOf(view);
  const later = waiting?.after.monsters.find((other) => other.id === monster.id);
  const falls = waiting?.events.some((event) => event.type === "fell" && event.who.id === monster.id);
  if (!later) return !waiting ? ["", "dim"] : [falls ? "about to fall" : "about to die", "good"];
  if (later.windUp) return [`will wind up${state}`, "plain"];
  const closer = distance(later.position, view.player.position) - distance(position, view.player.position);
  const doing = same(later.position, position)
    ? holdsPost(view, monster)
      ? "guards"
      : "holds"
    : monster.loot
      ? "flees"
      : closer > 0
        ? "backs off"
        : "closes in";
  return [doing + state, "dim"];
}
