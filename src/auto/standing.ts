import type { Command } from "../game/command";
import { cordsOf, foreseen, isBlow, whyNotThrow } from "../game/predict";
import type { PlayerView } from "../game/view";
import { DIRECTIONS, distance, includes, same } from "../map/geometry";
import type { Stop } from "./destination";

/** Long enough for a monster at the edge of sight, outdoors, to walk up. */
const PATIENCE = 15;

/** The next turn of standing one's ground: a wait, for as long as that is free and there is nothing to answer. */
export function standOn(view: PlayerView, turnsWaited: number): Command | Stop {
  const { position } = view.player;
  const awake = view.monsters.filter((monster) => monster.mind.awake);
  const windingUp = awake.find((monster) => monster.windUp);
  // One that was winding up already is on the screen of whoever asked to wait.
  if (windingUp && turnsWaited > 0) return { why: "windUp", kind: windingUp.monster };
  const hung = cordsOf(view).flatMap(({ tiles }) => tiles);
  const victim = awake.find((monster) => includes(hung, monster.position));
  if (victim && turnsWaited > 0) return { why: "underCord", kind: victim.monster };
  const { load } = view.player.hero;
  if (load && turnsWaited > 0 && awake.some((monster) => !whyNotThrow(view, load, monster.position)))
    return { why: "inReach" };
  const isBeside = awake.some((monster) => distance(monster.position, position) === 1);
  if (isBeside || (awake.length > 0 && canStrike(view))) return { why: "inReach" };
  const wait: Command = { type: "wait" };
  const forecast = foreseen(view, wait);
  if (!forecast.ok || forecast.damage > 0 || includes(view.marks, position)) return { why: "costly" };
  // Once a line is marked down a corridor it is too late to leave, so the player is given the turn before.
  const next = turnsWaited > 0 && forecast.after.monsters.find((monster) => monster.windUp);
  if (next) return { why: "willWindUp", kind: next.monster };
  return turnsWaited < PATIENCE ? wait : { why: "nothingCame" };
}

/** A spear reaches farther than the next tile. A lunge is a step, which the player may not want. */
function canStrike(view: PlayerView): boolean {
  return DIRECTIONS.some((direction) => {
    const move = foreseen(view, { type: "move", direction });
    return move.ok && isBlow(move) && same(move.after.player.position, view.player.position);
  });
}
