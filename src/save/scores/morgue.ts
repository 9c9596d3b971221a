import { version } from "../../../package.json";
import { GEAR, isTool, WEAPONS } from "../../content/items";
import { isMonsterId, MONSTERS } from "../../content/monsters";
import { omenName } from "../../content/omens";
import { RELICS } from "../../content/relics";
import { RUNGS } from "../../content/rungs";
import { isZoneId, ZONES } from "../../content/zones";
import { castOf, castText } from "../../game/rules";
import type { RunSnapshot } from "../../game/snapshot";
import { isPlayer, type Player, type Slot } from "../../systems/components";
import { plainText } from "../files/errors";
import type { Ending } from "../replay/format";
import type { Journal } from "../run/journal";

export interface FinishedRun {
  readonly id: string;
  readonly startedAt: number;
  readonly endedAt: number;
  readonly ending: Ending;
  /** The versions of the rules that played it, in order. */
  readonly rules: readonly number[];
  readonly run: RunSnapshot;
  readonly journal: Journal;
  /** The last screen, row by row. */
  readonly screen: readonly string[];
}

const LAST_MESSAGES = 20;

export function playerOf(run: RunSnapshot): Player {
  const player = run.floors.flatMap((floor) => floor.entities).find(isPlayer);
  if (!player) throw new Error("The run has no player.");
  return player;
}

/** Such as "won" or "killed by bull". */
export function fateOf({ ending, run: { outcome } }: FinishedRun): string {
  if (outcome?.result !== "died") return ending;
  const cause = outcome.killedBy;
  if (cause === "player") return "killed by own hand";
  return `killed by ${isMonsterId(cause) ? MONSTERS[cause].name : cause}`;
}

export function placeLabel(zone: string, depth: number): string {
  if (!isZoneId(zone)) return zone;
  return ZONES[zone].kind === "overworld" ? ZONES[zone].name : `${ZONES[zone].name}, floor ${depth + 1}`;
}

function routeOf(run: RunSnapshot, player: Player): string[] {
  return run.route.map(({ zone }) => {
    const turns = run.floors.reduce((sum, floor) => sum + (floor.zone === zone ? floor.clock : 0), 0);
    return `${ZONES[zone].name}: ${turns} turns${player.hero.seals.includes(zone) ? ", seal taken" : ""}`;
  });
}

function slotText({ kind, count }: Slot): string {
  return `${GEAR[kind].name} (${isTool(kind) ? "charges: " : "x"}${count})`;
}

function section(title: string, lines: readonly string[]): string[] {
  return ["", title, ...(lines.length > 0 ? lines : ["(none)"]).map((line) => `  ${line}`.trimEnd())];
}

export function morgueText(finished: FinishedRun): string {
  const { run, journal, screen } = finished;
  const player = playerOf(run);
  const { hero, health, floor } = player;
  const fate = fateOf(finished);
  const cast = castOf(run.options);
  const when = (time: number): string => `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  const messages = journal.messages.slice(-LAST_MESSAGES);
  const lines = [
    `Hollowdeep ${version} (rules ${finished.rules.join(", then ")})${run.options.wizard ? ", wizard run: not scored" : ""}`,
    "",
    `${fate.charAt(0).toUpperCase()}${fate.slice(1)} on turn ${run.turn}.`,
    `Hero:   ${castText(cast)} (${RUNGS[cast.difficulty]?.name}), against the ${MONSTERS[cast.master].name}`,
    `Omens:  ${run.plan?.omens.map(omenName).join(", ") || "none"}`,
    `Place:  ${placeLabel(floor.zoneId, floor.floorIndex)}`,
    `Seed:   ${run.options.seed}`,
    `Played: ${when(finished.startedAt)} to ${when(finished.endedAt)}`,
    `HP ${health.current}/${health.max}, kills ${run.kills}, seals ${hero.seals.length}`,
    `Replay: replays/${finished.id}.replay`,
    ...section("Last screen", screen),
    ...section("Route", routeOf(run, player)),
    ...section("Kit", [
      `${WEAPONS[hero.weapon].name} (wielded)`,
      ...hero.pack.map(slotText),
      ...hero.relics.map((relic) => `${RELICS[relic].name} (relic)`),
    ]),
    ...section(
      "Last messages",
      messages.map(({ turn, text, count }) => `${String(turn).padStart(5)}  ${text}${count > 1 ? ` x${count}` : ""}`),
    ),
  ];
  return `${lines.map(plainText).join("\n")}\n`;
}
