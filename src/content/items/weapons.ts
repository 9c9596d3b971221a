import type { WeaponRow } from "./row";

export const LUNGE_BONUS = 3;

/** The keys are permanent ids: saves store them. */
export const WEAPON_ROWS = {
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
  maul: { name: "maul", shape: "knock", brief: "shoves", damage: 3, about: "Strikes, then shoves what can be shoved." },
  rapier: {
    name: "rapier",
    shape: "lunge",
    brief: "lunge",
    damage: 2,
    about: `Feeble at close quarters. Stepping straight at a monster two tiles off strikes it, for ${LUNGE_BONUS} more.`,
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
    about: "Strikes, then trades places with what can be shoved: stand on a trapdoor, or under a cord.",
  },
} as const satisfies Record<string, WeaponRow>;
