import { damageOf } from "../content/effects";
import { type Attack, attackIn } from "../content/monster-row";
import { isDormant } from "../systems/boss";
import type { Monster } from "../systems/components";
import type { GameEvent, Manoeuvre } from "../systems/events";
import { foreseen } from "./predict";
import type { Scene } from "./view";

/** What a monster is about to do if the player stays. */
export type Intent =
  | { readonly does: "attacks"; readonly attack: Attack; readonly turns: number; readonly damage: number }
  | { readonly does: "bites"; readonly damage: number }
  | { readonly does: "sleeps" | "waits" | "reels" | "falls" | "dies" | "windsUp" | Manoeuvre };

/** Read off its wind-up, or else off a turn of waiting as the rules play it. */
export function intentOf(scene: Scene, monster: Monster): Intent {
  const { id, windUp, mind, conditions } = monster;
  const attack = attackIn(scene.rules.monsters[monster.monster], windUp?.attack);
  if (windUp && attack) return { does: "attacks", attack, turns: windUp.turns, damage: damageOf(attack.effects) };
  if (!mind.awake) return { does: isDormant(monster, scene.rules) ? "waits" : "sleeps" };
  if (conditions.staggered) return { does: "reels" };
  const turn = foreseen(scene, { type: "wait" });
  if (!turn.ok) return { does: "holds" };
  const happens = (type: GameEvent["type"]): boolean =>
    turn.events.some((event) => event.type === type && "who" in event && event.who.id === id);
  if (happens("bit")) {
    const bites = turn.events.filter((event) => event.type === "hurt").filter(({ by, attack }) => by === id && !attack);
    return { does: "bites", damage: bites.reduce((sum, { amount }) => sum + amount, 0) };
  }
  const later = turn.after.monsters.find((other) => other.id === id);
  if (!later) return { does: happens("fell") ? "falls" : "dies" };
  return { does: later.windUp ? "windsUp" : (turn.manoeuvres.get(id) ?? "holds") };
}
