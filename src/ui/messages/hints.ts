import { waysDown } from "../../auto/passages";
import { isWeapon } from "../../content/items";
import { RULES } from "../../content/rules";
import { ZONES } from "../../content/zones";
import { predict } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { distance, same } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { healing } from "../../systems/damage";
import { hasRoomFor } from "../../systems/pack";
import type { Action, Bindings } from "../input/bindings";
import type { Hint } from "../overlay";
import { isCalm, isLow } from "../preview/move-costs";
import { dangerName, nameOf, zoneName } from "./names";

/** What Enter would do here, if anything, and what the monsters' turn would cost. */
export function underfoot(view: PlayerView): string | undefined {
  const deed = deedUnderfoot(view);
  const result = deed && !isCalm(view) ? predict(view, { type: "interact" }) : undefined;
  if (!result?.ok || result.damage === 0) return deed;
  return `${deed} (${result.dies ? "you DIE" : `take ${result.damage}`})`;
}

function deedUnderfoot(view: PlayerView): string | undefined {
  const { position, hero } = view.player;
  const way = view.floor.ways.find((each) => same(each, position));
  const type = view.map.typeAt(position);
  if (type === TileType.Gate && hero.seals.length < RULES.sealsNeeded) return undefined;
  if (way && ZONES[way.zone].kind === "overworld") return `go to ${zoneName(way.zone)}`;
  if (way && hero.seals.includes(way.zone)) return `go back into ${zoneName(way.zone)}`;
  if (way) return `go into ${zoneName(way.zone)} (danger ${dangerName(view, way.zone)})`;
  switch (type) {
    case TileType.StairsDown:
      return "take the stairs down";
    case TileType.StairsUp:
      return "take the stairs up";
    case TileType.Altar:
      return "take the seal";
    case TileType.ClaimedAltar:
    case TileType.DarkAltar:
      return "return to the surface";
    case TileType.Shrine:
      return `heal up to ${healing(hero, RULES.shrineHealing)}`;
    case TileType.Winch:
      return "drop the counterweight";
  }
  const item = view.items.find((each) => same(each.position, position))?.item.kind;
  return (
    item && `${isWeapon(item) ? "wield" : hasRoomFor(hero, item) ? "pick up" : "make room for"} the ${nameOf(item)}`
  );
}

/** What can be done here, the most useful first. */
export function playHints(view: PlayerView, keys: Bindings, canResume: boolean): Hint[] {
  const { monsters, player } = view;
  const enter = underfoot(view);
  const fighting = monsters.some((monster) => monster.mind.awake);
  const isClose = monsters.some((monster) => distance(monster.position, player.position) <= 2);
  const hints: readonly (readonly [Action, string | false | undefined])[] = [
    ["interact", enter],
    ["quaff", isLow(view) && player.hero.pack.some((slot) => slot.kind === "draught") && "drink"],
    ["resume", canResume && !fighting && "resume"],
    ["shove", isClose && "shove"],
    ["stand", fighting && !isClose && keys.keysOf("stand").length > 0 && "let them come"],
    ["wait", fighting && "wait"],
    ["explore", !fighting && "explore"],
    ["goDown", !fighting && !enter && waysDown(view).length > 0 && "onward"],
    ["atlas", !fighting && "atlas"],
    ["inventory", "pack"],
    monsters.length > 0 ? ["nextTarget", "look at it"] : ["look", "look"],
    ["help", "help"],
  ];
  return hints.flatMap(([action, does]): Hint[] => (does ? [[keys.label(action), does]] : []));
}
