import { DEFAULT_HERO, HERO_IDS } from "../../src/content/heroes";
import { WEAPON_IDS } from "../../src/content/items";
import { MASTER_IDS } from "../../src/content/masters";
import { MONSTERS } from "../../src/content/monsters";
import { RELIC_IDS } from "../../src/content/relics";
import { RUNGS } from "../../src/content/rungs";
import { zonesOfKind } from "../../src/content/zones";
import { CARGO } from "./balance-study";
import { MIDDLE } from "./balance-trials";
import type { Played, Row } from "./balance-worker";
import { type Figure, meanOf, percent, points, shareOf, touches } from "./margins";

type Target = [measure: string, target: string, measured: string, met: boolean];

const STAGES = ["First dungeon, or before", "Second", "Third", "Foundry", "Its master"];
const CAREFUL = `rung ${MIDDLE}`;

const isWon = (row: Row): boolean => row.outcome === "won";
const sum = (rows: readonly Played[], of: (row: Played) => number | undefined): number =>
  rows.reduce((total, row) => total + (of(row) ?? 0), 0);
const stageOf = (row: Played): number => (row.metBoss ? 4 : row.seals);

function table(head: readonly string[], lines: readonly (readonly (string | number)[])[]): string {
  return [head, head.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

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
    return meanOf(this.of(trial).flatMap((row) => (others.has(row.seed) ? +isWon(row) - others.get(row.seed) : [])));
  }

  /** Careful play on the middle rung, by hero, by master and by seal. */
  groups(): [string, Figure][][] {
    const heroes = HERO_IDS.map((hero) => [hero, this.of(hero === DEFAULT_HERO ? CAREFUL : `hero ${hero}`)] as const);
    const all = heroes.flatMap(([, rows]) => rows);
    return [
      heroes,
      MASTER_IDS.map((id) => [MONSTERS[id].name, all.filter(({ master }) => master === id)] as const),
      zonesOfKind("minor").map((id) => [id, all.filter(({ dungeons }) => dungeons.includes(id))] as const),
    ].map((group) => group.map(([name, rows]) => [name, shareOf(rows, isWon)]));
  }

  /** What each relic adds to a run, and each weapon to one with the sword. */
  kit(): [string, Figure][] {
    return [
      ...WEAPON_IDS.slice(1).map((id) => [id, this.lead(`weapon ${id}`, `weapon ${WEAPON_IDS[0]}`)]),
      ...RELIC_IDS.map((id) => [id, this.lead(`relic ${id}`)]),
    ];
  }
}

function within(measure: string, figure: Figure, least: number, most: number): Target {
  const target = least === 0 ? `under ${most}%` : most === 100 ? `${least}% or more` : `${least} to ${most}%`;
  return [measure, target, percent(figure), touches(figure, least, most)];
}

function none(measure: string, names: readonly string[]): Target {
  return [measure, "none", names.join(", ") || "none", names.length === 0];
}

function ladderTargets(results: Results): Target[] {
  const easier = RUNGS.flatMap((_, rung) =>
    rung > 0 && results.lead(`rung ${rung}`, `rung ${rung - 1}`).low > 0 ? `${rung}` : [],
  );
  const outliers = results.groups().flatMap((group) => {
    const mean = group.reduce((total, [, { value }]) => total + value, 0) / group.length;
    return group.flatMap(([name, figure]) => (touches(figure, mean - 10, mean + 10) ? [] : name));
  });
  const hasSeal = ({ seals }: Played): boolean => seals > 0;
  const oddKit = results.kit().flatMap(([id, lead]) => (touches(lead, 0, 20) ? [] : id));
  return [
    within("`careful` wins on rung 1", results.wins("rung 1"), 80, 95),
    within(`On rung ${MIDDLE}`, results.wins(CAREFUL), 40, 60),
    within("On rung 10", results.wins("rung 10"), 5, 20),
    none("Rungs easier than the one below", easier),
    none("Heroes, masters and seals over 10 points from their mean", outliers),
    none("Relics and weapons that add over 20 points, or less than nothing", oddKit),
    within("`casual` takes a seal on rung 1", shareOf(results.of("casual 1"), hasSeal), 70, 100),
    within("`casual` wins on rung 0, without undo", results.wins("casual 0"), 20, 100),
    within("`bump` wins on rung 1", results.wins("bump 1"), 0, 2),
  ];
}

