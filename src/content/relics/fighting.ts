import { TileType } from "../../map/tile";
import { afflict, damage, lay } from "../effects";
import { A_MONSTER, type RelicRow, relic, THE_DEAD } from "./row";

const CHIPPED = 4;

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
  knuckle: relic("Iron Knuckle", 1, (add) => ({
    about: `You can strike with your hands full. Slams do ${add} more.`,
    modifiers: [
      { of: "grip", add: 1 },
      { of: "damage", when: { who: "monster", cause: ["slam"] }, add },
    ],
  })),
  ember: relic("Live Ember", 2, (turns) => ({
    about: `What you shove burns for ${turns} turns.`,
    reactions: [{ on: "shoved", when: { cause: ["player"] }, effects: [afflict("burning", turns)] }],
  })),
  briar: relic("Briar Coat", 1, (amount) => ({
    about: `What bites you takes ${amount}, or ${3 * amount} if your hands are full.`,
    reactions: [
      { on: "bit", effects: [damage(amount)], attack: "briar" },
      { on: "bit", when: { playerIs: ["carrying"] }, effects: [damage(2 * amount)], attack: "briar" },
    ],
  })),
  slippers: relic("Felt Slippers", 3, (add) => ({
    about: `Sleepers miss you and crashes. Strike them for +${add}.`,
    needs: ["sleepers"],
    modifiers: [
      { of: "waking", add: "none" },
      { of: "strike", when: { is: ["asleep"] }, add },
    ],
  })),
  fork: relic("Tuning Fork", 3, (add) => ({
    about: `Strike for ${add} more at what readies a blow or is stunned.`,
    modifiers: [{ of: "strike", when: { is: ["windingUp", "staggered"] }, add }],
  })),
  chalice: relic("Tin Chalice", 2, (add) => ({
    about: `Whatever heals you heals ${add} more.`,
    modifiers: [{ of: "healing", when: { who: "player" }, add }],
  })),
  satchel: relic("Deep Satchel", 1, (add) => ({
    about: `Each tool holds ${add} more charge, and you ${add} more wedge.`,
    modifiers: [
      { of: "charges", add },
      { of: "wedges", add },
    ],
  })),
  scale: relic("Red Scale", 2, (add) => ({
    about: `No burns or poison. Strike for ${add} more from fire or gas.`,
    needs: ["fire", "poison"],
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
    about: `Slams spill oil. Those in oil can't run, and take +${add}.`,
    modifiers: [
      { of: "scatter", when: { on: [TileType.Oil] }, add: "none" },
      { of: "strike", when: { on: [TileType.Oil] }, add },
      { of: "damage", when: { who: "monster", on: [TileType.Oil], attack: ["drop", "crush"] }, add },
    ],
    reactions: [{ on: "slammed", when: A_MONSTER, to: "cross", effects: [lay(TileType.Oil)] }],
  })),
  fang: relic("Adder's Fang", 3, (turns) => ({
    about: `Your weapon poisons for ${turns} turns. You heal 1 less.`,
    reactions: [{ on: "hit", effects: [afflict("poisoned", turns)] }],
    modifiers: [{ of: "healing", when: { who: "player" }, add: -1 }],
  })),
  censer: relic("Plague Censer", 4, (turns) => ({
    about: `Bait draws all and poisons ${turns} turns. Death spreads it.`,
    needs: ["bait", "poison"],
    modifiers: [{ of: "hunger", add: 1 }],
    reactions: [
      { on: "fed", effects: [afflict("poisoned", turns)] },
      { on: "died", when: { is: ["poisoned"] }, to: "earshot", effects: [afflict("poisoned", turns)] },
    ],
  })),
  clapper: relic("Bell Clapper", 0, () => ({
    about: "Crashes draw those who'd run. Slams stun all round.",
    modifiers: [{ of: "curiosity", add: 1 }],
    reactions: [{ on: "slammed", when: A_MONSTER, to: "ring", effects: [{ do: "stagger" }] }],
  })),
  spur: relic("Silver Spur", 4, (amount) => ({
    about: `A monster that loses its attack takes ${amount}.`,
    reactions: [{ on: "interrupted", effects: [damage(amount)] }],
  })),
  cloak: relic("Red Cloak", 0, () => ({
    about: "A monster whose marked attack misses you is stunned.",
    reactions: [{ on: "missed", effects: [{ do: "stagger", turns: 2 }] }],
  })),
  tooth: relic("Wolf's Tooth", 0, () => ({
    about: "What you kill is bait: the hungry run to it, and feed.",
    needs: ["hungry"],
    reactions: [{ on: "died", when: { yours: true }, to: "spot", effects: [{ do: "bait" }] }],
  })),
  jar: relic("Leech Jar", 1, (amount) => ({
    about: `Heal ${amount} when the living die stunned or stuck.`,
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
    about: `What is dragged, lured, baited or swapped takes ${amount}.`,
    reactions: (["pulled", "swapped", "fed"] as const).map((on) => ({
      on,
      when: A_MONSTER,
      effects: [damage(amount)],
    })),
  })),
  spool: relic("Spider's Spool", 4, (turns) => ({
    about: `Cords take no wedge. What you slam is stuck ${turns} turns.`,
    modifiers: [{ of: "peg", add: "none" }],
    reactions: [{ on: "slammed", when: A_MONSTER, effects: [afflict("stuck", turns)] }],
  })),
  bodkin: relic("Bodkin", 2, (add) => ({
    about: `Strike for ${add} more at the stuck, poisoned or burning.`,
    needs: ["snares", "poison", "fire"],
    modifiers: [{ of: "strike", when: { is: ["stuck", "poisoned", "burning"] }, add }],
  })),
  glass: relic("Glass Edge", 2, (add) => ({
    about: `Strike for ${add} more, but not for ${CHIPPED} turns after a wound.`,
    modifiers: [
      { of: "strike", add },
      { of: "strike", when: { playerIs: ["chipped"] }, add: -add },
    ],
    reactions: [{ on: "hurt", when: { who: "player" }, effects: [afflict("chipped", CHIPPED + 1)] }],
  })),
  storm: relic("Storm Flask", 4, (amount) => ({
    about: `Dropped water, or a thrown barrel, shocks for ${amount}.`,
    needs: ["water"],
    reactions: [
      { on: "pelted", when: { who: "monster", cause: ["water"] }, effects: [damage(amount)] },
      { on: "splashed", when: { cause: ["water butt"] }, effects: [damage(amount)] },
    ],
  })),
  mirror: relic("Cracked Mirror", 2, (less) => ({
    about: `What you carry or drag is a shield: bites do ${less} less.`,
    modifiers: [{ of: "bite", when: { playerIs: ["carrying"] }, add: -less }],
  })),
} satisfies Record<string, RelicRow>;
