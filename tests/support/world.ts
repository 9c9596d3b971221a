import type { Ruleset } from "../../src/content/ruleset";
import type { ZoneId } from "../../src/content/zones";
import { rulesFor } from "../../src/game/rules";
import { generateWorld } from "../../src/world/generate";
import { planRun, zonesIn } from "../../src/world/plan";

export function zoneOf(seed: string, id: ZoneId, rules: Ruleset = rulesFor({ seed })) {
  return generateWorld(seed, rules).zones.find((zone) => zone.id === id);
}

/** The first seed of a family that deals each of these dungeons into the layer at its index. */
export function seedDealing(family: string, ...route: (ZoneId | undefined)[]): string {
  for (let index = 0; ; index++) {
    const plan = planRun(`${family}-${index}`);
    if (route.every((id, layer) => !id || zonesIn(plan, layer).includes(id))) return `${family}-${index}`;
  }
}
