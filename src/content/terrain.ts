import { TILES, type TileSet, TileType, tileSet } from "../map/tile";
import { afflict, damage, type Effect, lay } from "./effects";
import { RULES } from "./rules";

/** What comes down from above, as a prize feels it. */
export type Impact = "weight" | "fire" | "water";

/** It holds the item on its tile until the right thing lands on or beside it. The wrong one ruins the item. */
interface Casket {
  readonly opensTo: Impact;
  readonly ruinedBy: Impact;
  readonly leaves: TileType;
}

interface TerrainRow {
  readonly name: string;
  /** In the legend of `map --json`, where scripts know it by another name. */
  readonly listedAs?: string;
  readonly ascii: string;
  readonly about: string;
  /** Plain ground, which other terrain can replace and on which things can lie. */
  readonly ground?: true;
  readonly hazard?: true;
  /** It can be flown and shot over, but not walked on. */
  readonly gap?: true;
  readonly flammable?: true;
  /** Turns until it fades. */
  readonly lasts?: number;
  /** To whoever steps or is moved in. */
  readonly onEnter?: readonly Effect[];
  /** It reaches flyers too, and acts again on whoever stays. */
  readonly fumes?: true;
  /** To the three tiles beyond it, when it is shoved over. */
  readonly onTopple?: readonly Effect[];
  /** Blasts, charges and picks turn it to rubble. */
  readonly brittle?: true;
  readonly casket?: Casket;
}

