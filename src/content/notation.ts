// How a level is written down: in puzzles, set pieces, places, tests and `hollowdeep map`. Players' files and scripts
// depend on these signs, so they never change. They are not the screen's glyphs, which may.

import { TileType } from "../map/tile";
import type { MonsterId } from "./monsters";

/** A drawing's own signs, as in `{ 1: "bull", 2: TileType.Sluice }`. They overrule the usual ones. */
export type OwnSigns = Readonly<Record<string, MonsterId | TileType>>;

/**
 * Each terrain's own sign, which may be any character, and then its ASCII sign if that differs. An ASCII sign that is
 * shared reads as the first terrain that has it.
 */
const TERRAIN_SIGNS: Readonly<Record<TileType, readonly [own: string, ascii?: string]>> = {
  [TileType.Unknown]: [" "],
  [TileType.Wall]: ["#"],
  [TileType.Floor]: ["."],
  [TileType.Door]: ["+"],
  [TileType.OpenDoor]: ["'"],
  [TileType.StairsDown]: ["▼", ">"],
  [TileType.StairsUp]: ["▲", "<"],
  [TileType.Exit]: ["⌂", "{"],
  [TileType.Entrance]: ["∩", "}"],
  [TileType.Gate]: ["Ω", "}"],
  [TileType.Trail]: ["↔", "/"],
  [TileType.Sign]: ["¶", "?"],
  [TileType.Altar]: ["☼", "_"],
  [TileType.ClaimedAltar]: ["↑", "{"],
  [TileType.DarkAltar]: ["↨", "{"],
  [TileType.Shrine]: ["♥", "$"],
  [TileType.Counterweight]: ["§", "\\"],
  [TileType.Portcullis]: ["╬", "-"],
  [TileType.Hole]: ["O"],
  [TileType.Pit]: ["○", "U"],
  [TileType.Cracked]: [":"],
  [TileType.Water]: ["~"],
  [TileType.Oil]: ["="],
  [TileType.Fire]: ["&"],
  [TileType.Ash]: ["`"],
  [TileType.Grass]: ['"'],
  [TileType.Trampled]: [","],
  [TileType.Spikes]: ["^"],
  [TileType.Web]: ["%"],
  [TileType.Gas]: ["░", "8"],
  [TileType.Pillar]: ["■", "|"],
  [TileType.Brazier]: ["¥", "Y"],
  [TileType.Boulder]: ["0"],
  [TileType.Rubble]: [";"],
  [TileType.LooseWall]: ["▒", "X"],
  [TileType.Tree]: ["♣", "T"],
  [TileType.Crag]: ["▓", "#"],
  [TileType.Lake]: ["≈", "W"],
  [TileType.Road]: ["·", "-"],
  [TileType.Threshold]: ["≡", "["],
  [TileType.Chain]: ["φ", "9"],
  [TileType.ChainFoot]: ["⌡", "6"],
  [TileType.Prop]: ["╥", "I"],
  [TileType.Bars]: ["╫", "E"],
  [TileType.BoltedGate]: ["╪", "L"],
  [TileType.Plate]: ["÷", "4"],
  [TileType.Sluice]: ["π", "7"],
  [TileType.OilCask]: ["Θ", "C"],
  [TileType.WaterButt]: ["Ü", "c"],
  [TileType.Smoke]: ["∞", "3"],
  [TileType.Burrow]: ["º", "n"],
  [TileType.Wayside]: ["£", "5"],
  [TileType.Reliquary]: ["♦", "2"],
  [TileType.Trapdoor]: ["⌐", "]"],
  [TileType.Bait]: ["δ", "1"],
  [TileType.Strongbox]: ["Æ", "("],
  [TileType.IceBlock]: ["Å", ")"],
  [TileType.Crucible]: ["Ö", "!"],
};

/** A monster needs no sign here: a drawing can give it one in its legend. */
export const MONSTER_SIGNS: Readonly<Partial<Record<MonsterId, string>>> = {
  rat: "r",
  jackal: "j",
  bull: "B",
  archer: "a",
  shieldbearer: "S",
  angler: "A",
  bomber: "b",
  bat: "v",
  spider: "s",
  ringer: "R",
  mender: "m",
  bloat: "o",
  sapper: "p",
  golem: "G",
  thief: "t",
  eel: "e",
  leech: "l",
  salamander: "z",
  slug: "u",
  imp: "i",
  heaver: "H",
  borer: "w",
  adder: "d",
  skeleton: "k",
  bones: "x",
  wight: "V",
  ooze: "J",
  urchin: "q",
  toad: "f",
  brute: "N",
  broodmother: "M",
  hound: "h",
  boss: "F",
  sexton: "K",
  brock: "D",
  naiad: "Q",
  stoker: "Z",
  mason: "P",
  moulder: "y",
  casting: "g",
};

export function terrainSign(type: TileType, form: "own" | "ascii" = "ascii"): string {
  const [own, ascii = own] = TERRAIN_SIGNS[type];
  return form === "own" ? own : ascii;
}
