// Who shares a room.

import type { MonsterRow } from "../content/monster-row";
import type { MonsterId } from "../content/monsters";
import { idsOf, type Ruleset } from "../content/ruleset";
import type { Role } from "../content/set-pieces/row";
import type { Deal } from "./deal";
import type { Draft } from "./draft";
import type { Tier } from "./zone";

export const LONG_REACH = 5;
/** A boulder and a jump together would not kill it. */
const BIG = 7;
const MOST_IN_A_ROOM = 4;
/** In uses: how much it counts against a kind that all in the room answer a crash as it does, and that one is its twin. */
const SAMENESS = 6;
const TWIN = 1.5;

export interface Member {
  readonly kind: MonsterId;
  readonly tier: Tier;
}

interface CompanyOrder {
  readonly roles: readonly Role[];
  /** Of tier 0: how many there should be, and the most that their threat adds up to. */
  readonly size: number;
  readonly threat: number;
  /** In place of `size`, in the first dungeon of a run. */
  readonly firstSize?: number;
  readonly hasKeeper?: true;
  /** They are there already, and count as the first members. */
  readonly present?: readonly MonsterId[];
}

function threatOf(kinds: readonly MonsterId[], rules: Ruleset): number {
  return kinds.reduce((sum, kind) => sum + rules.monsters[kind].threat, 0);
}

function answerOf({ answer = "scatters" }: MonsterRow): string {
  return answer;
}

export function plays(kind: MonsterId, role: Role, rules: Ruleset): boolean {
  const row = rules.monsters[kind];
  if (role === "big") return row.health >= BIG;
  if (role === "reaches")
    return row.attacks?.some(({ range, form }) => range >= LONG_REACH && form !== "self") ?? false;
  return kind === role || answerOf(row) === role || (row.traits?.some((trait) => trait === role) ?? false);
}

/**
 * Fills the roles from a dungeon's dwellers, and then the other places: with kinds that the dungeon has had least of,
 * and which keep the room from answering a crash all alike. Each higher tier adds one. Gives nothing if a role cannot be filled.
 */
export function castCompany({ zone, rules, layer }: Draft, order: CompanyOrder, deal: Deal): Member[] | undefined {
  const { roles, threat, present = [] } = order;
  const isFirst = layer === 0;
  const size = isFirst ? (order.firstSize ?? order.size) : order.size;
  const kinds = [...present];
  const members: Member[] = [];
  const costOf = (kind: MonsterId): number => rules.monsters[kind].threat;
  const cheapestFor = (role: Role | undefined): number =>
    role
      ? Math.min(
          ...idsOf(zone.dwellers)
            .filter((kind) => plays(kind, role, rules))
            .map(costOf),
        )
      : 0;
  const add = (tier: Tier, most: number, fair: number, role?: Role): boolean => {
    // The last to be added keeps a room from being a walkover.
    const least = tier === 0 && kinds.length === size - 1 && !role ? threat / 2 - threatOf(kinds, rules) : 0;
    const able = idsOf(zone.dwellers).filter(
      (kind) => costOf(kind) >= least && costOf(kind) <= most && (!role || plays(kind, role, rules)),
    );
    const fit = able.filter((kind) => !isFirst || tier > 0 || !rules.monsters[kind].tricky);
    const isEcho = (kind: MonsterId): boolean =>
      kinds.every((other) => answerOf(rules.monsters[other]) === answerOf(rules.monsters[kind]));
    const [kind] = deal.inTurn(
      fit,
      (each) => `${zone.name} ${each}`,
      (each, uses) =>
        uses / (zone.dwellers[each] ?? 1) +
        SAMENESS * Number(isEcho(each)) +
        TWIN * Number(kinds.includes(each)) +
        Math.abs(costOf(each) - fair) / 2,
    );
    if (kind) members.push({ kind, tier });
    return kind !== undefined && kinds.push(kind) > 0;
  };
  for (let place = 0; place < roles.length || kinds.length < size; place++) {
    const spare = threat - threatOf(kinds, rules);
    const promised = roles.slice(place + 1).reduce((sum, role) => sum + cheapestFor(role), 0);
    if (add(0, spare - promised, isFirst ? 1 : spare / Math.max(1, size - kinds.length), roles[place])) continue;
    if (place < roles.length) return undefined;
    break;
  }
  for (const tier of [1, 2] as const) if (kinds.length < MOST_IN_A_ROOM) add(tier, 3 + tier, 2 + tier);
  // Only a rung that musters early meets these. A keeper's room is full already.
  if (layer >= 2 && !order.hasKeeper) add(3, 5, 4);
  return members;
}
