import { TERRAIN } from "../../content/terrain";
import type { ZoneId } from "../../content/zones";
import { dwellersBelow } from "../../game/across";
import type { Command } from "../../game/command";
import type { Prediction } from "../../game/predict";
import { foreseen, isPlainStep } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { same, toward } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { wayAt } from "../../systems/ways";
import { inArena, zoneUnder } from "../../world/zone";
import { arrivalText } from "../preview/below";
import { hurtsPuller, pullToll } from "../preview/cords";
import { afflictionsOf } from "../preview/forecast";
import { relicsText } from "../preview/relics";
import { tallied } from "../text";
import { wouldShut } from "../words/entrances";
import { nameOf, the, zoneName } from "../words/names";

/** Nothing for a refused command or a plain step. */
export function foresee(view: PlayerView, command: Command): Prediction | undefined {
  if (isPlainStep(view, command)) return undefined;
  const result = foreseen(view, command);
  return result.ok ? result : undefined;
}

export function hazardEntered(view: PlayerView, command: Command, { after }: Prediction): string | undefined {
  const { position } = after.player;
  const terrain = TERRAIN[view.map.typeAt(position)];
  return command.type === "move" && terrain.hazard && !same(position, view.player.position) ? terrain.name : undefined;
}

interface Doubt {
  readonly text: string;
  readonly detail?: string;
}

/** What has been sent toward the zones that going into this one would shut. */
function wastedBy(view: PlayerView, zone: ZoneId): string[] {
  const shut = wouldShut(view, zone);
  return view.falling.flatMap(({ kind, toDepth }, index) => {
    const from = view.fallingFrom[index];
    const isLost = toDepth === view.floorCount && shut.some((id) => from && id === zoneUnder(view.floor, from));
    return isLost ? nameOf(kind) : [];
  });
}

/** What is given up by going down into a zone. */
function leavingText(view: PlayerView, zone: ZoneId): string {
  const [rival] = wouldShut(view, zone);
  const wasted = tallied(wastedBy(view, zone));
  return `That is ${zoneName(zone)}${rival ? `, and going in shuts ${zoneName(rival)}` : ""}${wasted && `, WASTING what waits there: ${wasted}`}.`;
}

/** The question before a jump or a climb. Its cost counts the monsters' last turn here, and the fall. */
export function crossingQuestion(
  view: PlayerView,
  command: Command,
  action: string,
  { dies, damage, arrival, unsure }: Prediction,
): Doubt {
  const text = `${action}? ${dies ? `It ${unsure ? "may" : "would"} KILL you.` : `You would ${unsure ? "probably " : ""}take ${damage}.`}`;
  const hole = command.type === "jump" ? toward(view.player.position, command.direction) : undefined;
  const zone = hole && zoneUnder(view.floor, hole);
  const parts = [
    zone && leavingText(view, zone),
    arrival && arrivalText(arrival, view.rules),
    arrival && relicsText(view, command),
  ];
  return { text, detail: parts.filter(Boolean).join(" ") || undefined };
}

/** By what the player knows, not by the preview's events: the boss may be out of sight behind a pillar. */
function arenaQuestion(view: PlayerView, { after }: Prediction): Doubt | undefined {
  const { floor, rules } = view;
  if (
    view.noMonsters ||
    view.bossAbove ||
    !inArena(floor, after.player.position) ||
    inArena(floor, view.player.position)
  )
    return undefined;
  if ([...view.falling, ...dwellersBelow(view)].some(({ kind }) => kind === rules.boss)) return undefined;
  const isSeen = floor.sightings.some(({ kind }) => kind === rules.boss);
  const until = view.depth < view.floorCount - 1 ? ". Only the ways down stay open" : " until one of you is dead";
  return {
    text: `A portcullis will shut you in with ${the(rules.boss)}${isSeen ? "" : ", if it is there,"}${until}. Go in?`.replace(
      ",.",
      ".",
    ),
  };
}

/** The question to ask before a command, if it is one to be sure of. */
export function reasonToAsk(view: PlayerView, command: Command): Doubt | undefined {
  const result = foresee(view, command);
  if (!result) return undefined;
  const isChain = view.map.typeAt(view.player.position) === TileType.ChainFoot;
  if (command.type === "interact" && (isChain || result.arrival))
    return crossingQuestion(view, command, isChain ? "Climb the chain" : "Climb up through the hole", result);
  const way = command.type === "interact" ? wayAt(view.floor, view.player.position) : undefined;
  if (way && !result.dies && wastedBy(view, way.zone).length > 0)
    return { text: "Go down this way?", detail: leavingText(view, way.zone) };
  if (result.dies) return { text: `That ${result.unsure ? "may" : "would"} kill you. Do it anyway?` };
  if (command.type === "pull" && hurtsPuller(result))
    return { text: `You are under it, and would take ${result.damage} this turn. Pull the cord anyway?` };
  if (command.type === "pull" && !pullToll(view, command.target))
    return { text: "It would hit nobody. Pull the cord anyway?" };
  const arena = arenaQuestion(view, result);
  if (arena) return arena;
  const hazard = hazardEntered(view, command, result);
  // Of the step itself: the Lampwright is not asked about fire because a rat will bite.
  const harms = result.own.some(
    (event) => (event.type === "hurt" || event.type === "afflicted") && event.who.kind === "player",
  );
  const lasting = afflictionsOf(view, result);
  const left = lasting.length > 0 ? ` You would be left ${lasting.join(" and ")}.` : "";
  return hazard && harms
    ? { text: `Step into the ${hazard}? You would take ${result.damage} this turn.${left}` }
    : undefined;
}
