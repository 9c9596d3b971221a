import { TERRAIN } from "../../content/terrain";
import type { EntityId } from "../../ecs/components";
import type { Command } from "../../game/command";
import { type Prediction, predict } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { same } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { GameEvent, Who } from "../../systems/events";
import { nameOf } from "../messages/names";
import { REFUSALS } from "../messages/reasons";
import { capitalised, type Line } from "../text";

/** What would become of each thing other than the player: "rat takes 3, dies". */
function fates(prediction: Prediction): string[] {
  const { events } = prediction;
  const things = new Map<EntityId, { who: Who; damage: number; fates: Set<string> }>();
  for (const event of events) {
    if (!("who" in event) || event.who.kind === "player") continue;
    const thing = things.get(event.who.id) ?? { who: event.who, damage: 0, fates: new Set() };
    things.set(event.who.id, thing);
    if (event.type === "hurt") thing.damage += event.amount;
    if (event.type === "afflicted" && event.condition !== "braced") thing.fates.add(`is ${event.condition}`);
    const fate = fateOf(event.type, event.who, prediction);
    if (fate) thing.fates.add(fate);
  }
  const told = [...things.values()].flatMap(({ who, damage, fates: all }) => {
    const end = ["dies", "falls"].find((fate) => all.has(fate));
    const parts = [...(damage > 0 ? [`takes ${damage}`] : []), ...(end ? [end] : all)];
    return parts.length > 0 ? `${nameOf(who.kind)} ${parts.join(", ")}` : [];
  });
  return [...told, ...groundwork(events)];
}

function fateOf(type: GameEvent["type"], who: Who, { events, after }: Prediction): string | undefined {
  if (type !== "shoved" && type !== "pulled") return FATES[type];
  const stays = [...after.monsters, ...after.bombs].some(({ id, position }) => id === who.id && same(position, who.at));
  if (!stays) return FATES[type];
  // One that ends where it began was either never moved, or has the time to come back.
  if (type === "pulled" || who.kind === "lit bomb") return undefined;
  const slams = events.some((event) => event.type === "hurt" && event.cause === "slam" && event.who.id === who.id);
  return slams ? undefined : "is pushed but steps back up";
}

/** What would become of the ground: "boulder rolls", "leaves hole". */
function groundwork(events: readonly GameEvent[]): string[] {
  const changes = events.filter((event) => event.type === "reshaped");
  const rolls = changes.some(({ from, to }) => from === TileType.Boulder && to === TileType.Floor);
  const left = changes.filter(({ to }) => !(rolls && (to === TileType.Floor || to === TileType.Boulder)));
  const names = new Set(left.map(({ to }) => TERRAIN[to].name));
  return [...(rolls ? ["boulder rolls one tile"] : []), ...(names.size > 0 ? [`leaves ${[...names].join(", ")}`] : [])];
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
