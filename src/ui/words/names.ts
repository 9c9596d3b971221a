import { ITEMS, isItemId, isTool } from "../../content/items";
import { isMonsterId, MONSTERS } from "../../content/monsters";
import { type Goal, idsOf, type Ruleset } from "../../content/ruleset";
import { ZONES, type ZoneId } from "../../content/zones";
import { counted, listed, plural } from "../../data/english";
import type { PlayerView } from "../../game/view";
import type { Point } from "../../map/geometry";
import type { Cause, Slot } from "../../systems/components";
import type { GameEvent, Who } from "../../systems/events";

const PLAIN_NAMES: Readonly<Record<string, string>> = {
  "water butt": "water barrel",
  "running water": "water",
  "running oil": "oil",
  "falling fire": "fire",
  "rising gas": "gas",
  "rising smoke": "smoke",
};

export function nameOf(kind: Who["kind"] | Cause): string {
  if (isMonsterId(kind)) return MONSTERS[kind].name;
  return isItemId(kind) ? ITEMS[kind].name : (PLAIN_NAMES[kind] ?? kind);
}

export function the(kind: Who["kind"] | Cause): string {
  return kind === "player" ? "you" : `the ${nameOf(kind)}`;
}

/** The name of a relic or other power that did some damage, from the `attack` of its event. */
export function powerName(attack: string | undefined, { relics }: Ruleset): string | undefined {
  if (attack === "spines" || attack === "briar" || attack === "plunge") return attack;
  const relic = idsOf(relics).find((id) => id === attack);
  return relic && relics[relic].name;
}

/** Whether what pulls someone among these events is the pipe, and not a hook or a chain. */
export function isLured({ kind }: Who, events: readonly GameEvent[]): boolean {
  return kind !== "player" && events.some((event) => event.type === "used" && event.item === "pipe");
}

export function an(name: string): string {
  // Keepers and bosses have names of their own.
  if (/^[A-Z]/.test(name)) return `the ${name}`;
  if (/(s|dust)$/.test(name)) return name;
  return `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`;
}

/** "2 rats and a bull" */
export function several(names: readonly string[], one: (name: string) => string = an): string {
  const kinds = [...Map.groupBy(names, (name) => name)];
  return listed(kinds.map(([name, { length }]) => (length === 1 ? one(name) : `${length} ${plural(name)}`)));
}

export function slotName({ kind, count }: Slot): string {
  const { name } = ITEMS[kind];
  if (isTool(kind)) return `${name}, ${count > 0 ? counted(count, "charge") : "spent"}`;
  return count > 1 ? `${name} x${count}` : name;
}

/** "the Barrow" */
export function zoneName(id: ZoneId): string {
  return ZONES[id].name.replace(/^The /, "the ");
}

/** "Barrow" */
export function shortName(id: ZoneId): string {
  return ZONES[id].name.replace(/^The /, "");
}

export function placeName(zone: ZoneId, depth: number): string {
  return ZONES[zone].kind === "overworld" ? zoneName(zone) : `floor ${depth + 1} of ${zoneName(zone)}`;
}

/** Short enough for the sidebar. */
export function goalText(goal: Goal): string {
  if (goal.do === "escape") return "Reach the way out";
  if (goal.do === "take") return `Take ${the(goal.item)}`;
  if (!goal.kind) return "Kill every monster";
  return `Kill ${MONSTERS[goal.kind].keeps ? the(goal.kind) : `every ${nameOf(goal.kind)}`}`;
}

export function dangerName(view: PlayerView, zone: ZoneId): string {
  return ["low", "medium", "high"][view.dangerOf(zone)] ?? "dire";
}

/** "3 east 1 north" */
export function bearing(from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const parts = [
    dx !== 0 && `${Math.abs(dx)} ${dx > 0 ? "east" : "west"}`,
    dy !== 0 && `${Math.abs(dy)} ${dy > 0 ? "south" : "north"}`,
  ];
  return parts.filter(Boolean).join(" ") || "here";
}

const DEATHS: Readonly<Partial<Record<Cause, string>>> = {
  fire: "Burned to death",
  poison: "Poisoned",
  spikes: "Impaled on spikes",
  pit: "Killed by a fall into a pit",
  fall: "Killed by a fall",
  edge: "Dashed against the edge of a hole",
  slam: "Slammed to death",
  player: "Killed by your own hand",
};

/** "Killed by a bull" */
export function deathBy(cause: Cause): string {
  return DEATHS[cause] ?? `Killed by ${an(nameOf(cause))}`;
}
