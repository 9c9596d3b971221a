/** `stone` and `ground` take the colours of the zone that they are in. */
export type ColourName =
  | "black"
  | "grey"
  | "white"
  | "red"
  | "orange"
  | "brown"
  | "brightYellow"
  | "green"
  | "lime"
  | "cyan"
  | "blue"
  | "magenta"
  | "stone"
  | "ground";

/** Saves store these numbers: add new ones at the end and never renumber. */
export enum TileType {
  Unknown = 0,
  Wall = 1,
  Floor = 2,
  Door = 3,
  OpenDoor = 4,
  StairsDown = 5,
  StairsUp = 6,
  Exit = 7,
  Entrance = 8,
  Gate = 9,
  Trail = 10,
  Sign = 11,
  Altar = 12,
  ClaimedAltar = 13,
  DarkAltar = 14,
  Shrine = 15,
  Counterweight = 16,
  Portcullis = 17,
  Hole = 18,
  Pit = 19,
  Cracked = 20,
  Water = 21,
  Oil = 22,
  Fire = 23,
  Ash = 24,
  Grass = 25,
  Trampled = 26,
  Spikes = 27,
  Web = 28,
  Gas = 29,
  Pillar = 30,
  Brazier = 31,
  Boulder = 32,
  Rubble = 33,
  LooseWall = 34,
  Tree = 35,
  Crag = 36,
  Lake = 37,
  Road = 38,
  Threshold = 39,
  Chain = 40,
  ChainFoot = 41,
  Prop = 42,
  Bars = 43,
  BoltedGate = 44,
  Plate = 45,
  Sluice = 46,
  OilCask = 47,
  WaterButt = 48,
  Smoke = 49,
  Burrow = 50,
  Wayside = 51,
  Reliquary = 52,
  Trapdoor = 53,
  Bait = 54,
  Strongbox = 55,
  IceBlock = 56,
  Crucible = 57,
}

export interface Tile {
  readonly type: TileType;
  readonly char: string;
  readonly fg: ColourName;
  readonly bg: ColourName;
  readonly walkable: boolean;
  readonly transparent: boolean;
}

export const STAIRS_DOWN_TILE: Tile = {
  type: TileType.StairsDown,
  char: "▼",
  fg: "brightYellow",
  bg: "black",
  walkable: true,
  transparent: true,
};

export const STAIRS_UP_TILE: Tile = { ...STAIRS_DOWN_TILE, type: TileType.StairsUp, char: "▲" };

const OPEN = { walkable: true, transparent: true };
const CURTAIN = { walkable: true, transparent: false };
const LOW = { walkable: false, transparent: true };
const SOLID = { walkable: false, transparent: false };

function tile(type: TileType, char: string, fg: ColourName, body: Pick<Tile, "walkable" | "transparent">): Tile {
  return { type, char, fg, bg: "black", ...body };
}

