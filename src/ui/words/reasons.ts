import type { Destination, Fetch, Stop } from "../../auto/destination";
import { routeTo } from "../../auto/routes";
import type { GearRow } from "../../content/items";
import { SOON_SAFE, TERRAIN } from "../../content/terrain";
import { counted } from "../../data/english";
import type { Command } from "../../game/command";
import { foreseen, whyNotAim, whyNotThrow } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { neighbours, type Point, same, thingAt, toward } from "../../map/geometry";
import { HOLES, TileType } from "../../map/tile";
import type { AimProblem } from "../../systems/aim";
import type { Monster } from "../../systems/components";
import type { Refusal } from "../../systems/events";
import { inArena } from "../../world/zone";
import type { Bindings } from "../input/bindings";
import { capitalised } from "../text";
import { rechargedBy } from "./facts";
import { an, nameOf, the } from "./names";

const REFUSALS: Readonly<Record<Refusal, string>> = {
  malformed: "That is no command.",
  runOver: "The run is over.",
  blocked: "The way is blocked.",
  hole: "There is a hole there.",
  noHole: "There is no hole there.",
  stuck: "You are stuck.",
  nothingHere: "There is nothing here to use.",
  nothingToShove: "There is nothing there to shove.",
  tooHeavy: "It is too heavy to shove.",
  braced: "It is braced.",
  wedged: "The boulder will not go that way.",
  nothingToUndo: "There is no turn to take back.",
  cramped: "No room for a slam: you and it must both stand in the room.",
  bolted: "The bolt is on the inside: the way in is from above.",
  guarded: "Not while a monster is in the room.",
  sealed: "This way has fallen in. The atlas shows the way on.",
  chooseRelic: "Choose a relic first.",
  notOffered: "That is not on offer here.",
  unhurt: "You are not hurt, so it would be wasted.",
  watched: "Not with a monster so near.",
  tooWeak: "You have too little health to pay.",
  fewDraughts: "You have too few potions.",
  noTool: "You have no tool to give.",
  noRelic: "You have no relic to give.",
  plainWeapon: "You have only the weapon that you set out with.",
  noRoom: "Your pack has no room for it.",
  noBetter: "You are not hurt enough to gain by it.",
  packFull: "Your pack is full.",
  haveOne: "You already have one.",
  emptySlot: "You have nothing in that slot.",
  noCharges: "It is spent.",
  badTarget: "It cannot be aimed there.",
  handsFull: "Your hands are full.",
  harried: "Not with a monster beside you.",
  handsEmpty: "You are carrying nothing.",
  nothingToLift: "There is nothing there to lift.",
  noPlace: "It needs bare, empty floor.",
  inTheWay: "That would block the way.",
  heavyLoad: "What you drag can only go down.",
  noWedges: "You have no wedge left. Each new floor brings more.",
  nothingToWedge: "A wedge opens bare, empty floor, or shuts a hole.",
  overRock: "There is only rock under that tile.",
  noCord: "No cord hangs there, in sight and in this room.",
  beyondReach: "It must be fought in its room.",
};

/** The last turn of a brace lasts until the monster attacks. */
export function bracedText({ conditions: { braced = 0 } }: Monster): string {
  const until =
    braced > 1 ? `for ${counted(braced - 1, "more turn")}, and then until it attacks` : "until it next attacks";
  return `it cannot be shoved or stunned ${until}`;
}

