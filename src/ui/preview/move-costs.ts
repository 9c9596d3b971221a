import { keepingLast } from "../../data/cached";
import { foreseen, isBlow, isCalm, lands, type Prediction } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { DIRECTIONS, type Direction, distance, includes, same, squaredDistance, toward } from "../../map/geometry";
import type { Monster } from "../../systems/components";

export interface Cost {
  readonly damage: number;
  /** Healing or a victory in the same turn can spare a player who takes all that they have. */
  readonly dies: boolean;
  /** It is a blow, not a step. */
  readonly strikes: boolean;
  /** It is a blow that a shield would stop. */
  readonly blocked?: boolean;
  /** It turns on something out of sight, so the damage may be otherwise. */
  readonly unsure?: boolean;
  /** It ends on a marked tile, which may do harm other than damage. */
  readonly marked: boolean;
}

export const NO_COST: Cost = { damage: 0, dies: false, strikes: false, marked: false };

/** What this turn holds, worked out once for each view. */
interface MoveCosts {
  /** What follows if the player waits; nothing where nothing could. */
  readonly waiting: Prediction | undefined;
  readonly staying: number;
  /** For each move that is possible. */
  readonly moves: Readonly<Partial<Record<Direction, Cost>>>;
  readonly nearestFirst: readonly Monster[];
}

function lookAhead(view: PlayerView): MoveCosts {
  const { monsters, player } = view;
  const away = (monster: Monster): number => squaredDistance(monster.position, player.position);
  const nearestFirst = monsters.toSorted((a, b) => away(a) - away(b));

  const moves: Partial<Record<Direction, Cost>> = {};
  // A sleeper can hurt too, by its spines or by what its death sets off.
  const isNear = monsters.some((monster) => distance(monster.position, player.position) <= 2);
  const waiting =
    (isCalm(view) && !isNear) || view.outcome || view.isOfOlderRules ? undefined : foreseen(view, { type: "wait" });
  if (!waiting?.ok) return { waiting: undefined, staying: 0, moves, nearestFirst };
  for (const direction of DIRECTIONS) {
    const move = foreseen(view, { type: "move", direction });
    if (!move.ok) continue;
    const ahead = toward(player.position, direction);
    const strikes = isBlow(move) && !same(move.after.player.position, ahead);
    moves[direction] = {
      damage: move.damage,
      dies: move.dies,
      strikes,
      unsure: move.unsure,
      blocked: strikes && !lands(move),
      marked: includes(view.marks, strikes ? player.position : ahead),
    };
  }
  return { waiting, staying: waiting.damage, moves, nearestFirst };
}

export const moveCostsOf = keepingLast(lookAhead);

export function stayingCost(view: PlayerView): Cost {
  const { damage = 0, dies = false, unsure } = moveCostsOf(view).waiting ?? {};
  return { damage, dies, unsure, strikes: false, marked: includes(view.marks, view.player.position) };
}

/** Low enough for two or three blows to kill. */
export function isLow({ player: { health } }: PlayerView): boolean {
  return health.current <= Math.max(7, health.max / 3);
}
