// Lifting, dragging, setting down, throwing and hanging a load.

import { type LoadId, loadOn } from "../content/loads";
import { SAFE_GROUND } from "../content/terrain";
import {
  type Direction,
  distance,
  type Point,
  pointsOf,
  same,
  squareAround,
  squaredDistance,
  toward,
} from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import { type AimProblem, atOpenTile } from "./aim";
import { areaOf } from "./area";
import { isMonster, type Thing } from "./components";
import { type Plan, type Refusal, who } from "./events";
import { dropWeight } from "./falling";
import { openFloor } from "./ground";
import { makeNoise } from "./noise";
import { modified } from "./powers";
import { blocks, reshape } from "./reshape";
import { nearestFreeTile } from "./spawn";
import type { Stage } from "./stage";

const GIVES_WAY: readonly TileType[] = [TileType.Cracked, TileType.Trapdoor];

export function towedBy({ entities }: Pick<Stage, "entities">): Thing | undefined {
  return entities.all().find(({ held }) => held === "towed");
}

export function isDragging({ player: { hero }, rules }: Pick<Stage, "player" | "rules">): boolean {
  return hero.load !== undefined && rules.loads[hero.load].heavy === true;
}

/** Empties the player's hands, and leaves it to the caller to put the load somewhere. */
export function letGo(stage: Stage): void {
  const { load: _, ...hero } = stage.player.hero;
  stage.player.hero = hero;
  const towed = towedBy(stage);
  if (towed) stage.entities.destroy(towed);
}

/** On a high rung, a monster beside the player leaves no time to stoop or drink. */
export function isHarried(stage: Stage): boolean {
  const isBeside = ({ position }: Thing): boolean => distance(position, stage.player.position) === 1;
  return stage.rules.numbers.harried > 0 && stage.noticed.some(isBeside);
}

export function planLift(stage: Stage, direction: Direction): Plan {
  const { player, map, rules } = stage;
  const at = toward(player.position, direction);
  const load = loadOn(map.typeAt(at));
  if (player.hero.load) return "handsFull";
  if (!load) return "nothingToLift";
  if (isHarried(stage)) return "harried";
  return () => {
    map.set(at, TileType.Floor);
    player.hero = { ...player.hero, load };
    if (rules.loads[load].heavy) stage.entities.spawn(at, { weight: load, held: "towed" } as const);
    stage.report({ type: "took", load, at });
  };
}

function placeProblem(stage: Stage, load: LoadId, at: Point): Refusal | undefined {
  const body = stage.bodyAt(at);
  const isBare = stage.map.is(at, SAFE_GROUND) && stage.map.typeAt(at) !== TileType.Cracked;
  if (!isBare || (body && !body.held) || stage.entities.at(at, "item")) return "noPlace";
  return blocks(stage, at, stage.rules.loads[load].terrain) ? "inTheWay" : undefined;
}

/** Stands a load on or beside a tile, or sends it down if that is a hole. With no room there, it breaks. */
export function setNear(stage: Stage, load: LoadId, at: Point): void {
  if (stage.rules.loads[load].heavy && GIVES_WAY.includes(stage.map.typeAt(at))) openFloor(stage, at);
  if (stage.map.is(at, HOLES)) {
    dropWeight(stage, at, load);
    return;
  }
  const tile = pointsOf(squareAround(at, 1))
    .filter((each) => (stage.landingRoom ? stage.isInBounds(each) : stage.wasShown(each)))
    .sort((a, b) => squaredDistance(a, at) - squaredDistance(b, at))
    .find((each) => !placeProblem(stage, load, each) && !stage.bodyAt(each));
  if (tile) reshape(stage, tile, stage.rules.loads[load].terrain);
}

/** Sets the load down beside the player, or tips it into a hole. */
export function planPut(stage: Stage, direction: Direction): Plan {
  const { player, map } = stage;
  const { load } = player.hero;
  const at = toward(player.position, direction);
  if (!load) return "handsEmpty";
  const goesDown =
    map.is(at, HOLES) || (isDragging(stage) && GIVES_WAY.includes(map.typeAt(at)) && !stage.creatureAt(at));
  const problem = goesDown ? undefined : placeProblem(stage, load, at);
  if (problem) return problem;
  return () => {
    letGo(stage);
    stage.report({ type: "put", load, at });
    setNear(stage, load, at);
  };
}