function aimText(
  { rules, map }: PlayerView,
  { range, aim }: Pick<GearRow, "range" | "aim">,
  at: Point,
  problem: AimProblem,
): string {
  const { name } = rules.terrain[map.typeAt(at)];
  const wanted = aim === "creature" ? "a monster" : aim === "footing" ? "a safe, free tile" : "a tile";
  return {
    ownTile: `Choose ${wanted} in sight, within ${range}: that is where you stand.`,
    outOfRange: `Out of range: it reaches ${range}.`,
    outOfSight: "You cannot see that tile.",
    noClearLine: "It needs a clear line, with nothing solid between.",
    noMonster: `Choose a monster in sight, within ${range}: there is none there.`,
    solid: `It cannot land on the ${name}.`,
    notDiggable: `The ${name} cannot be opened here: it must be bare, with a way round, or be brittle stone.`,
    noFooting:
      aim === "creature" ? "There is no free tile behind it to land on." : "Choose a safe, free tile to land on.",
    noWayBack: "You know no way back from there on foot.",
  }[problem];
}

/** Why a command is refused, naming what stands in its way. */
export function refusalText(view: PlayerView, command: Command, refusal: Refusal): string {
  const { player, monsters, bombs } = view;
  const ahead = "direction" in command ? toward(player.position, command.direction) : undefined;
  const monster = ahead && thingAt(monsters, ahead);
  const subject = monster && capitalised(the(monster.monster));
  if (monster && refusal === "braced") return `${subject} is braced: ${bracedText(monster)}.`;
  if (monster && refusal === "tooHeavy") return `${subject} is too heavy to shove.`;
  if (monster && refusal === "cramped")
    return `No room to slam ${the(monster.monster)}: you must both stand in one room, not in a doorway.`;
  if (monster && refusal === "blocked") return `${subject} is in the way.`;
  if (ahead && refusal === "blocked" && bombs.some(({ position }) => same(position, ahead)))
    return "A lit bomb is in the way.";
  if (refusal === "nothingHere" && neighbours(player.position).some((tile) => view.map.is(tile, HOLES)))
    return `${REFUSALS.nothingHere} To jump, walk into the hole.`;
  if (refusal === "noCharges") {
    const where = rechargedBy(view.rules) === "floor" ? "on each new floor" : "in each new room";
    return `${REFUSALS.noCharges} Tools recharge ${where}.`;
  }
  if (refusal === "nothingToUndo" && view.rules.numbers.undoTurns === 0 && !view.rules.goal)
    return "Turns can be taken back only on difficulty 0 and in puzzles.";
  if (refusal === "badTarget" && command.type === "use" && command.target) {
    const item = player.hero.pack[command.slot]?.kind;
    const problem = item && whyNotAim(view, item, command.target);
    if (problem) return aimText(view, view.rules.gear[item], command.target, problem);
  }
  const { load } = player.hero;
  if (refusal === "badTarget" && command.type === "throw" && load) {
    const problem = whyNotThrow(view, load, command.target);
    if (problem) return aimText(view, view.rules.loads[load].thrown, command.target, problem);
  }
  return REFUSALS[refusal];
}

/** What to press instead, where full hands are the trouble. */
export function remedyText({ player }: PlayerView, refusal: Refusal, keys: Bindings): string {
  const { load } = player.hero;
  if (!load || (refusal !== "handsFull" && refusal !== "heavyLoad")) return "";
  return ` ${keys.label("throw")} throws the ${nameOf(load)}, and ${keys.label("fetch")} sets it down.`;
}

export function fetchProblemText(view: PlayerView, { at, how }: Fetch, problem: Refusal | "noRoute"): string {
  if (at && !view.map.isExplored(at)) return "You have not seen that tile.";
  if (problem === "noRoute") return "You know no safe way there.";
  const type = at && view.map.typeAt(at);
  if (problem === "nothingToWedge" && type && how !== "set")
    return `No wedge opens the ${view.rules.terrain[type].name}. Choose a hole, or dotted floor.`;
  return problem === "overRock" ? `${REFUSALS.overRock} Choose a hole, or dotted floor.` : REFUSALS[problem];
}

