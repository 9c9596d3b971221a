import { conditionName } from "../../content/effects";
import { idsOf } from "../../content/ruleset";
import { counted } from "../../data/english";
import { type Intent, intentOf } from "../../game/intent";
import type { PlayerView } from "../../game/view";
import { TileType } from "../../map/tile";
import type { Creature, Monster } from "../../systems/components";
import type { Ink } from "../text";

/** "burning 2, stuck 1" */
export function conditionsOf({ conditions }: Creature): string {
  return idsOf(conditions)
    .map((id) => (id === "braced" || id === "shaken" ? conditionName(id) : `${conditionName(id)} ${conditions[id]}`))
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

const INTENTS = {
  sleeps: ["asleep", "dim"],
  waits: ["waits for you", "dim"],
  reels: ["stunned", "good"],
  falls: ["about to fall", "good"],
  dies: ["about to die", "good"],
  foiled: ["will be stopped", "good"],
  strays: ["may move", "dim"],
  guards: ["guards", "dim"],
  holds: ["holds", "dim"],
  turns: ["turns", "dim"],
  flees: ["flees", "dim"],
  backsOff: ["backs off", "dim"],
  feeds: ["goes to bait", "dim"],
  takesAim: ["seeks a shot", "dim"],
  closesIn: ["closes in", "dim"],
} as const;

const STATELESS: readonly Intent["does"][] = ["sleeps", "waits", "falls", "dies"];

export function intentText({ rules }: PlayerView, { monster }: Monster, intent: Intent): readonly [string, Ink] {
  if (intent.does === "bites") return [`${rules.monsters[monster].bite?.verb}: ${intent.damage}`, "warning"];
  if (intent.does === "windsUp") return [`${intent.attack.verb} soon`, "plain"];
  if (intent.does !== "attacks") return INTENTS[intent.does];
  const { attack, turns, damage } = intent;
  return [`${attack.verb} ${turns > 1 ? `in ${turns}` : "next"}${damage > 0 ? `: ${damage}` : ""}`, "bad"];
}

/** What a monster is about to do if the player stays, and what ails it, in a few words. */
export function outlookOf(view: PlayerView, monster: Monster): readonly [string, Ink] {
  if (view.outcome) return ["", "dim"];
  if (view.isOfOlderRules) return [monster.mind.awake ? conditionsOf(monster) : "asleep", "dim"];
  const intent = intentOf(view, monster);
  const [text, ink] = intentText(view, monster, intent);
  const states = (["exposed", "burning", "poisoned", "stuck", "braced"] as const).filter(
    (name) =>
      monster.conditions[name] && !STATELESS.includes(intent.does) && (name !== "braced" || intent.does !== "reels"),
  );
  return [[text, ...states].join(", "), ink];
}
