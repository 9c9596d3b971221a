import { FEAT_IDS, FEATS, type FeatId, type Spectacle, type Standing } from "../content/feats";
import { isMonsterId, MONSTERS } from "../content/monsters";
import type { GameEvent } from "../systems/events";
import type { PlayerView } from "./view";

function isOf(kind: string | undefined, wanted: string | undefined): boolean {
  if (wanted === undefined || kind === wanted) return true;
  if (kind === undefined || !isMonsterId(kind)) return false;
  return wanted === "monster" || (wanted === "keeper" && MONSTERS[kind].keeps !== undefined);
}

function timesIn(event: GameEvent, { on, who, cause, attack, answer, trap }: Spectacle): number {
  const blow = "attack" in event ? event.attack : undefined;
  return Number(
    event.type === on &&
      // Only a feat that asks for a monster's blow counts a kill that is not the player's.
      (event.type !== "died" || event.yours === true || cause === "monster") &&
      isOf("who" in event ? event.who.kind : undefined, who) &&
      isOf("cause" in event ? event.cause : undefined, cause) &&
      isOf("answer" in event ? event.answer : undefined, answer) &&
      isOf("trap" in event ? event.trap : undefined, trap) &&
      (attack === true ? blow !== undefined : isOf(blow, attack)),
  );
}

function isSeen(spectacle: Spectacle, events: readonly GameEvent[]): boolean {
  const start = spectacle.arriving ? events.findIndex(({ type }) => type === "arrived") : 0;
  const seen = start < 0 ? [] : events.slice(start);
  return seen.reduce((sum, event) => sum + timesIn(event, spectacle), 0) >= (spectacle.times ?? 1);
}

function reaches(now: Standing, { won, seals = 0, rung = 0, turns = now.turns }: Partial<Standing>): boolean {
  return (now.won || !won) && now.seals >= seals && now.rung >= rung && now.turns <= turns;
}

export function standingOf({ outcome, player, difficulty, turn }: PlayerView): Standing {
  return { won: outcome?.result === "won", seals: player.hero.seals.length, rung: difficulty, turns: turn };
}

/** The feats that a turn's events, and how the run stands after them, are enough for. */
export function featsOf(standing: Standing, events: readonly GameEvent[] = []): FeatId[] {
  return FEAT_IDS.filter((id) => {
    const { sees, stands = {} } = FEATS[id];
    return reaches(standing, stands) && (!sees || isSeen(sees, events));
  });
}
