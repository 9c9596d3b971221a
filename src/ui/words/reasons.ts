import type { Fetch } from "../../auto/destination";
import type { GearRow } from "../../content/items";
import { counted } from "../../data/english";
import type { Command } from "../../game/command";
import { whyNotAim, whyNotThrow } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { neighbours, type Point, same, thingAt, toward } from "../../map/geometry";
import { HOLES } from "../../map/tile";
import type { AimProblem } from "../../systems/aim";
import type { Monster } from "../../systems/components";
import type { Refusal } from "../../systems/events";
import type { Bindings } from "../input/bindings";
import { capitalised } from "../text";
import { rechargedBy } from "./facts";
import { nameOf, the } from "./names";

export const REFUSALS: Readonly<Record<Refusal, string>> = {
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
  sealed: "This way has fallen in.",
  chooseRelic: "Choose a relic first.",
  notOffered: "That is not on offer here.",
  unhurt: "You are not hurt, so it would be wasted.",
  watched: "Not with a monster so near.",
  tooWeak: "You have too little health to pay.",
  fewDraughts: "You have too few potions.",
  noTool: "You have no tool to give but your own, which you keep.",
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

/** What to press instead, if anything would do. */
export function remedyText(
  { player, map, monsters }: PlayerView,
  refusal: Refusal,
  keys: Bindings,
): string | undefined {
  const { load } = player.hero;
  switch (refusal) {
    case "handsFull":
    case "heavyLoad":
      return load && `${keys.label("throw")} throws the ${nameOf(load)}, and ${keys.label("fetch")} sets it down.`;
    case "nothingHere":
      if (neighbours(player.position).some((tile) => map.is(tile, HOLES))) return "To jump, walk into the hole.";
      return monsters.length > 0 ? "To strike, walk into a monster." : `${keys.label("goDown")} walks to the way down.`;
    case "nothingToShove":
      return `Stand beside a monster or a boulder, and press ${keys.label("shove")}.`;
    case "braced":
    case "tooHeavy":
    case "cramped":
      return "Strike it, or step away.";
    case "handsEmpty":
    case "nothingToLift":
      return `${keys.label("fetch")} fetches something.`;
    case "guarded":
      return `${keys.label("listThreats")} lists those in sight.`;
    case "harried":
    case "watched":
      return "Step away first.";
    case "sealed":
      return `${keys.label("atlas")} shows the way on.`;
    case "noRoom":
      return `${keys.label("drop")} puts something down.`;
    default:
      return undefined;
  }
}

export function fetchProblemText(view: PlayerView, { at, how }: Fetch, problem: Refusal | "noRoute"): string {
  if (at && !view.map.isExplored(at)) return "You have not seen that tile.";
  if (problem === "noRoute") return "You know no safe way there.";
  const type = at && view.map.typeAt(at);
  if (problem === "nothingToWedge" && type && how !== "set")
    return `No wedge opens the ${view.rules.terrain[type].name}. Choose a hole, or dotted floor.`;
  return problem === "overRock" ? `${REFUSALS.overRock} Choose a hole, or dotted floor.` : REFUSALS[problem];
}