/** Why there is no walking to a tile. */
function unreachedText(view: PlayerView, at: Point): string {
  const monster = thingAt(view.monsters, at);
  if (!view.map.isExplored(at)) return "You have not seen that tile.";
  if (monster) return `${capitalised(the(monster.monster))} is on that tile.`;
  if (!view.map.is(at, SOON_SAFE)) return `No trip ends on the ${view.rules.terrain[view.map.typeAt(at)].name}.`;
  if (inArena(view.floor, at) && !inArena(view.floor, view.player.position))
    return "The arena must be entered by hand.";
  return routeTo(view, [at], []) ? BARRED : "You know no safe way there.";
}

const BARRED = "A monster, a mark or a passing hazard bars the way.";

/** These are nothing, or only the choice that Enter would go on to offer. */
const NO_OBSTACLE: readonly Refusal[] = ["nothingHere", "chooseRelic", "packFull", "haveOne"];

/** The player hides what is underfoot, and the bottom row names it only if it can be used. */
function unusableText(view: PlayerView): string | undefined {
  const type = view.map.typeAt(view.player.position);
  const result = foreseen(view, { type: "interact" });
  if (result.ok || NO_OBSTACLE.includes(result.refusal)) return undefined;
  return `You arrive${type === TileType.Wayside ? "" : ` at the ${TERRAIN[type].name}`}. ${REFUSALS[result.refusal]}`;
}

/** Why a trip stopped. One that never began is not said to have stopped. */
export function tripText(view: PlayerView, goal: Destination, stop: Stop, hasBegun: boolean): string {
  if (stop.why === "noRoute" && goal.to === "tile") return unreachedText(view, goal.at);
  const isAtArena = goal.to === "down" && view.map.typeAt(view.player.position) === TileType.Threshold;
  if (stop.why === "arrived" && isAtArena) return "This is the arena's door. Step in when you are ready.";
  if (hasBegun) return (stop.why === "arrived" && unusableText(view)) || stopText(stop);
  if (stop.why === "arrived") return "You are there already.";
  if (stop.why === "fetched") return "There is nothing left to fetch.";
  return capitalised(
    stopText(stop)
      .replace(/^You stop waiting/, "You do not wait")
      .replace(/^You stop: /, ""),
  );
}

function stopText(stop: Stop): string {
  switch (stop.why) {
    case "monster":
      return `You stop: ${an(nameOf(stop.kind))} is in sight.`;
    case "beneath":
      return `You stop: ${the(stop.kind)} is right under this room.`;
    case "roused":
      return `You stop: ${the(stop.kind)} has turned on you.`;
    case "guard":
      return `You stop: one more step starts the fight with ${the(stop.kind)}.`;
    case "windUp":
      return `You stop waiting: ${the(stop.kind)} is about to strike.`;
    case "willWindUp":
      return `You stop waiting: ${the(stop.kind)} is about to ready an attack.`;
    case "underCord":
      return `You stop waiting: ${the(stop.kind)} is under the cord.`;
    case "inReach":
      return "You stop waiting: a monster is in reach.";
    case "costly":
      return "You stop waiting: it is not safe to stay.";
    case "nothingCame":
      return "You stop waiting: nothing has come.";
    case "item":
      return `You stop: you see ${an(nameOf(stop.kind))}.`;
    case "landmark":
      return `You stop: you have found the ${TERRAIN[stop.tile].name}.`;
    case "danger":
      return "You stop: the next step is not safe.";
    case "hurt":
      return "You stop: you are hurt.";
    case "fork":
      return "You stop at an opening.";
    case "end":
      return "You stop: the way ends.";
    case "noRoute":
      return "You stop: a monster, a hazard or the unexplored is in the way.";
    case "sleeper":
      return `You stop: the way would wake ${the(stop.kind)}. Go on by hand.`;
    case "unknown":
      return "You have not found that way yet.";
    case "explored":
      return "There is nothing left to explore here.";
    case "passage":
      return "Enter takes you on.";
    case "arrived":
      return "You arrive.";
    case "fetched":
      return "Done.";
    case "refused":
      return `You stop. ${REFUSALS[stop.refusal]}`;
  }
}
