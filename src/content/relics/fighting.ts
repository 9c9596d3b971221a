import { TileType } from "../../map/tile";
import { afflict, damage, lay } from "../effects";
import { A_MONSTER, type RelicRow, relic, THE_DEAD } from "./row";

/** The relics that are about the fight on one floor. */
export const FIGHTING_RELICS = {
  horn: relic("Ram's Horn", 0, () => ({
    about: "Your shoves chain, and move even golems.",
    modifiers: [{ of: "might", add: 1 }],
  })),
  gauntlet: relic("Long Gauntlet", 2, (add) => ({
    about: `Monsters that you shove go ${add} tiles further.`,
    modifiers: [{ of: "shove", add }],
  })),
  knuckle: relic("Iron Knuckle", 2, (add) => ({
    about: `Monsters take ${add} more from slams.`,
    modifiers: [{ of: "damage", when: { who: "monster", cause: ["slam"] }, add }],
  })),
  ember: relic("Live Ember", 2, (turns) => ({
    about: `What you shove burns for ${turns} turns.`,
    reactions: [{ on: "shoved", when: { cause: ["player"] }, effects: [afflict("burning", turns)] }],
  })),
  briar: relic("Briar Coat", 1, (amount) => ({
    about: `What bites you takes ${amount}.`,
    reactions: [{ on: "bit", effects: [damage(amount)], attack: "briar" }],
  })),
  slippers: relic("Felt Slippers", 3, (add) => ({
    about: `Sleepers don't see you, and you strike them for ${add} more.`,
    modifiers: [
      { of: "waking", add: "none" },
      { of: "strike", when: { is: ["asleep"] }, add },
    ],
  })),
  fork: relic("Tuning Fork", 3, (add) => ({
    about: `Strike for ${add} more at what winds up or is staggered.`,
    modifiers: [{ of: "strike", when: { is: ["windingUp", "staggered"] }, add }],
  })),
  chalice: relic("Tin Chalice", 2, (add) => ({
    about: `Whatever heals you heals ${add} more.`,
    modifiers: [{ of: "healing", when: { who: "player" }, add }],
  })),
  satchel: relic("Deep Satchel", 1, (add) => ({
    about: `Each tool holds ${add} more charge.`,
    modifiers: [{ of: "charges", add }],
  })),
  scale: relic("Red Scale", 2, (add) => ({
    about: `No burns or poison. Strike for ${add} more from fire or gas.`,
    modifiers: [
      { of: "affliction", when: { who: "player", condition: ["burning", "poisoned"] }, add: "none" },
      { of: "strike", when: { playerOn: [TileType.Fire, TileType.Gas] }, add },
    ],
  })),
  tinderbox: relic("Tinderbox", 3, (turns) => ({
    about: `Your kills, and burning dead, light neighbours ${turns} turns.`,
    reactions: [
      { on: "died", when: { is: ["burning"] }, to: "ring", effects: [afflict("burning", turns)] },
      { on: "died", when: { yours: true }, to: "ring", effects: [afflict("burning", turns)] },
    ],
  })),
  oilskin: relic("Oilskin", 2, (add) => ({
    about: `Slams spill oil. Strike for ${add} more at what is in oil.`,
    modifiers: [{ of: "strike", when: { on: [TileType.Oil] }, add }],
    reactions: [{ on: "slammed", when: A_MONSTER, to: "cross", effects: [lay(TileType.Oil)] }],
  })),
  fang: relic("Adder's Fang", 3, (turns) => ({
    about: `Your weapon poisons for ${turns} turns. You heal 1 less.`,
    reactions: [{ on: "hit", effects: [afflict("poisoned", turns)] }],
    modifiers: [{ of: "healing", when: { who: "player" }, add: -1 }],
  })),
  censer: relic("Plague Censer", 4, (turns) => ({
    about: `Poisons biters. Poisoned dead spread it, for ${turns} turns.`,
    reactions: [
      { on: "bit", effects: [afflict("poisoned", 2)] },
      { on: "died", when: { is: ["poisoned"] }, to: "earshot", effects: [afflict("poisoned", turns)] },
    ],
  })),
  clapper: relic("Bell Clapper", 1, (amount) => ({
    about: `Monsters beside a slam take ${amount} and are staggered.`,
    reactions: [{ on: "slammed", when: A_MONSTER, to: "ring", effects: [damage(amount), { do: "stagger" }] }],
  })),
  spur: relic("Silver Spur", 4, (amount) => ({
    about: `A monster that loses its wind-up takes ${amount}.`,
    reactions: [{ on: "interrupted", effects: [damage(amount)] }],
  })),
  cloak: relic("Red Cloak", 0, () => ({
    about: "A monster whose marked attack misses you is staggered.",
    reactions: [{ on: "missed", effects: [{ do: "stagger", turns: 2 }] }],
  })),
  tooth: relic("Wolf's Tooth", 2, (turns) => ({
    about: `After you kill, you are furious for your next ${turns} turns.`,
    reactions: [{ on: "died", when: { yours: true }, to: "player", effects: [afflict("furious", turns + 1)] }],
  })),
  jar: relic("Leech Jar", 1, (amount) => ({
    about: `Heal ${amount} when the living die staggered or stuck.`,
    reactions: [
      {
        on: "died",
        when: { is: ["staggered", "stuck"], notKind: THE_DEAD },
        to: "player",
        effects: [{ do: "heal", amount }],
      },
    ],
  })),
  barb: relic("Barbed Line", 3, (amount) => ({
    about: `A monster that is dragged, lured or swapped takes ${amount}.`,
    reactions: (["pulled", "swapped"] as const).map((on) => ({ on, when: A_MONSTER, effects: [damage(amount)] })),
  })),
  spool: relic("Spider's Spool", 4, (turns) => ({
    about: `A monster that you slam is stuck for ${turns} turns.`,
    reactions: [{ on: "slammed", when: A_MONSTER, effects: [afflict("stuck", turns)] }],
  })),
  bodkin: relic("Bodkin", 2, (add) => ({
    about: `Strike for ${add} more at the stuck, poisoned or burning.`,
    modifiers: [{ of: "strike", when: { is: ["stuck", "poisoned", "burning"] }, add }],
  })),
  glass: relic("Glass Edge", 2, (add) => ({
    about: `Strike for ${add} more. Bites do 1 more to you.`,
    modifiers: [
      { of: "strike", add },
      { of: "bite", add: 1 },
    ],
  })),
  storm: relic("Storm Flask", 2, (tiles) => ({
    about: `Healing staggers those beside you, and throws them ${tiles}.`,
    reactions: [
      { on: "healed", when: { who: "player" }, to: "ring", effects: [{ do: "push", tiles }, { do: "stagger" }] },
    ],
  })),
  mirror: relic("Cracked Mirror", 2, (turns) => ({
    about: `A wound to half health or less wards you for ${turns} turns.`,
    reactions: [{ on: "hurt", when: { who: "player", is: ["halved"] }, effects: [afflict("warded", turns)] }],
  })),
} satisfies Record<string, RelicRow>;