/** Each has a glyph of its own, and all are in code page 437, which the Linux console's font covers. */
export const TILES: Readonly<Record<TileType, Tile>> = {
  [TileType.Unknown]: tile(TileType.Unknown, " ", "black", SOLID),
  [TileType.Wall]: tile(TileType.Wall, "#", "stone", SOLID),
  [TileType.Floor]: tile(TileType.Floor, ".", "ground", OPEN),
  [TileType.Door]: tile(TileType.Door, "+", "brown", CURTAIN),
  [TileType.OpenDoor]: tile(TileType.OpenDoor, "'", "brown", OPEN),
  [TileType.StairsDown]: STAIRS_DOWN_TILE,
  [TileType.StairsUp]: STAIRS_UP_TILE,
  [TileType.Exit]: tile(TileType.Exit, "⌂", "brightYellow", OPEN),
  [TileType.Entrance]: tile(TileType.Entrance, "∩", "brightYellow", OPEN),
  [TileType.Gate]: tile(TileType.Gate, "Ω", "brightYellow", OPEN),
  [TileType.Trail]: tile(TileType.Trail, "↔", "brightYellow", OPEN),
  [TileType.Sign]: tile(TileType.Sign, "¶", "white", OPEN),
  [TileType.Altar]: tile(TileType.Altar, "☼", "magenta", OPEN),
  [TileType.ClaimedAltar]: tile(TileType.ClaimedAltar, "↑", "brightYellow", OPEN),
  [TileType.DarkAltar]: tile(TileType.DarkAltar, "↨", "grey", OPEN),
  [TileType.Shrine]: tile(TileType.Shrine, "♥", "red", OPEN),
  [TileType.Counterweight]: tile(TileType.Counterweight, "§", "white", LOW),
  [TileType.Portcullis]: tile(TileType.Portcullis, "╬", "white", LOW),
  [TileType.Hole]: tile(TileType.Hole, "O", "cyan", LOW),
  [TileType.Pit]: tile(TileType.Pit, "○", "brown", OPEN),
  [TileType.Cracked]: tile(TileType.Cracked, ":", "cyan", OPEN),
  [TileType.Water]: tile(TileType.Water, "~", "blue", OPEN),
  [TileType.Oil]: tile(TileType.Oil, "=", "magenta", OPEN),
  [TileType.Fire]: tile(TileType.Fire, "&", "orange", OPEN),
  [TileType.Ash]: tile(TileType.Ash, "`", "grey", OPEN),
  [TileType.Grass]: tile(TileType.Grass, '"', "green", CURTAIN),
  [TileType.Trampled]: tile(TileType.Trampled, ",", "green", OPEN),
  [TileType.Spikes]: tile(TileType.Spikes, "^", "white", OPEN),
  [TileType.Web]: tile(TileType.Web, "%", "white", OPEN),
  [TileType.Gas]: tile(TileType.Gas, "░", "lime", OPEN),
  [TileType.Pillar]: tile(TileType.Pillar, "■", "white", SOLID),
  [TileType.Brazier]: tile(TileType.Brazier, "¥", "orange", LOW),
  [TileType.Boulder]: tile(TileType.Boulder, "0", "white", LOW),
  [TileType.Rubble]: tile(TileType.Rubble, ";", "grey", OPEN),
  [TileType.LooseWall]: tile(TileType.LooseWall, "▒", "brown", SOLID),
  [TileType.Tree]: tile(TileType.Tree, "♣", "green", SOLID),
  [TileType.Crag]: tile(TileType.Crag, "▓", "stone", SOLID),
  [TileType.Lake]: tile(TileType.Lake, "≈", "blue", LOW),
  [TileType.Road]: tile(TileType.Road, "·", "brown", OPEN),
  [TileType.Threshold]: tile(TileType.Threshold, "≡", "red", CURTAIN),
  [TileType.Chain]: tile(TileType.Chain, "φ", "cyan", LOW),
  [TileType.ChainFoot]: tile(TileType.ChainFoot, "⌡", "brightYellow", OPEN),
  [TileType.Prop]: tile(TileType.Prop, "╥", "brown", LOW),
  [TileType.Bars]: tile(TileType.Bars, "╫", "grey", LOW),
  [TileType.BoltedGate]: tile(TileType.BoltedGate, "╪", "white", LOW),
  [TileType.Plate]: tile(TileType.Plate, "÷", "cyan", OPEN),
  [TileType.Sluice]: tile(TileType.Sluice, "π", "brown", LOW),
  [TileType.OilCask]: tile(TileType.OilCask, "Θ", "magenta", LOW),
  [TileType.WaterButt]: tile(TileType.WaterButt, "Ü", "blue", LOW),
  [TileType.Smoke]: tile(TileType.Smoke, "∞", "grey", CURTAIN),
  [TileType.Burrow]: tile(TileType.Burrow, "º", "brown", OPEN),
  [TileType.Wayside]: tile(TileType.Wayside, "£", "magenta", OPEN),
  [TileType.Reliquary]: tile(TileType.Reliquary, "♦", "magenta", OPEN),
  [TileType.Trapdoor]: tile(TileType.Trapdoor, "¬", "cyan", OPEN),
  [TileType.Bait]: tile(TileType.Bait, "δ", "orange", LOW),
  [TileType.Strongbox]: tile(TileType.Strongbox, "Æ", "brown", LOW),
  [TileType.IceBlock]: tile(TileType.IceBlock, "Å", "white", LOW),
  [TileType.Crucible]: tile(TileType.Crucible, "Ö", "orange", LOW),
};

export const TILE_TYPES: readonly TileType[] = Object.values(TILES).map((each) => each.type);

/** A yes or no for every tile type, as an array, because paths and sight ask for each cell. */
export type TileSet = Readonly<Uint8Array>;

export function tileSet(holds: (type: TileType) => boolean): TileSet {
  const set = new Uint8Array(TILE_TYPES.length);
  for (const type of TILE_TYPES) if (holds(type)) set[type] = 1;
  return set;
}

export const WALKABLE: TileSet = tileSet((type) => TILES[type].walkable);
export const TRANSPARENT: TileSet = tileSet((type) => TILES[type].transparent);

/** Open to the floor below. */
export const HOLES: TileSet = tileSet((type) => type === TileType.Hole || type === TileType.Chain);