/** Pegs the load in a hole with a wedge. It hangs there until its cord is pulled from below. */
export function planHang(stage: Stage, direction: Direction): Plan {
  const { player } = stage;
  const { load, wedges } = player.hero;
  const at = toward(player.position, direction);
  if (!load) return "handsEmpty";
  if (!stage.map.is(at, HOLES)) return "noHole";
  const cost = modified(stage, "peg", 1, player);
  if (wedges < cost) return "noWedges";
  return () => {
    letGo(stage);
    player.hero = { ...player.hero, wedges: wedges - cost };
    stage.report({ type: "pegged", load, at });
    stage.sendDown(stage.entities.spawn(at, { weight: load, held: "hung" } as const));
  };
}

export function throwProblem(stage: Stage, load: LoadId, target: Point): AimProblem | undefined {
  if (same(target, stage.player.position)) return "ownTile";
  if (distance(target, stage.player.position) > stage.rules.loads[load].thrown.range) return "outOfRange";
  return stage.sight.has(target) ? atOpenTile(stage, target) : "outOfSight";
}

/** A throw spends what is carried. What is dragged is heaved at the next tile, and comes to rest there. */
export function planThrow(stage: Stage, target: Point): Plan {
  const { player } = stage;
  const { load } = player.hero;
  if (!load) return "handsEmpty";
  if (throwProblem(stage, load, target)) return "badTarget";
  return () => {
    const { heavy, thrown } = stage.rules.loads[load];
    letGo(stage);
    stage.report({ type: "threw", load, at: target });
    const goesDown = stage.map.is(target, HOLES) && !stage.creatureAt(target);
    if (!goesDown) {
      const doing = { cause: "player", actor: player, origin: player.position, target } as const;
      // The thrower stands clear of the splash, but not of the ground that it leaves.
      const reached = stage.creaturesOn(areaOf(stage.map, thrown, player.position, target)).filter(isMonster);
      stage.queue.add({ of: "deed", deed: thrown, doing: { ...doing, spared: player } });
      for (const subject of reached)
        if (stage.has(subject)) stage.queue.add({ of: "event", event: { type: "splashed", cause: load }, subject });
      makeNoise(stage, target, stage.rules.numbers.noise.blow);
    }
    if (goesDown || heavy) setNear(stage, load, target);
  };
}

/** What is dragged follows the player onto the tile that they left. */
export function tow(stage: Stage, to: Point): void {
  const towed = towedBy(stage);
  if (!towed || stage.bodyAt(to) || stage.map.is(to, HOLES)) return;
  const from = towed.position;
  towed.position = to;
  stage.report({ type: "moved", who: who(towed), from, to, forced: true });
}

/** A player who is parted from what they drag leaves it where it is. One who takes the stairs takes it along. */
export function runGrip(stage: Stage): void {
  const { load } = stage.player.hero;
  if (!load || !isDragging(stage)) return;
  const towed = towedBy(stage);
  if (towed && distance(towed.position, stage.player.position) <= 1) {
    if (stage.departure) stage.entities.destroy(towed);
    return;
  }
  letGo(stage);
  stage.report({ type: "lostGrip", load, at: towed?.position ?? stage.player.position });
  if (towed) setNear(stage, load, towed.position);
}

/** Puts what was dragged down the stairs beside the player again. */
export function regainGrip(stage: Stage): void {
  const { load } = stage.player.hero;
  const tile = load && isDragging(stage) && nearestFreeTile(stage, stage.player.position);
  if (load && tile) stage.entities.spawn(tile, { weight: load, held: "towed" } as const);
}

/** What is dragged goes down a hole ahead of a player who jumps. */
export function sendAhead(stage: Stage, hole: Point): void {
  const { load } = stage.player.hero;
  if (!load || !isDragging(stage)) return;
  letGo(stage);
  dropWeight(stage, hole, load);
}
