import { type GearId, type ItemId, isTool, isWeapon } from "../content/items";
import { TRAPS_A_PHASE } from "../content/phases";
import type { Ruleset } from "../content/ruleset";
import type { Creature, Hero, LooseItem, Slot } from "./components";
import type { Plan } from "./events";
import { lettered } from "./pack-letters";
import { modified } from "./powers";
import { settleItem } from "./spawn";
import type { Stage } from "./stage";

/** A tool's charges when found; 1 for anything else. */
export function freshCount(kind: ItemId, rules: Ruleset): number {
  return isWeapon(kind) ? 1 : (rules.gear[kind].charges ?? 1);
}

function mostCharges(stage: Stage, tool: GearId): number {
  return modified(stage, "charges", freshCount(tool, stage.rules), stage.player);
}

/** Whether walking onto an item would put it in the pack. Weapons are only ever taken on purpose. */
export function hasRoomFor({ pack }: Hero, kind: ItemId, rules: Ruleset): boolean {
  if (isWeapon(kind)) return false;
  return pack.some((slot) => slot.kind === kind) ? !isTool(kind) : pack.length < rules.numbers.packSlots;
}

function setPack(stage: Stage, pack: readonly Slot[]): void {
  stage.player.hero = { ...stage.player.hero, pack: lettered(pack, stage.rules) };
}

/** Takes one charge, or one of a stack, from a slot. */
export function spend(stage: Stage, index: number): void {
  const { pack } = stage.player.hero;
  const after = pack.map((slot, each) => (each === index ? { ...slot, count: slot.count - 1 } : slot));
  setPack(
    stage,
    after.filter((slot) => slot.count > 0 || isTool(slot.kind)),
  );
}

function take(stage: Stage, loose: LooseItem): void {
  const { kind, count } = loose.item;
  const { hero } = stage.player;
  if (isWeapon(kind)) {
    stage.entities.spawn(loose.position, { item: { kind: hero.weapon, count: 1, dropped: true } } as const);
    stage.player.hero = { ...hero, weapon: kind };
  } else if (hero.pack.some((slot) => slot.kind === kind)) {
    setPack(
      stage,
      hero.pack.map((slot) => (slot.kind === kind ? { ...slot, count: slot.count + count } : slot)),
    );
  } else {
    setPack(stage, [...hero.pack, { kind, count }]);
  }
  stage.entities.destroy(loose);
  stage.report({ type: isWeapon(kind) ? "wielded" : "pickedUp", item: kind });
}

/** Picks up what the player has walked onto, if there is room. */
export function gather(stage: Stage): void {
  const loose = stage.entities.at(stage.player.position, "item");
  if (!loose) return;
  if (!loose.item.dropped && hasRoomFor(stage.player.hero, loose.item.kind, stage.rules)) take(stage, loose);
  else stage.report({ type: "passedOver", item: loose.item.kind });
}

export function planTake(stage: Stage, loose: LooseItem): Plan {
  const { kind } = loose.item;
  const { hero } = stage.player;
  if (isWeapon(kind) || hasRoomFor(hero, kind, stage.rules)) return () => take(stage, loose);
  return hero.pack.some((slot) => slot.kind === kind) ? "haveOne" : "packFull";
}

/** Puts a slot down. If the pack had no room for something underfoot, the two change places. */
export function planDrop(stage: Stage, index: number): Plan {
  const { hero, position } = stage.player;
  const slot = hero.pack[index];
  if (!slot) return "emptySlot";
  return () => {
    const underfoot = stage.entities.at(position, "item");
    setPack(stage, hero.pack.toSpliced(index, 1));
    stage.report({ type: "dropped", item: slot.kind });
    if (underfoot && !underfoot.item.dropped && hasRoomFor(stage.player.hero, underfoot.item.kind, stage.rules))
      take(stage, underfoot);
    settleItem(
      stage,
      stage.entities.spawn(position, { item: { kind: slot.kind, count: slot.count, dropped: true } } as const),
    );
  };
}

/** Coming to a new room is not enough for a tool that has to be earned. */
export function recharge(stage: Stage, charges: number = Number.POSITIVE_INFINITY, byRoom: boolean = false): void {
  const refill = (slot: Slot): Slot => {
    if (byRoom && stage.rules.gear[slot.kind].earned) return slot;
    if (!isTool(slot.kind) || slot.count >= mostCharges(stage, slot.kind)) return slot;
    stage.report({ type: "recharged", item: slot.kind });
    return { ...slot, count: Math.min(slot.count + charges, mostCharges(stage, slot.kind)) };
  };
  setPack(stage, stage.player.hero.pack.map(refill));
}

export function rewedge(stage: Stage, wedges: number = Number.POSITIVE_INFINITY): void {
  const { player, floor, rules } = stage;
  const most = modified(stage, "wedges", Math.max(rules.numbers.wedges, floor.arena ? TRAPS_A_PHASE : 0), player);
  player.hero = { ...player.hero, wedges: Math.min(most, player.hero.wedges + wedges) };
}

/** A thief takes one of the last consumable in the pack. */
export function steal(stage: Stage, thief: Creature): void {
  const { pack } = stage.player.hero;
  const index = pack.findLastIndex((slot) => !isTool(slot.kind));
  const slot = pack[index];
  if (!slot || thief.loot || !stage.has(thief)) return;
  spend(stage, index);
  thief.loot = slot.kind;
  stage.report({ type: "stolen", item: slot.kind });
}
