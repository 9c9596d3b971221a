// A finished daily in a few lines. It names no dungeon, monster, item or cause of death, so that it spoils nothing.

import { isZoneId, ZONES } from "../../content/zones";
import { counted } from "../../data/english";
import { castText } from "../../game/rules";
import type { Retelling } from "../../save/code/retelling";
import { tollOfLanding } from "../../ui/motion/landing";
import { dayOf } from "../new-run";

/** None means anything to Markdown. */
const SIGNS = {
  unicode: { floor: "▼", trap: "●", seal: "◆", died: "†", won: "★" },
  ascii: { floor: "v", trap: "O", seal: "+", died: "x", won: "!" },
} as const;

/** A sign for each floor underground, in the order first reached, and a space between dungeons. */
function descentOf(retelling: Retelling, signs: (typeof SIGNS)[keyof typeof SIGNS]): string[] {
  const zoneOf = (place: string): string => place.replace(/:.*/, "");
  const dungeons = Map.groupBy(retelling.standingTurns(), ({ place }) => zoneOf(place));
  return [...dungeons].flatMap(([zone, turns]) => {
    if (!isZoneId(zone) || ZONES[zone].kind === "overworld") return [];
    const floors = [...Map.groupBy(turns, ({ place }) => place).values()];
    const row = floors.map((own) =>
      own.some(({ events }) => tollOfLanding(events).kills > 0) ? signs.trap : signs.floor,
    );
    const hasSeal = turns.some(({ events }) => events.some(({ type }) => type === "claimed"));
    return row.join("") + (hasSeal ? signs.seal : "");
  });
}

function bestTrapOf(retelling: Retelling): string {
  const [best] = retelling
    .standingTurns()
    .map(({ events }) => tollOfLanding(events))
    .filter(({ damage, kills }) => damage + kills > 0)
    .sort((a, b) => b.kills - a.kills || b.damage - a.damage);
  return best ? `Best trap: ${best.down} dropped, ${best.damage} damage, ${best.kills} dead.` : "No trap sprung.";
}

/** The lines before its code. Nothing unless it is a daily that was played to its end. */
export function dailyCard(retelling: Retelling, attempt: number, isAscii: boolean): string[] | undefined {
  const day = dayOf(retelling.seed);
  const view = day && !("puzzle" in retelling.story.start) ? retelling.gameAt(retelling.lastTurn).view() : undefined;
  if (!view?.outcome || view.wizard) return undefined;
  const signs = SIGNS[isAscii ? "ascii" : "unicode"];
  const { result } = view.outcome;
  return [
    `Hollowdeep daily ${day}, attempt ${attempt} (${castText(view)})`,
    [
      ...descentOf(retelling, signs),
      signs[result],
      `${result === "won" ? "Won in" : "Died after"} ${counted(view.turn, "turn")}.`,
    ].join(" "),
    bestTrapOf(retelling),
  ];
}
