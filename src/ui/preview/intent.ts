import { damageOf } from "../../content/effects";
import { attackOf, hasTrait, MONSTERS } from "../../content/monsters";
import type { PlayerView } from "../../game/view";
import { distance, same } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { isDormant } from "../../systems/boss";
import type { Creature, Monster } from "../../systems/components";
import type { Ink } from "../text";
import { moveCostsOf } from "./move-costs";

/** "burning 2, stuck 1" */
export function conditionsOf({ conditions }: Creature): string {
  return Object.entries(conditions)
    .map(([name, turns]) => (name === "braced" ? name : `${name} ${turns}`))
    .join(", ");
}

/** The player's conditions, and the water that their own glyph hides. */
export function plightOf({ map, player }: PlayerView): string {
  const wading = map.typeAt(player.position) === TileType.Water && "wading: half blows";
  return [conditionsOf(player), wading].filter(Boolean).join(", ");
}

/** What a monster's bite would do if the player stayed. Bites come in order of id, as the view lists monsters. */
function biteOf(view: PlayerView, monster: Monster): number | undefined {
  const { waiting } = moveCostsOf(view);
  if (!waiting) return undefined;
  const bites = waiting.events.flatMap((event) =>
    event.type === "hurt" && event.who.kind === "player" && event.cause === monster.monster && !event.attack
      ? event.amount
      : [],
  );
  const biters = view.monsters.filter((each) => {
    if (each.monster !== monster.monster || each.windUp || !each.mind.awake || each.conditions.staggered) return false;
    const later = waiting.after.monsters.find((other) => other.id === each.id) ?? each;
    if (MONSTERS[each.monster].gait === "dart") return (later.cooldowns.bite ?? 0) > (each.cooldowns.bite ?? 0);
    const isQuickEnough = same(later.position, each.position) || hasTrait(each.monster, "fast");
    return !later.windUp && isQuickEnough && distance(later.position, waiting.after.player.position) === 1;
  });
  return bites[biters.indexOf(monster)];
}

/** What a monster is about to do if the player stays, in a few words. */
export function intentOf(view: PlayerView, monster: Monster): readonly [string, Ink] {
  const { windUp, conditions, mind, position } = monster;
  const attack = windUp && attackOf(monster.monster, windUp.attack);
  if (windUp && attack) {
    const damage = damageOf(attack.effects);
    return [
      `${attack.verb} ${windUp.turns > 1 ? `in ${windUp.turns}` : "next"}${damage > 0 ? `: ${damage}` : ""}`,
      "bad",
    ];
  }
  if (!mind.awake) return [isDormant(monster) ? "waits for you" : "asleep", "dim"];
  if (conditions.staggered) return ["staggered", "good"];
  const state = (["burning", "stuck", "braced"] as const)
    .flatMap((name) => (conditions[name] ? `, ${name}` : []))
    .join("");
  const bite = biteOf(view, monster);
  if (bite !== undefined) return [`${MONSTERS[monster.monster].bite?.verb}: ${bite}${state}`, "warning"];
  const { waiting } = moveCostsOf(view);
  const later = waiting?.after.monsters.find((other) => other.id === monster.id);
  const falls = waiting?.events.some((event) => event.type === "fell" && event.who.id === monster.id);
  if (!later) return !waiting ? ["", "dim"] : [falls ? "about to fall" : "about to die", "good"];
  if (later.windUp) return [`will wind up${state}`, "plain"];
  const closer = distance(later.position, view.player.position) - distance(position, view.player.position);
  const doing = same(later.position, position)
    ? "holds"
    : monster.loot
      ? "flees"
      : closer > 0
        ? "backs off"
        : "closes in";
  return [doing + state, "dim"];
}
