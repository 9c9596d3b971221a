// The words for the ways between zones, and for the choice between two.

import type { ZoneId } from "../../content/zones";
import type { PlayerView } from "../../game/view";
import { beneathOf, layerOf, rivalsOf, zonePlanOf } from "../../world/plan";
import type { Waymark } from "../../world/zone";
import { capitalised } from "../text";
import { dangerName, the, zoneName } from "./names";

/** The zones right under this floor that the player has yet to choose between. */
export function choiceOf({ plan, zone, depth, floorCount, route, floor }: PlayerView): ZoneId[] {
  const beneath = depth === floorCount - 1 ? beneathOf(plan, zone) : [];
  const isHere = floor.rooms.length === 0 ? route.length === 1 : floor.beneath !== undefined;
  return isHere && beneath.length > 1 && !beneath.some((id) => route.includes(id)) ? beneath : [];
}

/** The zones that going into this one would shut. */
export function wouldShut({ plan, shut }: PlayerView, zone: ZoneId): ZoneId[] {
  return rivalsOf(plan, zone).filter((other) => !shut.includes(other));
}

/** Both ways of a choice, each short enough for one line of the log. The signs and the atlas have the rest. */
export function choiceTexts(view: PlayerView): string[] {
  const { plan, rules, floor } = view;
  const choice = choiceOf(view);
  const sides = choice.length > 0 ? (floor.beneath?.map(({ zone }) => zone) ?? choice) : [];
  return sides.map((zone, index) => {
    const { keeper, prize } = zonePlanOf(plan, zone) ?? {};
    const stakes = `${keeper ? the(keeper) : "nobody"} guards ${prize ? `the ${rules.relics[prize].name}` : "its seal"}`;
    return `Below, ${index === 0 ? "west" : "east"}: ${zoneName(zone)}, where ${stakes}.`;
  });
}

/** All that is known of a dungeon before it is entered. */
export function signText(view: PlayerView, zone: ZoneId): string {
  const { rules, plan, player, shut } = view;
  const { name, about, sealTakes } = rules.zones[zone];
  if (!sealTakes) return `${name}. ${about}`;
  if (player.hero.seals.includes(zone)) return `${name}. You have its seal.`;
  if (shut.includes(zone)) return `${name}. It is shut, and ${the(rules.boss)} keeps ${sealTakes}.`;
  const { keeper, prize, rooms } = zonePlanOf(plan, zone) ?? {};
  return [
    `${name}. ${about}`,
    rooms?.length === 1 && "It has only one floor.",
    view.dangerOf(zone) > 0 && `Danger: ${dangerName(view, zone)}.`,
    `${keeper ? `${capitalised(the(keeper))} guards its seal, which` : "Its seal"} robs ${the(rules.boss)} of ${sealTakes}.`,
    prize && `Prize: the ${rules.relics[prize].name}. ${rules.relics[prize].about}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whether a way leads back toward the surface. */
export function leadsBack({ plan, zone, rules }: PlayerView, way: Waymark): boolean {
  return rules.zones[way.zone].kind === "overworld" || layerOf(plan, way.zone) < layerOf(plan, zone);
}

/** What Enter would do on a way. */
export function wayText(view: PlayerView, way: Waymark): string {
  const name = zoneName(way.zone);
  if (leadsBack(view, way)) return view.floor.rooms.length > 0 ? `go up to ${name}` : `go to ${name}`;
  if (view.route.includes(way.zone)) return `go back into ${name}`;
  const [rival] = wouldShut(view, way.zone);
  return `go into ${name}${rival ? ` (shuts ${zoneName(rival)})` : ""}`;
}
