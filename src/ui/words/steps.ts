import type { Step } from "../../auto/way-out/verdict";
import type { GearId } from "../../content/items";
import type { PlayerView } from "../../game/view";
import { type Direction, directionTo, distance, type Point, same, thingAt, toward } from "../../map/geometry";
import { HOLES, TileType } from "../../map/tile";
import type { Passage } from "../../systems/events";
import { bearing, nameOf, the, zoneName } from "./names";

const PASSAGES: Readonly<Partial<Record<Passage, string>>> = {
  stairsDown: "take the stairs down",
  stairsUp: "take the stairs up",
  climb: "climb up",
};

/** What is aimed is followed by its target. Without a row, a thing is thrown if it is aimed, and otherwise used. */
const USES: Readonly<Partial<Record<GearId, string>>> = {
  draught: "drink a potion",
  fury: "drink the fury tonic",
  heartroot: "eat the heartroot",
  hook: "hook",
  sling: "sling a stone at",
  tumble: "tumble over",
  rope: "swing on the rope to",
  bellows: "blow the bellows at",
  pick: "use the pick on",
  mattock: "use the mattock on",
  lamp: "use the lamp on",
  pipe: "play the pipe at",
};

/** "the rat", or "the rat to the north" if another is in sight. */
function whatIsAt({ monsters, player: { position } }: PlayerView, tile: Point): string | undefined {
  const monster = thingAt(monsters, tile);
  if (!monster) return undefined;
  const name = the(monster.monster);
  if (!monsters.some((other) => other !== monster && other.monster === monster.monster)) return name;
  return `${name} ${distance(position, tile) === 1 ? `to the ${directionTo(position, tile)}` : bearing(position, tile)}`;
}

function moveText({ before, events }: Step, direction: Direction): string {
  const { position } = before.player;
  const blow = events.find((event) => event.type === "hit" || event.type === "blocked");
  const isStep = events.some(
    (event) => event.type === "moved" && event.who.kind === "player" && !event.forced && same(event.from, position),
  );
  const struck = blow && "who" in blow && before.monsters.find(({ id }) => id === blow.who.id);
  if (!struck) return events.some(({ type }) => type === "struggled") ? "struggle" : `step ${direction}`;
  const name = whatIsAt(before, struck.position);
  const isAhead = same(struck.position, toward(position, direction));
  return isStep && !isAhead ? `strike ${name} with a step ${direction}` : `strike ${name}`;
}

function shoveText({ before, events }: Step, direction: Direction): string {
  const tile = toward(before.player.position, direction);
  const monster = thingAt(before.monsters, tile);
  const falls = events.some((event) => event.type === "fell" && event.who.id === monster?.id);
  const isBomb = before.bombs.some(({ position }) => same(position, tile));
  const thing = `the ${isBomb ? "bomb" : before.rules.terrain[before.map.typeAt(tile)].name} to the ${direction}`;
  return `shove ${whatIsAt(before, tile) ?? thing}${falls ? " down the hole" : ""}`;
}

function useText({ before }: Step, kind: GearId, target: Point | undefined): string {
  if (!target) return USES[kind] ?? `use ${the(kind)}`;
  return `${USES[kind] ?? `throw the ${nameOf(kind)} at`} ${targetText(before, target)}`;
}

function inHand({ player: { hero } }: PlayerView): string {
  return hero.load ? the(hero.load) : "it";
}

function handsText({ before }: Step, type: "lift" | "put" | "hang" | "wedge", direction: Direction): string {
  const terrain = before.map.typeAt(toward(before.player.position, direction));
  const load = inHand(before);
  if (type === "lift") return `pick up the ${before.rules.terrain[terrain].name} to the ${direction}`;
  if (type === "hang") return `hang ${load} in the hole to the ${direction}`;
  if (type === "put")
    return HOLES[terrain] ? `tip ${load} down the hole to the ${direction}` : `set ${load} down to the ${direction}`;
  return terrain === TileType.Hole
    ? `wedge the hole to the ${direction} shut`
    : `wedge the floor open to the ${direction}`;
}

function targetText(before: PlayerView, target: Point): string {
  const { position } = before.player;
  return whatIsAt(before, target) ?? (same(target, position) ? "your feet" : `the tile ${bearing(position, target)}`);
}

/** One turn as an order: "hook the archer". */
export function stepText(step: Step): string {
  const { before, command, events } = step;
  switch (command.type) {
    case "move":
      return moveText(step, command.direction);
    case "shove":
      return shoveText(step, command.direction);
    case "jump":
      return `jump down the hole to the ${command.direction}`;
    case "lift":
    case "put":
    case "hang":
    case "wedge":
      return handsText(step, command.type, command.direction);
    case "throw":
      return `throw ${inHand(before)} at ${targetText(before, command.target)}`;
    case "pull":
      return `pull the cord over ${targetText(before, command.target)}`;
    case "use": {
      const slot = before.player.hero.pack[command.slot];
      return slot ? useText(step, slot.kind, command.target) : command.type;
    }
    case "interact": {
      if (before.map.typeAt(before.player.position) === TileType.Shrine) return "use the shrine";
      const arrival = events.find((event) => event.type === "arrived");
      return arrival ? (PASSAGES[arrival.by] ?? `go on to ${zoneName(arrival.zone)}`) : "use what is underfoot";
    }
    default:
      return command.type;
  }
}

/** "hook the archer, step north twice, then take the stairs up". Past `most` turns it only says how many follow. */
export function lineText(steps: readonly Step[], most: number = steps.length): string {
  const runs: { text: string; count: number }[] = [];
  // To say that one turn follows would take as long as to tell it.
  const rest = steps.length - most > 1 ? steps.length - most : 0;
  for (const text of steps.slice(0, steps.length - rest).map(stepText)) {
    const last = runs.at(-1);
    if (last?.text === text) last.count++;
    else runs.push({ text, count: 1 });
  }
  const orders = runs.map(({ text, count }) => text + (count > 2 ? ` ${count} times` : count > 1 ? " twice" : ""));
  const ending = rest > 0 ? `and ${rest} more turns` : orders.length > 1 && `then ${orders.pop()}`;
  // One "step" does for several in a row.
  const brief = orders.map((order, at) => (orders[at - 1]?.startsWith("step ") ? order.replace(/^step /, "") : order));
  return [...brief, ...(ending ? [ending] : [])].join(", ");
}
