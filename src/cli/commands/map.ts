import { terrainSign } from "../../content/notation";
import { omenTexts } from "../../content/omens";
import type { Ruleset } from "../../content/ruleset";
import { TERRAIN } from "../../content/terrain";
import { rulesFor } from "../../game/rules";
import { MAP_HEIGHT, MAP_WIDTH } from "../../map/cells";
import { TILE_TYPES, TILES, TileType } from "../../map/tile";
import { printable } from "../../terminal/harmless";
import { generateWorld } from "../../world/generate";
import { beneathOf, type RunPlan, zonePlanOf } from "../../world/plan";
import type { DugFloor, Zone } from "../../world/zone";
import type { MapCall } from "../args/call";
import { detectCapabilities } from "../capabilities";
import { print } from "../print";

const LEGEND = Object.fromEntries(
  TILE_TYPES.filter((type) => type !== TileType.Unknown).map((type) => [
    terrainSign(type, "own"),
    {
      name: TERRAIN[type].listedAs ?? TERRAIN[type].name,
      walkable: TILES[type].walkable,
      hazard: TERRAIN[type].hazard === true,
    },
  ]),
);

function rowsOf({ map }: DugFloor, signOf: (type: TileType) => string): string[] {
  return Array.from({ length: MAP_HEIGHT }, (_, y) =>
    Array.from({ length: MAP_WIDTH }, (_, x) => signOf(map.typeAt({ x, y }))).join(""),
  );
}

/** Other programs read this: add fields, but never rename or reshape one. */
function asJson(seed: string, plan: RunPlan, zones: readonly Zone<DugFloor>[], rules: Ruleset): string {
  const floorJson = (floor: DugFloor): object => ({
    depth: floor.depth,
    rows: rowsOf(floor, (type) => terrainSign(type, "own")),
    rooms: floor.rooms,
    entry: floor.entry,
    stairsDown: floor.stairsDown,
    stairsUp: floor.stairsUp,
    intensity: floor.intensity,
    vaults: floor.vaults,
    setPieces: floor.setPieces,
    monsters: floor.monsters.map(({ kind, tier, x, y }) => ({
      kind,
      tier,
      x,
      y,
      ...(rules.monsters[kind].keeps && { keeper: true }),
    })),
    items: floor.items,
    ways: floor.ways,
    beneath: floor.beneath,
    places: floor.places?.map(({ id, x, y }) => ({ id, x, y })),
  });
  return JSON.stringify({
    seed,
    omens: plan.omens,
    legend: LEGEND,
    zones: zones.map((zone) => ({
      ...zone,
      beneath: beneathOf(plan, zone.id),
      prize: zonePlanOf(plan, zone.id)?.prize,
      floors: zone.floors.map(floorJson),
    })),
  });
}

function asText(seed: string, zones: readonly Zone<DugFloor>[], rules: Ruleset, unicode: boolean): string {
  const floors = zones.flatMap(({ id, name, floors: all }) =>
    all.map((floor) => {
      const title = `${name} (${id}:${floor.depth}), floor ${floor.depth + 1}/${all.length}, intensity ${floor.intensity}`;
      const rows = rowsOf(floor, (type) => terrainSign(type, unicode ? "own" : "ascii"));
      const kinds = new Set(floor.monsters.map((monster) => rules.monsters[monster.kind].name));
      const pieces = floor.setPieces?.map((piece) => rules.setPieces[piece]?.name).join(", ");
      const notes = [`Monsters: ${[...kinds].join(", ") || "none"}`, ...(pieces ? [`Set pieces: ${pieces}`] : [])];
      const over = floor.beneath?.map(({ zone, west, east }) => `${zone} (columns ${west} to ${east - 1})`);
      return [title, ...rows, ...notes, ...(over ? [`Beneath: ${over.join(", ")}`] : [])].join("\n");
    }),
  );
  return `${[[`Seed: ${printable(seed)}`, ...omenTexts(rules.omens)].join("\n"), ...floors].join("\n\n")}\n`;
}

export async function printMaps({ seed, choice, count, json, ascii }: MapCall): Promise<void> {
  const unicode = !ascii && detectCapabilities(process.env).unicode;
  for (let index = 1; index <= (count ?? 1); index++) {
    const own = count === undefined ? seed : `${seed}-${index}`;
    const rules = rulesFor({ seed: own, ...choice });
    const { plan, zones } = generateWorld(own, rules);
    if (!(await print(json ? asJson(own, plan, zones, rules) : asText(own, zones, rules, unicode)))) return;
  }
}
