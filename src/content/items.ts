import { type ColourName, TileType } from "../map/tile";
import { afflict, type Deed, damage, FURY, lay, WARD } from "./effects";
import { RULES } from "./rules";

interface Named {
  readonly name: string;
  readonly about: string;
}

/** Weapons differ in shape, not size. */
export interface WeaponRow extends Named {
  readonly shape: "plain" | "reach" | "sweep" | "knock" | "lunge" | "pass" | "swap";
  /** A word or two for the sidebar. */
  readonly brief: string;
  readonly damage: number;
}

/** A tool if it has `charges`; otherwise it is used up. */
export interface GearRow extends Named, Deed {
  /** Chooses it in the pack, whatever slot it is in. Not `i`, `j` or `k`, which work the menu. */
  readonly letter: string;
  readonly colour: ColourName;
  readonly charges?: number;
  /** It is one hero's verb, and is never found. */
  readonly heroOnly?: true;
  /** What it must be aimed at; any tile in sight if not given. */
  readonly aim?: "creature" | "footing";
}

export const LUNGE_BONUS = 2;

/** The keys of these tables are permanent ids: saves store them. */
const WEAPON_ROWS = {
  sword: { name: "sword", shape: "plain", brief: "", damage: 3, about: "Strikes what you walk into." },
  spear: {
    name: "spear",
    shape: "reach",
    brief: "reach 2",
    damage: 3,
    about: "Strikes both tiles ahead of you, from where you stand.",
  },
  axe: {
    name: "axe",
    shape: "sweep",
    brief: "sweep 3",
    damage: 3,
    about: "Also strikes the tiles on either side of its mark.",
  },
  maul: { name: "maul", shape: "knock", brief: "shoves", damage: 3, about: "Strikes, then shoves what is not braced." },
  rapier: {
    name: "rapier",
    shape: "lunge",
    brief: "lunge",
    damage: 3,
    about: `Stepping straight at a monster two tiles off strikes it, for ${LUNGE_BONUS} more.`,
  },
  sickle: {
    name: "sickle",
    shape: "pass",
    brief: "passing",
    damage: 3,
    about: "A step strikes every monster that is beside you both before and after it.",
  },
  crook: {
    name: "crook",
    shape: "swap",
    brief: "swaps",
    damage: 3,
    about: "Strikes, then trades places with what is not braced, and staggers it.",
  },
} as const satisfies Record<string, WeaponRow>;

