// A trap site: a target, a way, a complication and a prize, each the first in its turn that fits the rooms.

import type { LoadId } from "../content/loads";
import type { MonsterId } from "../content/monsters";
import { idsOf } from "../content/ruleset";
import type { Complication, Prize, SetPieceRow, Target, Way } from "../content/set-pieces/row";
import type { Impact } from "../content/terrain";
import type { Find } from "../content/zone-row";
import { cheapest, includes, type Point, pointsOf, squareAround } from "../map/geometry";
import { TileType } from "../map/tile";
import { Cellar } from "./cellar";
import { castCompany, type Member, plays } from "./company";
import type { Deal } from "./deal";
import { doorwaysOf } from "./doorways";
import type { Draft } from "./draft";
import { freeTiles, monstersIn, muster } from "./populate";
import { exposureOf } from "./posts";
import { keepPrize, OPENERS } from "./prize";
import type { Room } from "./zone";

const IN_A_SITE = { size: 3, firstSize: 2 };
/** A site's monsters can be softened from above, so there is more of them. */
const EXTRA_THREAT = 1;
/** Of a keeper's attendants of tier 0. */
const ATTENDANTS = { size: 2, firstSize: 1, threat: 4, hasKeeper: true } as const;
const TARGETS_TRIED = 4;
const LAIR_TRIES = 8;
/** A prize that has to be worked for is worth more than one that has only to be spared. */
const FINDS: Readonly<Record<"loose" | "kept", readonly Find[]>> = {
  loose: ["draught", "consumables"],
  kept: ["heartroot", "tools", "weapons", "bomb"],
};

interface Opener {
  readonly load: LoadId;
  readonly isBelow: boolean;
}

/** What a site asks of the floors over it. */
export interface TrapSite {
  readonly floor: Draft;
  readonly room: Room;
  readonly uppers: readonly Draft[];
  /** The ids of its parts, the target first. */
  readonly parts: readonly string[];
  readonly anchors: Cellar["anchors"];
  /** What frees its prize, and whether that lies in the site itself. If it does, the floor above has none. */
  readonly opener: Opener | undefined;
  readonly needs: readonly LoadId[];
  readonly wants: readonly LoadId[];
}

type Dealt<Row> = Row & { readonly id: string };
type PartOf<Kind> = Dealt<Extract<SetPieceRow, { part: Kind }>>;

function partsFor<Kind extends SetPieceRow["part"]>({ rules, plan }: Draft, kind: Kind): PartOf<Kind>[] {
  return Object.entries(rules.setPieces)
    .map(([id, row]) => ({ ...row, id }))
    .filter((row): row is PartOf<Kind> => row.part === kind && (row.zones?.includes(plan.id) ?? true));
}

function openerOf({ kept, openerBelow }: Prize, { rules }: Draft): Opener | undefined {
  const casket = typeof kept === "number" ? rules.terrain[kept].casket : undefined;
  return casket && { load: OPENERS[casket.opensTo], isBelow: openerBelow === true };
}

/** Builds one site in one room. */
class Builder {
  private parts: Dealt<SetPieceRow>[] = [];
  private opener: Opener | undefined;
  private members: readonly Member[] = [];

  constructor(
    private readonly cellar: Cellar,
    private readonly deal: Deal,
    private readonly built: readonly TrapSite[],
    private readonly keeper: MonsterId | undefined,
  ) {}

  build(): TrapSite | undefined {
    const { cellar, deal, keeper } = this;
    const { floor, room, uppers } = cellar;
    const targets = partsFor(floor, "target").filter(({ lair }) => (lair === true) === (keeper !== undefined));
    const tries = keeper ? Array.from({ length: LAIR_TRIES }, () => targets).flat() : this.inTurn(targets);
    let fitted = 0;
    const fits = (target: Dealt<Target>): boolean =>
      this.post(target) && (fitted++ < TARGETS_TRIED || keeper !== undefined) && this.complete(target);
    if (!tries.some((target) => cellar.attempt(() => fits(target)))) return undefined;
    for (const { kind } of this.members) deal.use(`${floor.zone.name} ${kind}`);
    const parts = this.parts.map(({ id }) => id);
    for (const id of parts) deal.use(id);
    floor.setPieces.push(...parts);
    const { mark } = cellar.anchors;
    if (mark) floor.furnisher.reserve(...pointsOf(squareAround(mark, 1)));
    if (mark && cellar.canDropOn(mark)) cellar.keepToDropOn(mark);
    const needs = keeper ? (this.parts[0]?.wants?.slice(0, 1) ?? []) : [];
    const wants = this.parts.flatMap((row) => row.wants ?? []);
    return { floor, room, uppers, parts, anchors: cellar.anchors, needs, wants, opener: this.opener };
  }

  private inTurn<Row extends Dealt<SetPieceRow>>(rows: readonly Row[]): Row[] {
    return this.deal.inTurn(
      rows,
      ({ id }) => id,
      ({ share = 1 }, uses) => (uses + 0.5) / share,
    );
  }

