import { FIGHTING_RELICS } from "./relics/fighting";
import { FLOOR_RELICS } from "./relics/floors";
import type { RelicRow } from "./relics/row";

export type { RelicRow };

/** The keys are permanent ids. */
const ROWS = { ...FIGHTING_RELICS, ...FLOOR_RELICS };

export type RelicId = keyof typeof ROWS;
export const RELICS: Readonly<Record<RelicId, RelicRow>> = ROWS;
export const RELIC_IDS = Object.keys(ROWS) as readonly RelicId[];

interface Combination {
  readonly name: string;
  readonly parts: readonly [RelicId, RelicId];
  readonly about: string;
}

/** Pairs that do something which neither part does alone. No rule reads this: it follows from their rows. */
export const COMBINATIONS: readonly Combination[] = [
  { name: "Fireship", parts: ["ember", "saltpetre"], about: "What you shove down a hole is a bomb." },
  {
    name: "Fuse and spark",
    parts: ["tallow", "flint"],
    about: "Drop a monster and jump after it, and the room goes up.",
  },
  { name: "Wildfire", parts: ["oilskin", "ember"], about: "Each slam starts a blaze." },
  { name: "Pestilence", parts: ["fang", "censer"], about: "One kill poisons the whole crowd." },
  { name: "Wishing well", parts: ["chisel", "coin"], about: "A slam heals you, in a room with no hole." },
  { name: "Porter's guard", parts: ["knuckle", "mirror"], about: "You fight from behind what you carry." },
  {
    name: "Carillon",
    parts: ["clapper", "spur"],
    about: "A slam breaks the marked attacks round it, and each costs its owner dear.",
  },
  { name: "Pincushion", parts: ["spool", "bodkin"], about: "What you have slammed is open to your blade." },
  { name: "Matador", parts: ["cloak", "fork"], about: "Step aside, and the next blow is a heavy one." },
  { name: "Powder trail", parts: ["tinderbox", "saltpetre"], about: "One kill lights the next, and that one bursts." },
  { name: "Carrion", parts: ["tooth", "censer"], about: "Each kill draws the whole room, and poisons it." },
  { name: "Gorge hook", parts: ["tooth", "barb"], about: "The hungry are wounded on each of your kills." },
  { name: "Perpetual motion", parts: ["chisel", "spring"], about: "A slam recharges your tools." },
];
