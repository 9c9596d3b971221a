import { ARENAS } from "../content/dungeons/arenas";
import { MASTER_IDS } from "../content/masters";
import { type Point, pointsOf } from "../map/geometry";
import { HOLES, TileType } from "../map/tile";
import type { Draft } from "./draft";
import { terrainDrawnAs } from "./drawing";
import { MIRRORS } from "./slide";

/** Lays the ground of the stacked arenas from the bottom up, each turned so that it is whole and what falls can land. */
export function layArenas(drafts: readonly Draft[]): boolean {
  const stack = drafts.filter(({ bare }) => bare.arena);
  return stack.toReversed().every((draft) => {
    const { rules, stream, furnisher, last: room, below } = draft;
    const { first, middle, last } = ARENAS[MASTER_IDS.find((id) => id === rules.boss) ?? "boss"];
    const grounds = !below ? last : draft === stack[0] ? first : middle;
    const choices = grounds.flatMap((ground) => MIRRORS.map((mirror) => mirrored(ground, mirror)));
    const chosen = stream.shuffled(choices).find((rows) => fits(draft, rows));
    if (chosen) furnisher.stamp(room, chosen);
    for (const hole of pointsOf(room).filter((at) => draft.map.is(at, HOLES))) below?.furnisher.keepFirm(hole);
    return chosen !== undefined;
  });
}

function mirrored(rows: readonly string[], mirror: Point): string[] {
  return (mirror.y > 0 ? rows : rows.toReversed()).map((row) => (mirror.x > 0 ? row : [...row].reverse().join("")));
}

function fits({ last: room, furnisher, below }: Draft, rows: readonly string[]): boolean {
  return pointsOf(room).every((at) => {
    const terrain = terrainDrawnAs(rows[at.y - room.y]?.[at.x - room.x] ?? ".") ?? TileType.Floor;
    return terrain === TileType.Floor || (furnisher.canPut(at, terrain) && (!HOLES[terrain] || below?.canLandAt(at)));
  });
}
