import { TERRAIN } from "../../content/terrain";
import type { EntityId } from "../../ecs/components";
import type { Command } from "../../game/command";
import { type Prediction, predict } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { same } from "../../map/geometry";
import type { Who } from "../../systems/events";
import { capitalised, type Line } from "../text";
import { nameOf } from "./names";
import { REFUSALS } from "./reasons";

/** What would become of each thing other than the player: "rat takes 3, dies". */
function fates({ events, after }: Prediction): string[] {
  const things = new Map<EntityId, { who: Who; damage: number; fates: Set<string> }>();
  const terrain = new Set<string>();
  for (const event of events) {
    if (event.type === "reshaped") terrain.add(TERRAIN[event.to].name);
    if (!("who" in event) || event.who.kind === "player") continue;
    const thing = things.get(event.who.id) ?? { who: event.who, damage: 0, fates: new Set() };
    things.set(event.who.id, thing);
    if (event.type === "hurt") thing.damage += event.amount;
    if (event.type === "afflicted" && event.condition !== "braced") thing.fates.add(`is ${event.condition}`);
    const stays = [...after.monsters, ...after.bombs].some(
      ({ id, position }) => id === event.who.id && same(position, event.who.at),
    );
    const fate = FATES[event.type];
    if (fate && !(stays && (event.type === "shoved" || event.type === "pulled"))) thing.fates.add(fate);
  }
  const told = [...things.values()].flatMap(({ who, damage, fates: all }) => {
    const end = ["dies", "falls"].find((fate) => all.has(fate));
    const parts = [...(damage > 0 ? [`takes ${damage}`] : []), ...(end ? [end] : all)];
    return parts.length > 0 ? `${nameOf(who.kind)} ${parts.join(", ")}` : [];
  });
  return terrain.size > 0 ? [...told, `leaves ${[...terrain].join(", ")}`] : told;
}

const FATES: Readonly<Record<string, string>> = {
  died: "dies",
  fell: "falls",
  shoved: "is pushed",
  pulled: "is dragged in",
  swapped: "trades places",
  interrupted: "loses its wind-up",
  blocked: "blocks it",
  split: "splits",
  slept: "sleeps",
};

/** What a command would do and cost this turn, or why it cannot be done. */
export function forecast(view: PlayerView, command: Command): Line {
  const result = predict(view, command);
  if (!result.ok) return [[REFUSALS[result.refusal], "dim"]];
  const done = fates(result).join("; ");
  const cost = result.dies ? "You DIE." : result.damage > 0 ? `You take ${result.damage}.` : "You take no damage.";
  return [done ? `${capitalised(done)}. ` : "", [cost, result.damage > 0 ? "bad" : "good"]];
}
