import type { Ruleset } from "../content/ruleset";
import { GROUND } from "../content/terrain";
import { type Direction, type Point, toward } from "../map/geometry";
import { HOLES, TileType, WALKABLE } from "../map/tile";
import { type Creature, isCreature, type Thing } from "./components";
import { brace } from "./conditions";
import { hurt } from "./damage";
import type { Plan } from "./events";
import { fall } from "./falling";
import { isImmovable, isStopped, push, tilesBeyond } from "./force";
import { layBoulder, shatter } from "./ground";
import { makeNoise } from "./noise";
import { isBeyondReach } from "./posts";
import { modified } from "./powers";
import { reshape } from "./reshape";
import { inOneRoom } from "./rooms";
import type { Stage } from "./stage";

const TAKES_A_BOULDER: readonly TileType[] = [TileType.Hole, TileType.Chain, TileType.Pit, TileType.Spikes];
const BREAKS: readonly TileType[] = [TileType.Sluice, TileType.Prop];

export function isShovable({ terrain }: Ruleset, type: TileType): boolean {
  return type === TileType.Boulder || BREAKS.includes(type) || terrain[type].onTopple !== undefined;
}

export function planShove(stage: Stage, direction: Direction): Plan {
  const at = toward(stage.player.position, direction);
  const body = stage.bodyAt(at);
  const type = stage.map.typeAt(at);
  if (body && isCreature(body)) {
    if (isBeyondReach(stage, body)) return "beyondReach";
    if (isImmovable(stage, body, isMighty(stage, body))) return "tooHeavy";
    if (body.conditions.braced) return "braced";
    const next = toward(at, direction);
    if (isCramped(stage, body) && stage.wasShown(next) && isStopped(stage, body, next)) return "cramped";
    return () => shoveCreature(stage, body, direction);
  }
  if (body?.held) return "handsFull";
  if (body) return () => push(stage, body, direction, stage.rules.numbers.bombSkid);
  if (type === TileType.Boulder) return planBoulderShove(stage, at, direction);
  if (BREAKS.includes(type)) {
    return () => {
      shatter(stage, at);
      makeNoise(stage, at, stage.rules.numbers.noise.crash);
    };
  }
  const effects = stage.rules.terrain[type].onTopple;
  if (effects) {
    return () => {
      reshape(stage, at, TileType.Rubble);
      const doing = { cause: type === TileType.Brazier ? "fire" : "loose wall", origin: at, target: at } as const;
      stage.queue.add({
        of: "deed",
        deed: { form: "sweep", range: 1, effects },
        doing,
        tiles: tilesBeyond(at, direction),
      });
      makeNoise(stage, at, stage.rules.numbers.noise.crash);
    };
  }
  const item = stage.entities.at(at, "item");
  const beyond = toward(at, direction);
  return item && stage.map.is(at, WALKABLE) && stage.map.is(beyond, HOLES)
    ? () => tipIn(stage, item, beyond)
    : "nothingToShove";
}

/** A slam needs room for a run at it, so a doorway is not the best place for every fight. */
function isCramped({ floor, player }: Stage, creature: Creature): boolean {
  return floor.rooms.length > 0 && !inOneRoom(floor, player.position, creature.position);
}

function isMighty(stage: Stage, creature: Creature): boolean {
  return modified(stage, "might", 0, creature) > 0;
}

/** The player's own shove, which relics change and after which a monster braces. */
export function shoveCreature(stage: Stage, creature: Creature, direction: Direction): void {
  const force = { mighty: isMighty(stage, creature), cramped: isCramped(stage, creature), cause: "player" } as const;
  push(stage, creature, direction, modified(stage, "shove", 1, creature), force);
  if (stage.has(creature)) brace(stage, creature);
}

function planBoulderShove(stage: Stage, at: Point, direction: Direction): Plan {
  const to = toward(at, direction);
  const canRest = stage.map.is(to, GROUND) || TAKES_A_BOULDER.includes(stage.map.typeAt(to));
  const victim = stage.creatureAt(to);
  if (!victim && (!canRest || stage.bodyAt(to))) return "wedged";
  return () => {
    if (victim) hurt(stage, victim, stage.rules.numbers.boulderDamage, "boulder");
    if (victim && stage.has(victim)) push(stage, victim, direction, 1);
    makeNoise(stage, to, stage.rules.numbers.noise.crash);
    const stopped = !canRest || stage.bodyAt(to) !== undefined;
    // A boulder that cannot move breaks, so nothing can be pinned and ground down with it.
    reshape(stage, at, stopped ? TileType.Rubble : TileType.Floor);
    if (!stopped) layBoulder(stage, to);
  };
}

function tipIn(stage: Stage, item: Thing, hole: Point): void {
  item.position = hole;
  fall(stage, item);
}
