import { TileType } from "../../map/tile";
import { afflict, damage, lay } from "../effects";
import type { When } from "../powers";
import { A_MONSTER, type RelicRow, relic, THE_DEAD } from "./row";

const BY_A_JUMP: When = { cause: ["jump"] };

/** The relics that are about holes and what goes down them. */
export const FLOOR_RELICS = {
  feather: relic("Grey Feather", 0, () => ({
    about: "Falls, pits and spikes spare you; your jumps stun.",
    modifiers: [{ of: "damage", when: { who: "player", cause: ["fall", "edge", "pit", "spikes"] }, add: "none" }],
    reactions: [{ on: "alighted", when: BY_A_JUMP, to: "ring", effects: [{ do: "stagger" }] }],
  })),
  coin: relic("Well Coin", 2, (amount) => ({
    about: `You heal ${amount} when a monster goes down a hole.`,
    reactions: [{ on: "fell", when: A_MONSTER, to: "player", effects: [{ do: "heal", amount }] }],
  })),
  anvil: relic("Anvil Charm", 3, (amount) => ({
    about: `A monster that lands does ${amount} to all beside it.`,
    reactions: [{ on: "landed", to: "ring", effects: [damage(amount)] }],
  })),
  tallow: relic("Tallow Stub", 0, () => ({
    about: "Oil runs down after each monster that falls.",
    needs: ["fire"],
    reactions: [{ on: "fell", when: A_MONSTER, to: "spot", effects: [lay(TileType.Oil)] }],
  })),
  flint: relic("Flint Heel", 3, (turns) => ({
    about: `Jumps light oil, and burn those beside you for ${turns} turns.`,
    reactions: [
      { on: "alighted", when: BY_A_JUMP, to: "ring", effects: [{ do: "ignite" }, afflict("burning", turns)] },
    ],
  })),
  saltpetre: relic("Saltpetre", 5, (amount) => ({
    about: `What lands or dies burning does ${amount} to all beside it.`,
    needs: ["fire"],
    reactions: (["landed", "died"] as const).map((on) => ({
      on,
      when: { is: ["burning"] },
      to: "ring",
      effects: [damage(amount)],
    })),
  })),
  spring: relic("Clock Spring", 1, (amount) => ({
    about: `Each monster that falls gives ${amount} wedge and ${amount} charge.`,
    reactions: [
      {
        on: "fell",
        when: A_MONSTER,
        to: "player",
        effects: [
          { do: "recharge", amount },
          { do: "rewedge", amount },
        ],
      },
    ],
  })),
  plumb: relic("Plumb Bob", 5, (turns) => ({
    about: `Whatever is hit from above is stuck for ${turns} turns.`,
    reactions: [
      { on: "pelted", effects: [afflict("stuck", turns)] },
      { on: "hurt", when: { attack: ["stamp"] }, effects: [afflict("stuck", turns)] },
    ],
  })),
  boots: relic("Lead Boots", 6, (add) => ({
    about: `What you jump on takes ${add} more. A miss costs you 2 more.`,
    modifiers: [
      { of: "damage", when: { attack: ["stamp"] }, add },
      { of: "damage", when: { who: "player", cause: ["fall"] }, add: 2 },
    ],
  })),
  keystone: relic("Keystone", 0, () => ({
    about: "What dies of a fall, weight or slam leaves a boulder.",
    reactions: [
      {
        on: "died",
        when: { cause: ["fall", "boulder", "counterweight", "slam"] },
        to: "spot",
        effects: [lay(TileType.Boulder)],
      },
    ],
  })),
  divingBell: relic("Diving Bell", 5, (turns) => {
    const effects = [afflict("warded", turns), afflict("furious", turns)];
    return {
      about: `Pull a cord or land on a foe: ward and fury, ${turns} turns.`,
      reactions: [
        { on: "hurt", when: { attack: ["stamp"] }, to: "player", effects },
        { on: "tugged", effects },
      ],
    };
  }),
  chisel: relic("Cold Chisel", 0, () => ({
    about: "The floor gives way under a monster that you slam.",
    reactions: [{ on: "slammed", when: A_MONSTER, to: "spot", effects: [{ do: "dig" }] }],
  })),
  millstone: relic("Millstone", 2, (amount) => ({
    about: `A fall stuns those beside the hole, and does ${amount}.`,
    reactions: [{ on: "fell", when: A_MONSTER, to: "ring", effects: [damage(amount), { do: "stagger" }] }],
  })),
  tally: relic("Sexton's Tally", 1, (amount) => ({
    about: `+${amount} max HP if a weight or bomb kills the living.`,
    reactions: [
      {
        on: "died",
        when: { cause: ["boulder", "counterweight", "bomb"], notKind: THE_DEAD },
        to: "player",
        effects: [{ do: "toughen", amount }],
      },
    ],
  })),
  bladder: relic("Marsh Bladder", 5, (turns) => ({
    about: `A monster that lands poisons the 3x3 for ${turns} turns.`,
    reactions: [{ on: "landed", to: "burst", effects: [afflict("poisoned", turns)] }],
  })),
} satisfies Record<string, RelicRow>;