const GEAR_ROWS = {
  hook: {
    name: "hook",
    letter: "h",
    colour: "cyan",
    charges: 1,
    about:
      "Drags a monster to you across whatever lies between, unless it is heavy, and staggers it, unless it is braced.",
    aim: "creature",
    form: "spot",
    range: 5,
    effects: [{ do: "pull" }, { do: "stagger" }],
  },
  pick: {
    name: "pick",
    letter: "p",
    colour: "cyan",
    charges: 1,
    about: "Opens a hole (or a pit, over rock) beside you where there is a way round, or breaks a pillar or boulder.",
    form: "spot",
    range: 1,
    effects: [{ do: "dig" }],
  },
  rope: {
    name: "rope",
    letter: "r",
    colour: "cyan",
    charges: 2,
    about: "Swings you to a safe tile, over anything low. Aimed at a hole, it hangs a chain there.",
    aim: "footing",
    form: "spot",
    range: 4,
    effects: [{ do: "leap" }, { do: "hang" }],
  },
  firepot: {
    name: "fire pot",
    letter: "f",
    colour: "cyan",
    charges: 1,
    about: "Sets a tile, and whoever is on it, alight.",
    form: "spot",
    range: 5,
    effects: [afflict("burning", 2), lay(TileType.Fire)],
  },
  bellows: {
    name: "bellows",
    letter: "w",
    colour: "cyan",
    charges: 1,
    about: "Blows all but the heavy in a line two tiles back, braced or not.",
    form: "beam",
    range: 4,
    effects: [{ do: "push", tiles: 2 }],
  },
  sling: {
    name: "sling",
    letter: "s",
    colour: "cyan",
    charges: 2,
    about: "2 damage from afar.",
    aim: "creature",
    form: "spot",
    range: 7,
    effects: [damage(2)],
  },
  mattock: {
    name: "mattock",
    letter: "m",
    colour: "cyan",
    charges: 2,
    heroOnly: true,
    about: `Opens a hole (a pit, over rock) and cracks the floor beside it. Bare floor falls, for ${RULES.slabDamage}.`,
    form: "cross",
    range: 2,
    effects: [{ do: "delve" }],
  },
  tumble: {
    name: "tumble",
    letter: "z",
    colour: "cyan",
    charges: 3,
    heroOnly: true,
    about: "Vaults over a monster beside you, strikes it from behind and staggers it, unless it is braced.",
    aim: "creature",
    form: "spot",
    range: 1,
    effects: [{ do: "tumble" }, { do: "strike" }, { do: "stagger" }],
  },
  lamp: {
    name: "lamp",
    letter: "l",
    colour: "cyan",
    charges: 3,
    heroOnly: true,
    about:
      "Pours a cross of oil, and the monster in the middle slips. Aimed at oil, lights it. Down a hole it does both.",
    form: "cross",
    range: 3,
    effects: [{ do: "kindle" }],
  },
  pipe: {
    name: "pipe",
    letter: "x",
    colour: "cyan",
    charges: 2,
    heroOnly: true,
    about:
      "Lures those within 2 of a tile to it, staggered. At your feet it scatters them; at a hole it calls the room below too.",
    form: "earshot",
    range: 5,
    effects: [{ do: "pipe" }],
  },
  draught: {
    name: "draught",
    letter: "q",
    colour: "red",
    about: "Heals 6.",
    form: "self",
    range: 0,
    effects: [{ do: "heal", amount: 6 }],
  },
  heartroot: {
    name: "heartroot",
    letter: "e",
    colour: "red",
    about: "Adds 3 to your health, now and at most.",
    form: "self",
    range: 0,
    effects: [{ do: "toughen", amount: 3 }],
  },
  stoneskin: {
    name: "stoneskin",
    letter: "n",
    colour: "white",
    about: `You take ${WARD} less from everything for 8 turns.`,
    form: "self",
    range: 0,
    effects: [afflict("warded", 8)],
  },
  fury: {
    name: "fury tonic",
    letter: "u",
    colour: "orange",
    about: `Your next 8 turns' strikes do ${FURY} more.`,
    form: "self",
    range: 0,
    effects: [afflict("furious", 9)],
  },
  thunderclap: {
    name: "thunderclap",
    letter: "t",
    colour: "brightYellow",
    about: "2 damage to all beside you, and throws all but the heavy two tiles back.",
    form: "ring",
    range: 0,
    effects: [damage(2), { do: "push", tiles: 2 }, { do: "stagger" }],
  },
  bomb: {
    name: "bomb",
    letter: "b",
    colour: "orange",
    about: "Goes off after your next turn: 6 damage in a 3x3 square. It can be thrown down a hole.",
    form: "spot",
    range: 5,
    effects: [{ do: "bomb", fuse: 2 }],
  },
  javelin: {
    name: "javelin",
    letter: "v",
    colour: "white",
    about: "5 damage to all in a line.",
    form: "beam",
    range: 6,
    effects: [damage(5)],
  },
  oil: {
    name: "oil flask",
    letter: "o",
    colour: "magenta",
    about: "Spreads oil over a 3x3 square.",
    form: "burst",
    range: 5,
    effects: [lay(TileType.Oil)],
  },
  flood: {
    name: "water skin",
    letter: "a",
    colour: "blue",
    about: "Floods a 3x3 square.",
    form: "burst",
    range: 5,
    effects: [lay(TileType.Water)],
  },
  gas: {
    name: "gas jar",
    letter: "g",
    colour: "lime",
    about: "Fills a 3x3 square with poison.",
    form: "burst",
    range: 5,
    effects: [afflict("poisoned", 4), lay(TileType.Gas)],
  },
  caltrops: {
    name: "caltrops",
    letter: "c",
    colour: "grey",
    about: "Strews spikes over a cross of five tiles, wherever there is a way round.",
    form: "cross",
    range: 4,
    effects: [lay(TileType.Spikes)],
  },
  poppy: {
    name: "poppy dust",
    letter: "y",
    colour: "magenta",
    about: "Monsters in a 3x3 square sleep for 8 turns, unless hurt or moved. Not the Foundry's master.",
    form: "burst",
    range: 5,
    effects: [{ do: "sleep" }, afflict("drowsy", 8)],
  },
} as const satisfies Record<string, GearRow>;

export type WeaponId = keyof typeof WEAPON_ROWS;
export type GearId = keyof typeof GEAR_ROWS;
export type ItemId = WeaponId | GearId;

export const WEAPONS: Readonly<Record<WeaponId, WeaponRow>> = WEAPON_ROWS;
export const GEAR: Readonly<Record<GearId, GearRow>> = GEAR_ROWS;
export const ITEMS: Readonly<Record<ItemId, Named>> = { ...WEAPONS, ...GEAR };

export const WEAPON_IDS = Object.keys(WEAPONS) as readonly WeaponId[];
export const GEAR_IDS = Object.keys(GEAR) as readonly GearId[];
export const ITEM_IDS: readonly ItemId[] = [...WEAPON_IDS, ...GEAR_IDS];
export const TOOL_IDS: readonly GearId[] = GEAR_IDS.filter((id) => isTool(id) && !GEAR[id].heroOnly);
export const CONSUMABLE_IDS: readonly GearId[] = GEAR_IDS.filter((id) => !isTool(id));

export const STARTING_WEAPON: WeaponId = "sword";
export const STARTING_GEAR: readonly GearId[] = ["draught", "draught", "hook"];

export function isWeapon(id: ItemId): id is WeaponId {
  return Object.hasOwn(WEAPONS, id);
}

export function isTool(id: ItemId): boolean {
  return !isWeapon(id) && GEAR[id].charges !== undefined;
}

/** Whether the player chooses where it goes. */
export function isAimed(id: GearId): boolean {
  return GEAR[id].range > 0;
}
