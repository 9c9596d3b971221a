import type { ZoneId } from "../../content/zones";
import { FIRST_ZONE, zonesOfKind } from "../../content/zones";
import type { PlayerView } from "../../game/view";
import { sealFacts } from "./facts";
import { dangerName, the } from "./names";

/** What an entrance holds, as its sign tells it. */
export function signText(view: PlayerView, zone: ZoneId): string {
  const { name, about, sealTakes } = view.rules.zones[zone];
  const { seals } = view.player.hero;
  if (!sealTakes) return `${name}. ${about} ${view.rules.numbers.sealsNeeded} seals open it; you have ${seals.length}.`;
  if (seals.includes(zone)) return `${name}. You have its seal.`;
  if (seals.length >= view.rules.numbers.sealsNeeded) return `${name}. Its altar has gone dark.`;
  return `${name}. ${about} Danger: ${dangerName(view, zone)}. Its seal robs ${the(view.rules.boss)} of ${sealTakes}.`;
}

/** The first signs of a run also give the other seals, so that the choice of dungeons can be a plan. */
export function signTexts(view: PlayerView, zone: ZoneId): string[] {
  const isFirst = view.zone === FIRST_ZONE && view.player.hero.seals.length === 0;
  const others = zonesOfKind("minor").filter((each) => each !== zone);
  return [signText(view, zone), ...(isFirst ? [`The others: ${sealFacts(view.rules, others)}`] : [])];
}
