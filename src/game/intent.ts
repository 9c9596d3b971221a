import { damageOf } from "../content/effects";
import { type Attack, attackIn } from "../content/monster-row";
import { keepingLast } from "../data/cached";
import { isDormant } from "../systems/boss";
import type { Monster } from "../systems/components";
import { type GameEvent, harmTo, type Manoeuvre } from "../systems/events";
import { foreseen, isCalm, predict } from "./predict";
import type { Scene } from "./view";

/** What a monster is about to do if the player stays. */
export type Intent =
  | { readonly does: "attacks"; readonly attack: Attack; readonly turns: number; readonly damage: number }
  | { readonly does: "bites"; readonly damage: number }
  | { readonly does: "windsUp"; readonly attack: Attack }
  /** `foiled` has its wind-up broken before it lands, and what `strays` does turns on something out of sight. */
  | { readonly does: "sleeps" | "waits" | "reels" | "falls" | "dies" | "foiled" | "strays" | Manoeuvre };

/** A death ends the turn early, and those who come after the killer must not be said to hold still. */
const wholeTurn = keepingLast((scene: Scene): ReturnType<typeof predict> => {
  const turn = foreseen(scene, { type: "wait" });
  if (!turn.ok || !turn.dies) return turn;
  const health = { current: Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };
  return predict({ ...scene, player: { ...scene.player, health } }, { type: "wait" });
});

/** Read off a turn of waiting, as the rules play it. */
export function intentOf(scene: Scene, monster: Monster): Intent {
  const { id, windUp, mind, conditions } = monster;
  const resting = { does: isDormant(monster, scene.rules) ? "waits" : "sleeps" } as const;
  if (!mind.awake && isCalm(scene)) return resting;
  const turn = wholeTurn(scene);
  if (!turn.ok) return mind.awake ? { does: "holds" } : resting;
  const happens = (type: GameEvent["type"]): boolean =>
    turn.events.some((event) => event.type === type && "who" in event && event.who.id === id);
  // Bait that is laid as the turn ends draws even one that has done nothing in it.
  const runsToBait =
    happens("moved") &&
    turn.events.some((event) => event.type === "answered" && event.who.id === id && event.answer === "feeds");
  if (!mind.awake) return runsToBait ? { does: "feeds" } : resting;
  const dealt = (attack?: string): number =>
    harmTo(
      scene.player,
      turn.events.filter((event) => event.type === "hurt" && event.by === id && event.attack === attack),
    );
  const later = turn.after.monsters.find((other) => other.id === id);
  const end = { does: happens("fell") ? "falls" : "dies" } as const;
  const attack = attackIn(scene.rules.monsters[monster.monster], windUp?.attack);
  if (windUp && attack) {
    const goesOff = turn.events.some((event) => event.type === "struck" && event.by === id);
    if (!goesOff && !turn.unsure && (!later || happens("interrupted"))) return later ? { does: "foiled" } : end;
    return { does: "attacks", attack, turns: windUp.turns, damage: dealt(attack.id) || damageOf(attack.effects) };
  }
  if (conditions.staggered) return { does: runsToBait ? "feeds" : "reels" };
  if (happens("bit")) return { does: "bites", damage: dealt() };
  const walks = scene.rules.monsters[monster.monster].gait !== "still";
  if (walks && (turn.unsure || turn.strays.includes(id))) return { does: "strays" };
  if (!later) return end;
  const [next] = turn.events.flatMap((event) => (event.type === "woundUp" && event.who.id === id ? event.attack : []));
  const readied = attackIn(scene.rules.monsters[monster.monster], next);
  if (readied) return { does: "windsUp", attack: readied };
  return { does: runsToBait ? "feeds" : (turn.manoeuvres.get(id) ?? "holds") };
}
