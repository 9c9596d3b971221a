import { TileType } from "../map/tile";
import { afflict, damage, lay } from "./effects";
import type { MonsterRow } from "./monster-row";

const GLANCE = 1;
const SLAMMED = 6;
const CRUSHED = 4;
const SCRAP = 2;

export const MOULDER = {
  name: "Moulder",
  glyph: "y",
  colour: "orange",
  about:
    "It casts soldiers and runs metal at you. Blades slide off it, but a casting slammed into it or dropped on it bites deep.",
  health: 66,
  threat: 0,
  gait: "still",
  boss: true,
  traits: ["heavy", "rooted", "relentless", "fireproof"],
  attacks: [
    {
      id: "cast",
      verb: "casts",
      tell: "opens a mould",
      form: "self",
      range: 14,
      cooldown: 4,
      uses: 12,
      effects: [{ do: "summon", kind: "casting" }],
    },
    {
      id: "steam",
      verb: "scalds",
      tell: "draws up water",
      sealedBy: "cistern",
      form: "ring",
      range: 1,
      cooldown: 6,
      reckless: true,
      effects: [damage(4), { do: "push", tiles: 2 }],
    },
    {
      id: "imps",
      verb: "spits",
      tell: "bubbles with something alive",
      sealedBy: "warren",
      form: "self",
      range: 14,
      cooldown: 16,
      uses: 3,
      effects: [{ do: "summon", kind: "imp" }],
    },
    {
      id: "sand",
      verb: "moulds",
      tell: "scoops up casting sand",
      sealedBy: "barrow",
      form: "cross",
      range: 9,
      cooldown: 7,
      reckless: true,
      effects: [damage(2), afflict("stuck", 3), lay(TileType.Web)],
    },
    {
      id: "ladle",
      verb: "ladles",
      tell: "lifts its ladle",
      phase: 1,
      form: "cross",
      range: 12,
      cooldown: 2,
      reckless: true,
      effects: [damage(4), lay(TileType.Fire)],
    },
    {
      id: "runnel",
      verb: "runs",
      tell: "opens a runnel",
      phase: 2,
      form: "beam",
      range: 12,
      cooldown: 1,
      reckless: true,
      effects: [damage(5), lay(TileType.Fire)],
    },
    {
      id: "overflow",
      verb: "overflows",
      tell: "rises to the brim",
      phase: 3,
      form: "star",
      range: 6,
      cooldown: 2,
      reckless: true,
      effects: [damage(5), lay(TileType.Fire)],
    },
  ],
  modifiers: [
    { of: "strike", add: -GLANCE },
    { of: "damage", when: { cause: ["slam"] }, add: SLAMMED },
    { of: "damage", when: { attack: ["crush"] }, add: CRUSHED },
  ],
  reactions: [
    { on: "phase", effects: [{ do: "breakThrough" }] },
    {
      on: "hit",
      when: { is: ["beside"], without: "kiln" },
      to: "player",
      effects: [{ do: "afflict", condition: "poisoned", turns: 1 }],
    },
  ],
  watches: [{ on: "died", when: { without: "quarry" }, to: "owner", effects: [{ do: "heal", amount: SCRAP }] }],
  quirks: [
    {
      text: `Takes ${GLANCE} less from your weapon, ${SLAMMED} more from a slam and ${CRUSHED} more from a falling monster`,
    },
    { text: "Its fumes poison you when you strike it from beside it", sealedBy: "kiln" },
    { text: `Heals ${SCRAP} from the scrap of each monster that dies in its room`, sealedBy: "quarry" },
  ],
} as const satisfies MonsterRow;

export const CASTING = {
  name: "casting",
  glyph: "g",
  colour: "brown",
  about: "Worth more to you alive: slam it into the Moulder.",
  health: 5,
  threat: 2,
  gait: "chase",
  traits: ["fireproof"],
  bite: { verb: "clubs", damage: 3 },
} as const satisfies MonsterRow;
