// Catching a master in the trap that its phase asks for.

import { OPENING, type Trap } from "../content/phases";
import { isDormant, phaseOf, phaseRowOf } from "./boss";
import { type Cause, cure, isMonster, type Thing } from "./components";
import { interrupt, stagger } from "./conditions";
import { hurt } from "./damage";
import { who } from "./events";
import { isBeyondReach } from "./posts";
import type { Stage } from "./stage";

const CAUSES: Readonly<Record<Trap, Cause>> = {
  trapdoor: "fall",
  floor: "fall",
  boulder: "boulder",
  counterweight: "counterweight",
  ram: "slam",
  slam: "slam",
  water: "water",
  oil: "bomb",
};

/** Says whether it was caught. `size` is the most that a small trap can do. */
export function spring(stage: Stage, master: Thing, trap: Trap, size: number = Number.POSITIVE_INFINITY): boolean {
  if (!isMonster(master) || !stage.has(master) || master.conditions.exposed) return false;
  const amount = phaseRowOf(master, stage.rules)?.traps[trap];
  if (!amount || isDormant(master, stage.rules) || (!stage.landingRoom && isBeyondReach(stage, master))) return false;
  const phase = phaseOf(master);
  const event = { type: "trapped", who: who(master), trap } as const;
  stage.report(event);
  stage.onAccount(false, () => hurt(stage, master, Math.min(amount, size), CAUSES[trap], "trap"));
  if (stage.over || phaseOf(master) !== phase) return true;
  interrupt(stage, master);
  cure(master, "braced");
  // In a fight, the rest of this turn counts as one.
  const now = Number(!stage.landingRoom);
  master.conditions = { ...master.conditions, exposed: OPENING + now };
  stagger(stage, master, OPENING - 1 + now);
  stage.queue.add({ of: "event", event, subject: master });
  return true;
}
