import { DEFAULT_HERO, HERO_IDS } from "../../src/content/heroes";
import { WEAPON_IDS } from "../../src/content/items";
import { MASTER_IDS } from "../../src/content/masters";
import { MONSTERS } from "../../src/content/monsters";
import { RELIC_IDS } from "../../src/content/relics";
import { RUNGS } from "../../src/content/rungs";
import { zonesOfKind } from "../../src/content/zones";
import { FELT } from "./balance-rungs";
import { EXPLOITS, MIDDLE } from "./balance-trials";
import type { Played, Row } from "./balance-worker";
import {
  average,
  type Figure,
  leadOf,
  meanOf,
  percent,
  points,
  shareOf,
  table,
  type Verdict,
  verdictOn,
  Z,
} from "./margins";

/** Without a verdict, it is only reported. */
type Target = [measure: string, target: string, measured: string, verdict?: Verdict];

const STAGES = ["With no seal", "One", "Two", "Three", "At the master"];
const FLOORS_A_RUN = 8;
const CAREFUL = `rung ${MIDDLE}`;

const isWon = (row: Row): boolean => row.outcome === "won";
const stageOf = (row: Played): number => (row.metBoss ? 4 : row.seals);

class Results {
  private readonly trials: Map<string, Played[]>;

  constructor(readonly rows: readonly Row[]) {
    this.trials = Map.groupBy(
      rows.filter((row) => row.outcome !== "crashed"),
      (row) => row.trial,
    );
  }

  of(trial: string): Played[] {
    return this.trials.get(trial) ?? [];
  }

  wins(trial: string): Figure {
    return shareOf(this.of(trial), isWon);
  }

  /** The wins that one trial has over another, on the seeds that both played. */
  lead(trial: string, over: string = CAREFUL): Figure {
    const others = new Map(this.of(over).map((row) => [row.seed, Number(isWon(row))]));
    return leadOf(this.of(trial).flatMap((row) => (others.has(row.seed) ? +isWon(row) - others.get(row.seed) : [])));
  }

  /** Careful play on the middle rung, by hero, master, dungeon on the route and omen. */
  groups(): [string, Figure][][] {
    const heroes = HERO_IDS.map((hero) => [hero, this.of(hero === DEFAULT_HERO ? CAREFUL : `hero ${hero}`)] as const);
    const all = heroes.flatMap(([, rows]) => rows);
    return [
      heroes,
      MASTER_IDS.map((id) => [MONSTERS[id].name, all.filter(({ master }) => master === id)] as const),
      zonesOfKind("minor").map((id) => [id, all.filter(({ dungeons }) => dungeons.includes(id))] as const),
      [...new Set(all.flatMap(({ omens }) => omens))]
        .sort()
        .map((id) => [id, all.filter(({ omens }) => omens.includes(id))] as const),
    ].map((group) => group.flatMap(([name, rows]) => (rows.length > 0 ? [[name, shareOf(rows, isWon)]] : [])));
  }

  /** What each relic adds to a run, and each weapon to one with the sword. */
  kit(): [string, Figure][] {
    return [
      ...WEAPON_IDS.slice(1).map((id) => [id, this.lead(`weapon ${id}`, `weapon ${WEAPON_IDS[0]}`)]),
      ...RELIC_IDS.map((id) => [id, this.lead(`relic ${id}`)]),
    ].filter(([, { count }]) => count > 1);
  }
}

function within(measure: string, figure: Figure, least: number, most: number): Target {
  const target = least === 0 ? `under ${most}%` : most === 100 ? `${least}% or more` : `${least} to ${most}%`;
  return [measure, target, percent(figure), verdictOn(figure, least, most)];
}

function none(measure: string, names: readonly string[]): Target {
  return [measure, "none", names.join(", ") || "none", names.length === 0 ? "met" : "missed"];
}

/** Names those that are outside their bounds, and is judged by the worst. */
function noneOutside(measure: string, verdicts: readonly (readonly [name: string, verdict: Verdict])[]): Target {
  const outside = verdicts.filter(([, verdict]) => verdict !== "met");
  const worst = (["missed", "near"] as const).find((each) => outside.some(([, verdict]) => verdict === each));
  return [
    measure,
    "none",
    outside.map(([name, verdict]) => `${name} (${verdict})`).join(", ") || "none",
    worst ?? "met",
  ];
}

function ladderTargets(results: Results): Target[] {
  const steps = RUNGS.slice(1).map(
    (_, below) => [`${below + 1}`, verdictOn(results.lead(`rung ${below + 1}`, `rung ${below}`), -100, 0)] as const,
  );
  const outliers = results.groups().flatMap((group) => {
    const mean = group.reduce((total, [, { value }]) => total + value, 0) / group.length;
    return group.map(([name, figure]) => [name, verdictOn(figure, mean - 10, mean + 10)] as const);
  });
  const hasSeal = ({ seals }: Played): boolean => seals > 0;
  const oddKit = results.kit().map(([id, lead]) => [id, verdictOn(lead, 0, 20)] as const);
  return [
    within("`careful` wins on rung 1", results.wins("rung 1"), 80, 95),
    within(`On rung ${MIDDLE}`, results.wins(CAREFUL), 40, 60),
    within("On rung 10", results.wins("rung 10"), 5, 20),
    ...(RUNGS.every((_, rung) => results.of(`rung ${rung}`).length > 0)
      ? [noneOutside("Rungs easier than the one below", steps)]
      : []),
    noneOutside("Heroes, masters, routes and omens over 10 points from their mean", outliers),
    ...(results.kit().length > 0
      ? [noneOutside("Relics and weapons that add over 20 points, or less than nothing", oddKit)]
      : []),
    within("`casual` takes a seal on rung 1", shareOf(results.of("casual 1"), hasSeal), 70, 100),
    within("`casual` wins on rung 0, without undo", results.wins("casual 0"), 20, 100),
    within("`bump` wins on rung 1", results.wins("bump 1"), 0, 2),
  ];
}