  /** Chooses the mark, lays the target's ground and posts its monsters. */
  private post(target: Target): boolean {
    const { cellar, keeper } = this;
    const { floor, room } = cellar;
    const strength = keeper ? ATTENDANTS : { ...IN_A_SITE, threat: floor.intensity + EXTRA_THREAT };
    const present = keeper ? [] : monstersIn(floor, room).map(({ kind }) => kind);
    const members = castCompany(floor, { roles: target.roles, ...strength, present }, this.deal);
    if (!members) return false;
    const doorways = doorwaysOf(floor.map, room);
    const isCovered = (tile: Point): boolean => cellar.isCovered(tile);
    const fault = (tile: Point): number =>
      2 * exposureOf(tile, doorways) +
      pointsOf(squareAround(tile, 1)).filter((each) => !isCovered(each)).length / 2 +
      floor.stream.between(0, 2);
    const open = freeTiles(floor, cellar.covered).filter((tile) => cellar.canDropOn(tile));
    const mark = cheapest(open, fault);
    if (!mark) return false;
    cellar.anchors = { mark };
    floor.furnisher.keepFirm(mark);
    this.members = members;
    const [lead, ...rest] = keeper ? [{ kind: keeper, tier: 0 } as const, ...members] : members;
    const reaches = members.some(({ kind, tier }) => tier === 0 && plays(kind, "reaches", floor.rules));
    const stance = { guard: keeper !== undefined || reaches, awake: target.awake === true };
    return (
      cellar.place(target.ground) &&
      muster(floor, room, lead ? [lead] : [], { ...stance, formation: { round: mark, stand: [0, 0] } }) &&
      includes(floor.spawns.monsters, mark) &&
      muster(floor, room, rest, {
        ...stance,
        formation: { round: mark, stand: target.stand, apart: target.apart, isCovered },
      })
    );
  }

  /** Adds the other three parts. A keeper is question enough where no complication fits, and needs no way with nothing over it. */
  private complete(target: Dealt<Target>): boolean {
    const { cellar, keeper } = this;
    const { floor } = cellar;
    if (cellar.uppers.length === 0) return this.reward([target], "weight");
    const ways = this.inTurn(partsFor(floor, "way"));
    const complications = this.inTurn(partsFor(floor, "complication")).filter(({ notWith }) => notWith !== target.best);
    const fits = (way: Dealt<Way>, twist: Dealt<Complication>): boolean =>
      (twist.ways?.includes(way.id) ?? true) &&
      cellar.attempt(() => this.complicate(twist) && this.reward([target, way, twist], twist.best ?? target.best));
    const leadsTo = (way: Dealt<Way>): boolean =>
      complications.some((twist) => fits(way, twist)) ||
      (keeper !== undefined && this.reward([target, way], target.best));
    return ways.some((way) => cellar.attempt(() => cellar.place(way.ground) && leadsTo(way)));
  }

  private complicate({ ground, lodger }: Complication): boolean {
    const { cellar } = this;
    const { mark } = cellar.anchors;
    const lodge = (upper: Draft): boolean => {
      const loft = mark && upper.roomAt(mark);
      const kind = lodger && idsOf(upper.zone.dwellers).find((each) => plays(each, lodger, upper.rules));
      if (!kind || !loft || loft === upper.first || monstersIn(upper, loft).length > 0) return false;
      const { threat, tricky } = upper.rules.monsters[kind];
      if (threat > upper.intensity || (tricky && upper.layer === 0)) return false;
      const stance = { guard: true, awake: true, formation: { round: mark, stand: [2, 4] } } as const;
      return muster(upper, loft, [{ kind, tier: 0 }], stance);
    };
    return cellar.place(ground) && (!lodger || cellar.uppers.every(lodge));
  }

  /** A load is only worth fetching from below if the floor above has none, for this site or any other. */
  private clashes({ load, isBelow }: Opener, [target]: readonly SetPieceRow[]): boolean {
    const { floor, uppers } = this.cellar;
    const isUpstairs = ({ map, rules }: Draft): boolean => map.find(rules.loads[load].terrain).length > 0;
    if (isBelow && (uppers.some(isUpstairs) || (this.keeper && target?.wants?.[0] === load))) return true;
    return this.built.some(({ uppers: others, opener, needs, floor: lower }) => {
      if (isBelow && opener?.isBelow && opener.load === load && lower.above.includes(floor)) return true;
      const differs = (opener?.load === load && opener.isBelow !== isBelow) || (isBelow && needs.includes(load));
      return differs && others.some((upper) => uppers.includes(upper));
    });
  }

  /** Adds a prize that makes a site which the world does not have yet. The way is no part of what tells two apart. */
  private reward(parts: readonly Dealt<SetPieceRow>[], best: Impact): boolean {
    const { cellar, deal } = this;
    const way = parts.find(({ part }) => part === "way");
    const fits = (prize: Dealt<Prize>): boolean => {
      const name = [...parts.filter((part) => part !== way), prize].map(({ id }) => id).join();
      if (deal.sites.has(name) || (prize.ways && !prize.ways.some((id) => id === way?.id))) return false;
      const opener = openerOf(prize, cellar.floor);
      if (opener && this.clashes(opener, parts)) return false;
      return cellar.attempt(() => {
        const cache = keepPrize(cellar, prize, best);
        if (!cache) return false;
        const worth = prize.kept === TileType.Floor ? "loose" : "kept";
        const [find = "draught"] = deal.inTurn(FINDS[worth], (each) => `${worth} ${each}`);
        deal.use(`${worth} ${find}`);
        const kind = deal.find(find);
        for (const { spawns, furnisher } of cache.floors) {
          spawns.items.push({ kind, ...cache.at });
          furnisher.reserve(cache.at);
        }
        deal.sites.add(name);
        cellar.anchors.prize = cache.at;
        this.parts = [...parts, prize];
        this.opener = opener;
        return true;
      });
    };
    return this.inTurn(partsFor(cellar.floor, "prize")).some(fits);
  }
}

/** Makes a site of a room, if enough of it lies under another. A keeper's room is one wherever it lies. */
export function buildSite(
  floor: Draft,
  room: Room,
  deal: Deal,
  built: readonly TrapSite[],
  keeper?: MonsterId,
): TrapSite | undefined {
  const cellar = new Cellar(floor, room);
  return cellar.uppers.length > 0 || keeper ? new Builder(cellar, deal, built, keeper).build() : undefined;
}