function floorTargets(results: Results): Target[] {
  const won = results.of(CAREFUL).filter(isWon);
  const [jumps, kills] = [sum(won, (row) => row.jumps) / won.length, sum(won, (row) => row.kills) / won.length];
  const fromAbove = (100 * sum(won, (row) => row.lostFromAbove)) / sum(won, (row) => row.lostBelow);
  const doorway = (100 * sum(won, (row) => row.doorwayKills)) / sum(won, (row) => row.dungeonKills);
  const gap = results.lead(CAREFUL, "style flat");
  const exploit = (style: string, lead = results.lead(`style ${style}`)): Target => [
    `\`${style}\` less \`careful\``,
    "3 points at most",
    `${points(lead)}, of ${lead.count}`,
    touches(lead, -100, 3),
  ];
  return [
    ["`careful` less `flat`", "20 points or more", `${points(gap)}, of ${gap.count}`, touches(gap, 20, 100)],
    within("`flat` wins", results.wins("style flat"), 10, 100),
    ...["looper", "dancer", "runner"].map((style) => exploit(style)),
    [
      "In a win: health lost below a top floor to what came from above",
      "25% or more",
      `${fromAbove.toFixed(0)}%`,
      fromAbove >= 25,
    ],
    ["In a win: jumps", "2 or more", jumps.toFixed(1), jumps >= 2],
    ["In a win: kills", "100 at most", kills.toFixed(0), kills <= 100],
    [
      "In a win: dungeon kills from a corridor or beside a doorway",
      "40% at most",
      `${doorway.toFixed(0)}%`,
      doorway <= 40,
    ],
  ];
}

function soundness(results: Results): Target[] {
  const { rows } = results;
  const name = ({ trial, seed }: Row): string => `${trial} on ${seed}`;
  const broken = rows.filter((row) => row.outcome === "crashed" || (row.outcome === "stuck" && row.style !== "random"));
  const failed = rows.filter((row) => row.outcome !== "crashed" && !row.verified);
  const seconds = sum(results.of(CAREFUL), (row) => row.seconds) / results.of(CAREFUL).length;
  return [
    none(`Stuck or crashed, of ${rows.length} games`, broken.map(name)),
    none(
      `Not the same when played again; ${rows.filter((row) => row.verify).length} of them from a replay file`,
      failed.map(name),
    ),
    ["Time for a game of `careful`", "2 s at most", `${seconds.toFixed(1)} s`, seconds <= 2],
  ];
}

function drops(careful: readonly Played[]): string {
  const each = (of: (row: Played) => number | undefined): string => (sum(careful, of) / careful.length).toFixed(2);
  const left = (unused: number, offered: number): string => `${((100 * unused) / offered).toFixed(0)}%`;
  const cargo = Object.keys(CARGO).map((kind) => {
    const [offered, unused] = [sum(careful, (row) => row.offered[kind]), sum(careful, (row) => row.left[kind])];
    return [kind, ((offered - unused) / careful.length).toFixed(2), left(unused, offered)];
  });
  const stairs = sum(careful, (row) => row.stairs);
  return table(
    ["Drop", "Used, a game", "Left, when it stood by a hole"],
    [
      ...cargo,
      ["a monster", each((row) => row.sent.monster), ""],
      ["a bomb", each((row) => row.sent["lit bomb"]), ""],
      [
        "a jump",
        each((row) => row.jumps),
        `${left(stairs, stairs + sum(careful, (row) => row.jumps))} took the stairs`,
      ],
      ["a climb out of a fight", each((row) => row.climbs), `${each((row) => row.paidClimbs)} a game changed it`],
    ],
  );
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
      ["Rung", "`careful` wins"],
      RUNGS.map(({ name }, rung) => [`${rung}, ${name}`, percent(results.wins(`rung ${rung}`))]),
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
    drops(careful),
    `Points of wins that each weapon and relic adds: ${kit.map(([id, lead]) => `${id} ${points(lead)}`).join(", ")}.`,
  ];
}

export function report(rows: readonly Row[]): { text: string; met: boolean } {
  const results = new Results(rows);
  const targets = [...ladderTargets(results), ...floorTargets(results), ...soundness(results)];
  const lines = targets.map(([name, target, value, met]) => [name, target, value, met ? "yes" : "NO"]);
  const tables = [table(["Measure", "Target", "Measured", "Met"], lines), ...breakdowns(results)];
  return { text: tables.join("\n\n"), met: targets.every(([, , , met]) => met) };
}
