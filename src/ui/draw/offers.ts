import { isThreat } from "../../auto/trip";
import { knownPlaces } from "../../game/places";
import type { PlayerView } from "../../game/view";
import { distance } from "../../map/geometry";
import { TILES, TileType } from "../../map/tile";
import { offerText } from "../messages/places";
import { type Line, wrapped } from "../text";
import type { Theme } from "./theme";

/** The land's offers, for the sidebar: a trip passes signs faster than the log can be read. A fight needs the rows more. */
export function offerLines(view: PlayerView, theme: Theme, width: number): Line[] {
  const { monsters, bombs, player, rules } = view;
  const isNear = monsters.some(
    ({ position }) => distance(position, player.position) <= rules.numbers.wakingDistance + 1,
  );
  if (isNear || bombs.length > 0 || monsters.some((monster) => isThreat(view, monster))) return [];
  const sign = [`${theme.tileGlyphs[TileType.Wayside]} `, TILES[TileType.Wayside].fg] as const;
  return knownPlaces(view).flatMap(({ row, gives, gets, refusal }): Line[] => [
    [sign, [row.name, refusal ? "dim" : "plain"]],
    ...wrapped([[` ${offerText(row, gives, gets, rules)}`, "dim"]], width),
  ]);
}
