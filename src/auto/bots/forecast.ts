import { CONDITIONS, damageOf, FURY, WARD } from "../../content/effects";
import { WEAPONS } from "../../content/items";
import type { MonsterRow } from "../../content/monster-row";
import type { MonsterId } from "../../content/monsters";
import { SAFE, SOON_SAFE } from "../../content/terrain";
import { cached } from "../../data/cached";
import type { Scene } from "../../game/view";
import { cellOf, MAP_WIDTH } from "../../map/cells";
import { distance } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { isDormant } from "../../systems/boss";
import type { Creature, Monster } from "../../systems/components";
import { faces } from "../../systems/melee";
import { holdsPost } from "../../systems/posts";

/** What a plain exchange of blows from here would come to. Every trick is measured against it. */
export interface Forecast {
  readonly damage: number;
  /** The health that the monsters have left. */
  readonly work: number;
  /** Steps to the nearest monster that is awake. */
  readonly nearest: number;
}

interface Manner {
  readonly bite: number;
  /** What its marked attacks cost a turn, given that most are dodged. */
  readonly nuisance: number;
  readonly turnsPerStep: number;
  readonly staysOff: boolean;
  /** Health that its row does not show: what rises, splits off or has to be got round. */
  readonly reserve: number;
}

interface Bout {
  readonly manner: Manner;
  readonly bite: number;
  readonly blows: number;
  readonly steps: number;
  readonly arrives: number;
  readonly urgency: number;
}

const AROUND = [-MAP_WIDTH - 1, -MAP_WIDTH, -MAP_WIDTH + 1, -1, 1, MAP_WIDTH - 1, MAP_WIDTH, MAP_WIDTH + 1];
const SLEEPERS_DELAY = 6;
const IN_THE_OPEN = 6;

function mannerOf(kind: MonsterId, row: MonsterRow): Manner {
  const { bite, attacks = [], traits = [], gait } = row;
  const heaviest = Math.max(0, ...attacks.map((attack) => Math.max(3, damageOf(attack.effects))));
  const extra = (bite?.effects ? 1 : 0) + (traits.includes("spiny") ? 1 : 0) + (traits.includes("pack") ? 0.5 : 0);
  return {
    bite: ((bite?.damage ?? 0) + extra) * (gait === "dart" ? 0.5 : 1),
    nuisance: heaviest * (bite ? 0.04 : 0.1),
    turnsPerStep: traits.includes("fast") ? 0.5 : traits.includes("slow") ? 2 : 1,
    staysOff: gait === "keepAway" || gait === "lurk" || gait === "still" || traits.includes("aquatic"),
    reserve: kind === "skeleton" ? 2 : 0,
  };
}

const manners = new WeakMap<MonsterRow, Manner>();

/** The damage that fire and poison have yet to do. */
export function lingering({ conditions }: Creature): number {
  return (
    (conditions.burning ?? 0) * CONDITIONS.burning.damage + (conditions.poisoned ?? 0) * CONDITIONS.poisoned.damage
  );
}

/** How many monsters can bite at once where the player stands. */
export function exposure(tiles: Uint8Array, cell: number): number {
  let open = 0;
  for (const offset of AROUND) open += SAFE[tiles[cell + offset] ?? 0] ?? 0;
  return Math.max(1, open - (open > 2 ? 2 : 1));
}

export function forecast(scene: Scene): Forecast {
  const { floor, player, monsters, rules } = scene;
  const { map } = floor;
  const { conditions, hero, position } = player;
  const wet = map.typeAt(position) === TileType.Water;
  const bouts: Bout[] = [];
  let [work, nearest, waitsForPlayer] = [0, Number.POSITIVE_INFINITY, false];
  for (const monster of monsters) {
    if (isDormant(monster, rules)) continue;
    const row = rules.monsters[monster.monster];
    const manner = cached(manners, row, () => mannerOf(monster.monster, row));
    waitsForPlayer ||= holdsPost(scene, monster);
    const health = Math.max(0, monster.health.current - lingering(monster)) + manner.reserve;
    const away = distance(monster.position, position);
    const steps = away < 2 ? 1 : Math.min(away + 6, map.distancesFrom(position, SOON_SAFE).at(monster.position));
    const blow = WEAPONS[hero.weapon].damage;
    const fury = Math.min(((conditions.furious ?? 0) * FURY) / monsters.length, (health * FURY) / (blow + FURY));
    const blows =
      Math.ceil((health - fury) / blow) +
      (row.traits?.includes("shield") && faces(monster, position) ? 1 : 0) +
      (wet ? 0.5 : 0);
    const arrives = arrival(monster, manner, steps);
    const bite = Math.max(0, manner.bite - WARD * Math.min(1, (conditions.warded ?? 0) / (blows + arrives + 1)));
    const urgency = (bite + manner.nuisance) / (blows + steps * steps);
    bouts.push({ manner, bite, blows, steps, arrives, urgency });
    work += health + 1;
    if (monster.mind.awake) nearest = Math.min(nearest, steps);
  }
  bouts.sort((a, b) => b.urgency - a.urgency);
  // A doorway is no shelter from those who will have to be fought in the open.
  const abreast = waitsForPlayer ? IN_THE_OPEN : exposure(map.tiles, cellOf(position));
  return { damage: fightOut(bouts, abreast, hero.load ? 1 : 0), work, nearest };
}

/** The first turn on which it could bite. */
function arrival({ conditions, mind, windUp }: Monster, { turnsPerStep }: Manner, steps: number): number {
  const held = (conditions.staggered ?? 0) + (windUp ? 1 : 0) + (steps > 1 ? (conditions.stuck ?? 0) : 0);
  return 1 + Math.floor((steps - 1) * turnsPerStep) + held + (mind.awake ? 0 : SLEEPERS_DELAY);
}

/** Kills them in turn, and adds up what each does before it dies. `delay` is the turn that it takes to empty full hands. */
function fightOut(bouts: readonly Bout[], abreast: number, delay: number): number {
  const deaths: number[] = [];
  let [turn, damage] = [delay, 0];
  for (const { manner, bite, blows, steps, arrives } of bouts) {
    const placeFree = (deaths[deaths.length - abreast] ?? -1) + 1;
    const meets = manner.staysOff ? turn + steps - 1 : Math.max(turn, steps > 1 ? arrives - 1 : 0);
    turn = meets + blows;
    deaths.push(turn);
    const biting = manner.staysOff && steps > 1 ? blows - 0.5 : turn - Math.max(arrives, placeFree);
    damage += bite * Math.max(0, biting) + manner.nuisance * (blows + Math.min(6, turn - blows) / 2);
  }
  return damage;
}
