import type { Destination } from "../../auto/destination";
import { waysDown } from "../../auto/passages";
import { isThreat, Trip } from "../../auto/trip";
import { isWeapon } from "../../content/items";
import { OPEN_AIR } from "../../content/terrain";
import { cached, keepingLast } from "../../data/cached";
import { dwellersBelow, shadowsBelow } from "../../game/across";
import { verbSlot, verbTargets } from "../../game/candidates";
import { foreseen, type Prediction } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import {
  DIAGONALS,
  DIRECTIONS,
  type Direction,
  directionTo,
  distance,
  includes,
  isDiagonal,
  STRAIGHT_DIRECTIONS,
  same,
  thingAt,
  toward,
} from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Monster } from "../../systems/components";
import { healing } from "../../systems/damage";
import { canClimb } from "../../systems/interact";
import { hasRoomFor } from "../../systems/pack";
import { holdsPost } from "../../systems/posts";
import { wayAt } from "../../systems/ways";
import type { Action, Bindings } from "../input/bindings";
import type { Hint } from "../picture";
import { holeBeside } from "../preview/below";
import { bestBlow } from "../preview/blows";
import { hurtsPuller, pullAt, pullable, pullToll } from "../preview/cords";
import { type Cost, isLow, moveCostsOf } from "../preview/move-costs";
import { loadsBeside, loadsInReach } from "../preview/placing";
import { wayText } from "../words/entrances";
import { nameOf } from "../words/names";
import { offerUnderfoot } from "../words/places";

/** What Enter would do here, if anything, and what the monsters' turn would cost. */
export function underfoot(view: PlayerView): string | undefined {
  const use = useUnderfoot(view);
  const result = use && foreseen(view, { type: "interact" });
  if (!result) return undefined;
  if (!result.ok) return result.refusal === "chooseRelic" || result.refusal === "packFull" ? use : undefined;
  return use + costText(result);
}

function costText({ damage, dies }: Prediction): string {
  return damage === 0 ? "" : ` (${dies ? "you DIE" : `take ${damage}`})`;
}

function useUnderfoot(view: PlayerView): string | undefined {
  const { position, hero } = view.player;
  const way = wayAt(view.floor, position);
  const type = view.map.typeAt(position);
  if (way) return wayText(view, way);
  switch (type) {
    case TileType.StairsDown:
      return "take the stairs down";
    case TileType.StairsUp:
      return view.bossAbove ? "take the stairs up, into the arena" : "take the stairs up";
    case TileType.ChainFoot:
      return "climb the chain";
    case TileType.Reliquary:
      return "choose a relic";
    case TileType.Altar:
      return "take the seal";
    case TileType.Shrine:
      return `heal up to ${healing(hero, view.rules.numbers.shrineHealing, view.rules)}`;
    case TileType.Wayside:
      return offerUnderfoot(view);
  }
  const item = thingAt(view.items, position)?.item.kind;
  if (!item && canClimb(view, position)) return "climb up";
  return (
    item &&
    `${isWeapon(item) ? "wield" : hasRoomFor(hero, item, view.rules) ? "pick up" : "make room for"} the ${nameOf(item)}`
  );
}

/** Whether the arrows alone would leave the player worse off: every safest step is a diagonal. */
export const needsDiagonal = keepingLast((view: PlayerView): boolean => {
  const { moves, staying } = moveCostsOf(view);
  const harm = ({ damage, marked }: Pick<Cost, "damage" | "marked">): number => 2 * damage + Number(marked);
  const least = (ways: readonly Direction[]): number =>
    Math.min(...ways.map((way) => (moves[way] && !moves[way].strikes ? harm(moves[way]) : Number.POSITIVE_INFINITY)));
  const stay = harm({ damage: staying, marked: includes(view.marks, view.player.position) });
  return least(DIAGONALS) < Math.min(stay, least(STRAIGHT_DIRECTIONS));
});

export const canShove = keepingLast((view: PlayerView): boolean => {
  return DIRECTIONS.some((direction) => {
    const ahead = toward(view.player.position, direction);
    const isBare = view.map.is(ahead, OPEN_AIR) || view.map.typeAt(ahead) === TileType.Wall;
    const hasThing = [view.monsters, view.bombs, view.items].some((things) =>
      things.some(({ position }) => same(position, ahead)),
    );
    return (hasThing || !isBare) && foreseen(view, { type: "shove", direction }).ok;
  });
});

/** A guard at its post is no fight until the player goes to it. */
export const isFighting = keepingLast((view: PlayerView): boolean => {
  return view.monsters.some((monster) => monster.mind.awake && (monster.windUp || !holdsPost(view, monster)));
});

/** Waiting brings on those that come to blows. It only gives a shooter its aim, and a guard does not come at all. */
export const isWorthStanding = keepingLast((view: PlayerView): boolean => {
  const later = moveCostsOf(view).waiting?.after.monsters ?? [];
  return isFighting(view) && !later.some((monster) => monster.windUp) && canBegin(view, { to: "stand" });
});

/** With nobody about, a verb is still worth a thought where there is something below to use it on. */
export const isWorthAiming = keepingLast((view: PlayerView): boolean => {
  return (
    !view.player.hero.load &&
    (view.monsters.length > 0 || dwellersBelow(view).length > 0) &&
    Boolean(view.player.hero.pack[verbSlot(view)]?.count) &&
    verbTargets(view).length > 0
  );
});