function styleTargets(results: Results): Target[] {
  const gap = results.lead(CAREFUL, "style flat");
  const exploit = (style: string, lead = results.lead(`style ${style}`)): Target => [
    `\`${style}\` less \`careful\``,
    "3 points at most",
    `${points(lead)}, of ${lead.count}`,
    verdictOn(lead, -100, 3),
  ];
  const dive = exploit("diver", results.lead("diver 1", "rung 1")).with(0, "The same, on rung 1") as Target;
  return [
    ...EXPLOITS.map((style) => exploit(style)),
    dive,
    ["`careful` less `flat`", "", `${points(gap)}, of ${gap.count}`],
  ];
}

/** Each is the mean of the games' own shares, over all that `careful` won. */
function playTargets(results: Results): Target[] {
  const won = results.rows.filter((row) => row.style === "careful" && isWon(row));
  const share = (part: keyof Played, whole: keyof Played): Figure =>
    meanOf(won.flatMap((row) => (row[whole] > 0 ? row[part] / row[whole] : [])));
  return [
    within("In a win: turns on the surface", share("surfaceTurns", "turns"), 0, 5),
    [
      "Steps with no monster awake in sight and nothing being fetched",
      "about a third",
      percent(share("idleSteps", "steps")),
    ],
    ["Monsters' health taken from above", "", percent(share("lostFromAbove", "lost"))],
    ["The master's", "", percent(share("masterLostFromAbove", "masterLost"))],
    within("Kills from a corridor or beside a doorway", share("doorwayKills", "dungeonKills"), 0, 40),
    ["Turns; jumps", "", ["turns", "jumps"].map((of) => average(won.map((row) => row[of]))).join("; ")],
  ];
}

function soundness(results: Results): Target[] {
  const { rows } = results;
  const name = ({ key }: Row): string => key;
  const broken = rows.filter((row) => row.outcome === "crashed" || (row.outcome === "stuck" && row.style !== "random"));
  const failed = rows.filter((row) => row.outcome !== "crashed" && !row.verified);
  return [
    none(`Stuck or crashed, of ${rows.length} games`, broken.map(name)),
    none(
      `Not the same when played again; ${rows.filter((row) => row.verify).length} of them from a replay file`,
      failed.map(name),
    ),
    ["Seconds for a game of `careful`", "", average(results.of(CAREFUL).map(({ seconds }) => seconds))],
  ];
}

function lossPerFloor({ damageIn, floors }: Played): number {
  return Object.values(damageIn).reduce((sum, each) => sum + each, 0) / floors;
}

/** Over all the games of the default hero in which a rung was in force. A game counts for as many floors as it saw. */
function feltOn(results: Results, name: string): string {
  const rows = RUNGS.flatMap((_, rung) => results.of(`rung ${rung}`)).filter(({ felt }) => name in felt);
  if (rows.length === 0) return "";
  const sum = (of: (row: Played) => number): number => rows.reduce((total, row) => total + of(row), 0);
  const floors = sum((row) => row.floors);
  const rate = sum(({ felt }) => felt[name]) / floors;
  const margin = (Z * Math.sqrt(sum((row) => (row.felt[name] - rate * row.floors) ** 2))) / floors;
  return `${(FLOORS_A_RUN * rate).toFixed(1)} ± ${(FLOORS_A_RUN * margin).toFixed(1)} ${FELT[name][0]}; ${rows.length} games`;
}

function breakdowns(results: Results): string[] {
  const careful = results.of(CAREFUL);
  const deaths = (rows: readonly Played[], stage: number): string =>
    percent(
      shareOf(
        rows.filter((row) => stageOf(row) >= stage),
        (row) => row.outcome === "died" && stageOf(row) === stage,
      ),
    );
  const kit = results.kit().toSorted(([, a], [, b]) => b.value - a.value);
  return [
    table(
      ["Rung", "`careful` wins", "Health lost on a floor", `In ${FLOORS_A_RUN} floors, with the rule in force`],
      RUNGS.map(({ name }, rung) => [
        `${rung}, ${name}`,
        percent(results.wins(`rung ${rung}`)),
        average(results.of(`rung ${rung}`).map(lossPerFloor)),
        feltOn(results, name),
      ]),
    ),
    table(
      [`On rung ${MIDDLE}`, "`careful` wins"],
      results
        .groups()
        .flat()
        .map(([name, figure]) => [name, percent(figure)]),
    ),
    table(
      ["Died there, of those that came", "`careful`", "`flat`"],
      STAGES.map((name, stage) => [name, deaths(careful, stage), deaths(results.of("style flat"), stage)]),
    ),
    ...(kit.length > 0
      ? [
          `Points of wins that each weapon and relic adds: ${kit.map(([id, lead]) => `${id} ${points(lead)}`).join(", ")}.`,
        ]
      : []),
  ];
}

export function report(rows: readonly Row[]): { text: string; met: boolean } {
  const results = new Results(rows);
  const targets = [...ladderTargets(results), ...styleTargets(results), ...playTargets(results), ...soundness(results)];
  const lines = targets.map(([name, target, value, verdict = ""]) => [name, target, value, verdict]);
  const tables = [table(["Measure", "Target", "Measured", "Verdict"], lines), ...breakdowns(results)];
  return { text: tables.join("\n\n"), met: targets.every(([, , , verdict = "met"]) => verdict === "met") };
}
