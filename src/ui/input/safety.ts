import type { Condition } from "../../content/effects";
import { SAFE, TERRAIN } from "../../content/terrain";
import type { Command } from "../../game/command";
import { type Prediction, predict } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { includes, same, toward } from "../../map/geometry";
import { inArena } from "../../world/zone";
import { afflictionsOf } from "../preview/forecast";
import { isCalm } from "../preview/move-costs";

/** Nothing for a refused command, or for a plain step with nothing about, which is most keys. */
function foresee(view: PlayerView, command: Command): Prediction | undefined {
  const isPlainStep = command.type === "move" && view.map.is(toward(view.player.position, command.direction), SAFE);
  if (isPlainStep && isCalm(view) && view.monsters.length === 0 && !view.floor.arena) return undefined;
  const result = predict(view, command);
  return result.ok ? result : undefined;
}

function hazardEntered(view: PlayerView, command: Command, { after }: Prediction): string | undefined {
  const { position } = after.player;
  const terrain = TERRAIN[view.map.typeAt(position)];
  return command.type === "move" && terrain.hazard && !same(position, view.player.position) ? terrain.name : undefined;
}

function isBoon({ condition }: { readonly condition: Condition }): boolean {
  return condition === "warded" || condition === "furious";
}

/** Why a held or queued key may not give this command. */
export function reasonToHold(view: PlayerView, command: Command): string | undefined {
  const result = foresee(view, command);
  if (!result) return undefined;
  if (result.events.some((event) => event.type === "accepted"))
    return "that would accept the offer. Tap the key to do it";
  const hazard = hazardEntered(view, command, result);
  if (hazard) return `mind the ${hazard}`;
  if (includes(view.marks, result.after.player.position)) return "that tile is marked";
  if (result.damage > 0) return `that would cost ${result.damage} health. Tap the key to do it`;
  if (result.unsure) return "you cannot see how that would end. Tap the key to do it";
  const suffers = result.events.some(
    (event) => event.type === "stolen" || (event.type === "afflicted" && event.who.kind === "player" && !isBoon(event)),
  );
  return suffers ? "that would do you harm. Tap the key to do it" : undefined;
}

/** The question to ask before a command, if it is one to be sure of. */
export function reasonToAsk(view: PlayerView, command: Command): string | undefined {
  const result = foresee(view, command);
  if (!result) return undefined;
  if (result.dies) return `That ${result.unsure ? "may" : "would"} kill you. Do it anyway?`;
  // Not by the preview's events: the boss may be out of sight behind a pillar.
  if (
    !view.noMonsters &&
    inArena(view.floor, result.after.player.position) &&
    !inArena(view.floor, view.player.position)
  ) {
    return "A portcullis will shut you in with the Bellfounder until one of you is dead. Go in?";
  }
  const hazard = hazardEntered(view, command, result);
  const harms = result.events.some(
    (event) => (event.type === "hurt" || event.type === "afflicted") && event.who.kind === "player",
  );
  const lasting = afflictionsOf(view, result);
  const left = lasting.length > 0 ? ` You would be left ${lasting.join(" and ")}.` : "";
  return hazard && harms ? `Step into the ${hazard}? You would take ${result.damage} this turn.${left}` : undefined;
}