const ROWS = {
  [TileType.Unknown]: { name: "darkness", ascii: " ", about: "You have not seen this place." },
  [TileType.Wall]: { name: "wall", ascii: "#", about: `What is shoved into it takes ${RULES.slamDamage}.` },
  [TileType.Floor]: { name: "ground", ascii: ".", about: "Bare and safe.", ground: true },
  [TileType.Door]: { name: "door", ascii: "+", about: "Blocks sight until something walks through." },
  [TileType.OpenDoor]: { name: "open door", ascii: "'", about: "It stays open." },
  [TileType.StairsDown]: { name: "stairs down", ascii: ">", about: "Enter takes them. Nobody follows." },
  [TileType.StairsUp]: { name: "stairs up", ascii: "<", about: "Enter takes them. Nobody follows." },
  [TileType.Exit]: { name: "way out", ascii: "{", about: "Enter takes you back up." },
  [TileType.Entrance]: { name: "entrance", ascii: "}", about: "Enter takes you down into a dungeon." },
  [TileType.Gate]: { name: "gate", ascii: "}", about: "Enter takes you into the Foundry." },
  [TileType.Trail]: { name: "trail", ascii: "/", about: "Enter takes you along it." },
  [TileType.Sign]: { name: "sign", ascii: "?", about: "Step on it to read it." },
  [TileType.Altar]: { name: "altar", ascii: "_", about: "Enter takes its seal, once no monster is in the room." },
  [TileType.ClaimedAltar]: { name: "claimed altar", ascii: "{", about: "Enter lifts you to the surface." },
  [TileType.DarkAltar]: { name: "dark altar", ascii: "{", about: "Its seal is gone. Enter lifts you to the surface." },
  [TileType.Shrine]: {
    name: "shrine",
    ascii: "$",
    about: `Enter heals up to ${RULES.shrineHealing}, once. Left unused, it heals you with the seal.`,
  },
  [TileType.Counterweight]: {
    name: "counterweight",
    ascii: "\\",
    about: `Drag it to a hole: ${RULES.counterweightDamage} damage to the one tile that it lands on, and it breaks.`,
  },
  [TileType.Portcullis]: { name: "portcullis", ascii: "-", about: "Shut until the fight is over." },
  [TileType.Hole]: {
    name: "hole",
    ascii: "O",
    about: `What goes in lands on the floor below when you get there, and takes ${RULES.fallDamage}. A boulder that is shoved at a lone hole jams in it.`,
    hazard: true,
    gap: true,
  },
  [TileType.Pit]: {
    name: "pit",
    ascii: "U",
    about: "3 damage, and stuck for 3 turns. A boulder plugs it.",
    hazard: true,
    onEnter: [damage(3), afflict("stuck", 3)],
  },
  [TileType.Cracked]: {
    name: "cracked floor",
    ascii: ":",
    about: "Safe to walk on. Gives way under a blast, a boulder, a heavy monster or anything shoved onto it.",
    ground: true,
  },
  [TileType.Water]: {
    name: "water",
    ascii: "~",
    about:
      "Strikes and bites from it do half, rounded up. Puts out fire and fuses. Only swimmers run from a crash in it.",
    ground: true,
  },
  [TileType.Oil]: {
    name: "oil",
    ascii: "=",
    about: "Burns. What is shoved onto it slides on.",
    ground: true,
    flammable: true,
  },
  [TileType.Fire]: {
    name: "fire",
    ascii: "&",
    about: "Burns whoever enters or stays: 2 a turn for 2 turns. Runs along oil, grass, webs and gas.",
    ground: true,
    hazard: true,
    lasts: 4,
    fumes: true,
    onEnter: [afflict("burning", 2)],
  },
  [TileType.Ash]: { name: "ash", ascii: "`", about: "Nothing is left to burn.", ground: true },
  [TileType.Grass]: {
    name: "tall grass",
    ascii: '"',
    about: "Blocks sight until it is trampled. Burns.",
    ground: true,
    flammable: true,
  },
  [TileType.Trampled]: { name: "trampled grass", ascii: ",", about: "Burns.", ground: true, flammable: true },
  [TileType.Spikes]: {
    name: "spikes",
    ascii: "^",
    about: "4 damage to whoever enters.",
    hazard: true,
    onEnter: [damage(4)],
  },
  [TileType.Web]: {
    name: "web",
    ascii: "%",
    about: "Holds whoever enters for 3 turns, and tears. Burns.",
    ground: true,
    hazard: true,
    flammable: true,
    onEnter: [afflict("stuck", 3)],
  },
  [TileType.Gas]: {
    name: "gas",
    ascii: "8",
    about: "Poisons whoever enters or stays: 1 a turn for 3 turns. Burns.",
    ground: true,
    hazard: true,
    flammable: true,
    lasts: 5,
    fumes: true,
    onEnter: [afflict("poisoned", 3)],
  },
  [TileType.Pillar]: { name: "pillar", ascii: "|", about: "Blocks sight. A blast or charge breaks it.", brittle: true },
  [TileType.Brazier]: {
    name: "brazier",
    ascii: "Y",
    about:
      "Carry it, and throw or drop it: fire, on a cross of tiles and all the oil there. What is shoved into it burns.",
    brittle: true,
    onTopple: [afflict("burning", 2), lay(TileType.Fire)],
  },
  [TileType.Boulder]: {
    name: "boulder",
    ascii: "0",
    about: `Shove it, for ${RULES.boulderDamage} damage to what it hits. Or drag it to a hole: it breaks below, for 6 all round.`,
    brittle: true,
  },
  [TileType.Rubble]: { name: "rubble", ascii: ";", about: "Loose, but safe.", ground: true },
  [TileType.LooseWall]: {
    name: "loose wall",
    ascii: "X",
    about: "Shove it down on the three tiles beyond, for 6 damage.",
    brittle: true,
    onTopple: [damage(6), lay(TileType.Rubble)],
  },
  [TileType.Tree]: { name: "tree", ascii: "T", about: "Blocks the way and the view." },
  [TileType.Crag]: { name: "crag", ascii: "#", about: "Blocks the way and the view." },
  [TileType.Lake]: { name: "deep water", ascii: "W", about: "Too deep to wade.", gap: true },
  [TileType.Road]: { name: "road", ascii: "-", about: "It joins the entrances.", ground: true },
  [TileType.Threshold]: {
    name: "arena door",
    ascii: "[",
    about: "Step past it, and a portcullis shuts you in with the Foundry's master.",
  },
  [TileType.Chain]: {
    name: "chain",
    ascii: "9",
    about: "A hole with a chain in it. You slide down it unhurt, and can climb back.",
    hazard: true,
    gap: true,
  },
  [TileType.ChainFoot]: { name: "foot of a chain", ascii: "6", about: "Enter climbs it. Nobody follows." },
  [TileType.Prop]: {
    name: "prop",
    ascii: "I",
    about: "It holds up the floor above. Shove it down, and that has fallen in when you next go up.",
    brittle: true,
  },
  [TileType.Bars]: {
    name: "bars",
    ascii: "E",
    about: "Nothing walks or shoots through, but you can see and throw past them.",
  },
  [TileType.BoltedGate]: {
    name: "bolted gate",
    ascii: "L",
    about: "Walk into it from inside the vault to draw the bolt.",
  },
  [TileType.Plate]: {
    name: "plate",
    ascii: "4",
    about: "A weight that lands on it from above opens this floor's bolted gates. A step is too light.",
  },
  [TileType.Sluice]: {
    name: "sluice",
    ascii: "7",
    about: "Shove it open, and any pool still behind it runs down the hole.",
    brittle: true,
  },
  [TileType.OilCask]: {
    name: "oil cask",
    ascii: "C",
    about: "Thrown or dropped, it oils and stuns all in a 3x3 square. They cannot run from what lands next.",
    brittle: true,
    onTopple: [lay(TileType.Oil)],
  },
  [TileType.WaterButt]: {
    name: "water barrel",
    listedAs: "water butt",
    ascii: "c",
    about: "Carry it, and throw or drop it to flood a 3x3 square. Those who wade cannot run from a crash.",
    brittle: true,
    onTopple: [lay(TileType.Water)],
  },
  [TileType.Smoke]: { name: "smoke", ascii: "3", about: "Blocks sight until it clears.", ground: true, lasts: 5 },
  [TileType.Burrow]: {
    name: "burrow",
    ascii: "n",
    about: "Step on it to stamp it shut. Burns.",
    ground: true,
    flammable: true,
  },
  [TileType.Wayside]: {
    name: "offer",
    listedAs: "wayside",
    ascii: "5",
    about: "Something is on offer here. Enter accepts it.",
  },
  [TileType.Reliquary]: {
    name: "treasure chest",
    listedAs: "reliquary",
    ascii: "2",
    about: "Enter takes one of its three relics (powers that last the run), once no monster is in the room.",
  },
  [TileType.Trapdoor]: {
    name: "trapdoor",
    ascii: "]",
    about: "A hole that is wedged shut. It bears you, and gives way under the first monster.",
  },
  [TileType.Bait]: {
    name: "bait",
    ascii: "1",
    about: "A side of meat. Hungry monsters run to where it is thrown or dropped.",
  },
  [TileType.Strongbox]: {
    name: "strongbox",
    ascii: "(",
    about: "Only a weight from above, on or beside it, cracks it open. Fire burns it and its prize.",
    casket: { opensTo: "weight", ruinedBy: "fire", leaves: TileType.Rubble },
  },
  [TileType.IceBlock]: {
    name: "ice block",
    ascii: ")",
    about: "Fire that lands on or beside it frees its prize. A weight from above smashes both.",
    casket: { opensTo: "fire", ruinedBy: "weight", leaves: TileType.Water },
  },
  [TileType.Crucible]: {
    name: "crucible",
    ascii: "!",
    about: "Its prize is red hot, until water lands on or beside it. A weight from above smashes both.",
    casket: { opensTo: "water", ruinedBy: "weight", leaves: TileType.Ash },
  },
} as const satisfies Record<TileType, TerrainRow>;

export const TERRAIN: Readonly<Record<TileType, TerrainRow>> = ROWS;

/** Walkable, and does no harm. */
export const SAFE: TileSet = tileSet((type) => TILES[type].walkable && !TERRAIN[type].hazard);

/** Safe now, or once its fire or gas has faded. */
export const SOON_SAFE: TileSet = tileSet((type) => SAFE[type] === 1 || TERRAIN[type].lasts !== undefined);

/** Nothing stands here to stop an arrow. */
export const OPEN_AIR: TileSet = tileSet((type) => TILES[type].walkable || TERRAIN[type].gap === true);

export const GROUND: TileSet = tileSet((type) => TERRAIN[type].ground === true);

/** Where something may be set down. */
export const SAFE_GROUND: TileSet = tileSet((type) => SAFE[type] === 1 && GROUND[type] === 1);