/** A lone cord is pulled with no aiming, so this is where its forecast is. */
function pullOffer(view: PlayerView): string | undefined {
  const [cord, another] = pullable(view);
  const result = cord && foreseen(view, pullAt(cord));
  if (!cord || !result?.ok) return undefined;
  const toll = pullToll(view, cord);
  if (another) return toll ? "pull a cord: one would hit" : "pull a cord";
  const offer = (told: string): string => `pull: ${told}${costText(result)}`;
  if (hurtsPuller(result) || !toll) return offer(hurtsPuller(result) ? "hits YOU" : "hits nobody");
  // One that does not fit beside Enter's would not be shown at all.
  const enter = underfoot(view);
  const room = enter ? LONGEST_PULL.besideEnter - enter.length : LONGEST_PULL.alone;
  return (
    [toll, `${toll.split(";")[0]}, and more`].map(offer).find(({ length }) => length <= room) ?? offer("would hit")
  );
}

function throwOffer(view: PlayerView): string | undefined {
  const { hero, position } = view.player;
  if (hero.load) return "throw";
  const [tile] = isFighting(view) ? loadsBeside(view) : [];
  const lift = tile && foreseen(view, { type: "lift", direction: directionTo(position, tile) });
  if (!tile || !lift?.ok) return undefined;
  return `lift ${view.rules.terrain[view.map.typeAt(tile)].name}${lift.damage > 0 ? ` (take ${lift.damage})` : " to throw"}`;
}

const canWedge = keepingLast((view: PlayerView): boolean => {
  return DIRECTIONS.some((direction) => foreseen(view, { type: "wedge", direction }).ok);
});

/** The player has a load, and something is coming at them. So a fetch offers first to set it down. */
export function needsHands(view: PlayerView): boolean {
  return view.player.hero.load !== undefined && view.monsters.some((monster) => isComing(view, monster));
}

/** There is a load to be had, and something known to be below. */
export function isWorthFetching(view: PlayerView): boolean {
  return !isFighting(view) && shadowsBelow(view).some(({ of }) => of !== "ground") && loadsInReach(view).length > 0;
}

/** What 80 columns leave it. */
const LONGEST_PULL = { alone: 64, besideEnter: 59 };

type Offer = readonly [Action, string | false | undefined];

/** Each is tried before it is offered, and once for each view, since every movement of the mouse is a frame. */
const offersOf = keepingLast((view: PlayerView): readonly Offer[] => {
  const { monsters, player } = view;
  const fighting = isFighting(view);
  const blow = bestBlow(view);
  return [
    [
      "quaff",
      isLow(view) &&
        player.health.current < player.health.max &&
        player.hero.pack.some((slot) => slot.kind === "draught") &&
        "drink",
    ],
    ["pull", pullOffer(view)],
    ["throw", throwOffer(view)],
    [
      "fetch",
      player.hero.load
        ? `${needsHands(view) ? "set down" : "place"} the ${nameOf(player.hero.load)}`
        : isWorthFetching(view) && "fetch",
    ],
    ["strike", blow && !blow.isBlocked && isDiagonal(blow.direction) && "strike"],
    ["diagonal", needsDiagonal(view) && "diagonal"],
    ["shove", canShove(view) && "shove"],
    ["verb", isWorthAiming(view) && view.rules.gear[view.rules.kit.verb].name],
    ["stand", isWorthStanding(view) && "let them come"],
    ["wait", fighting && "wait"],
    ["explore", !monsters.some((monster) => isThreat(view, monster)) && canBegin(view, { to: "explore" }) && "explore"],
    ["wedge", (fighting || holeBeside(view) !== undefined) && canWedge(view) && "wedge"],
    ["inventory", "pack"],
    ["undo", view.rules.numbers.undoTurns > 0 && view.turn > 0 && "undo"],
    ["goDown", !fighting && waysDown(view).length > 0 && canBegin(view, { to: "down" }) && "onward"],
    ["menu", !fighting && "menu"],
    ["atlas", !fighting && "atlas"],
    monsters.length > 0 ? ["nextTarget", "look at it"] : ["look", "look"],
    ["menu", fighting && "menu"],
    ["help", "help"],
  ];
});

/** What can be done here, the most useful first. */
export function playHints(view: PlayerView, keys: Bindings, resumable: Destination | undefined): Hint[] {
  const resumes = resumable && resumable.to !== "explore" && !isFighting(view) && canBegin(view, resumable, true);
  const hints: readonly Offer[] = [["interact", underfoot(view)], ["resume", resumes && "resume"], ...offersOf(view)];
  return hints.flatMap(([action, does]): Hint[] =>
    does && keys.keysOf(action).length > 0 ? [[keys.label(action), does]] : [],
  );
}

/** Beside the run there may be no lull in which the menu fits, and it is the mouse's only way out. */
export function keepingMenu(hints: readonly Hint[], keys: Bindings): Hint[] {
  return hints.map((hint): Hint => (hint[0] === keys.label("menu") ? [hint[0], hint[1], true] : hint));
}

const triedIn = keepingLast((_: PlayerView) => new Map<string, boolean>());

/** Whether a trip would take at least one turn. */
export function canBegin(view: PlayerView, goal: Destination, wary: boolean = false): boolean {
  if (goal.to === "explore" && view.monsters.some((monster) => isComing(view, monster))) return false;
  return cached(triedIn(view), JSON.stringify([goal, wary]), () => !("why" in new Trip(goal, view, wary).next(view)));
}

/** It is on the move, about to strike or only held up. One that stands and watches does not keep the player from exploring. */
export function isComing(view: PlayerView, monster: Monster): boolean {
  const later = moveCostsOf(view).waiting?.after.monsters.find(({ id }) => id === monster.id) ?? monster;
  const isClose = distance(monster.position, view.player.position) === 1;
  const isHeldUp = monster.conditions.staggered || monster.conditions.stuck;
  // A guard at its post is no threat, until it takes aim.
  if (monster.windUp || later.windUp) return true;
  return isThreat(view, monster) && Boolean(isClose || isHeldUp || !same(later.position, monster.position));
}
