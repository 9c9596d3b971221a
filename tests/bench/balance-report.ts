import { STYLES, type Style } from "../../src/auto/bots";
import { WEAPON_IDS } from "../../src/content/items";
import { isMonsterId } from "../../src/content/monsters";
import { RELIC_IDS } from "../../src/content/relics";
import { zonesOfKind } from "../../src/content/zones";
import { SEAL_CHOICES } from "../support/seals";
import type { Played, Row } from "./balance-worker";

const STAGES = ["First dungeon, or before", "Second", "Third", "Foundry", "Bellfounder"];

const isWon = (row: Row): boolean => row.outcome === "won";
const percent = <T>(rows: readonly T[], holds: (row: T) => boolean): number =>
  (100 * rows.filter(holds).length) / rows.length;
const shown = (value: number, unit = ""): string => (Number.isNaN(value) ? "-" : `${value.toFixed(1)}${unit}`);
const mean = (rows: readonly Played[], of: (row: Played) => number): number =>
  rows.reduce((sum, row) => sum + of(row), 0) / rows.length;
const wins = (rows: readonly Row[]): string => `${shown(percent(rows, isWon), "%")} of ${rows.length}`;
const stageOf = (row: Played): number => (row.tally.bossTurns > 0 ? 4 : row.seals.length);

function table(head: readonly string[], lines: readonly (readonly (string | number)[])[]): string {
  return [head, head.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function targets(rows: readonly Row[], played: readonly Played[]): [string, string, string, boolean][] {
  const of = (style: Style): Played[] => played.filter((row) => row.style === style);
  const rate = (style: Style): number => percent(of(style), isWon);
  const careful = of("careful");
  const deaths = careful.filter((row) => row.outcome === "died");
  const killers = Map.groupBy(deaths, (row) => row.killedBy ?? "");
  const [killer, kills = []] =
    [...killers]
      .filter(([kind]) => isMonsterId(kind) && kind !== "boss")
      .sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  const worst = (100 * kills.length) / deaths.length;
  const early = percent(careful, (row) => row.outcome === "died" && row.seals.length === 0);
  const broken = rows.filter((row) => row.outcome === "crashed" || (row.outcome === "stuck" && row.style !== "random"));
  const recorded = rows.filter((row) => row.verify);
  const failed = recorded.filter((row) => row.outcome === "crashed" || !row.verified).length;
  const holes = percent(careful.filter(isWon), ({ tally }) => tally.sentDown + tally.hurtFromAbove > 0);
  const seconds = mean(careful, (row) => row.seconds);
  const exploit = (style: Style): [string, string, string, boolean] => [
    `\`${style}\` wins`,
    "at most 3 points above `careful`",
    shown(rate(style), "%"),
    rate(style) <= rate("careful") + 3,
  ];
  const examples = broken.slice(0, 5).map((row) => `, ${row.style} ${row.seed}`);
  return [
    ["`careful` wins", "25 to 60%", shown(rate("careful"), "%"), rate("careful") >= 25 && rate("careful") <= 60],
    ["`bump` wins", "under 2%", shown(rate("bump"), "%"), rate("bump") < 2],
    exploit("dancer"),
    exploit("runner"),
    [
      "Deaths of `careful` to one monster, the boss aside",
      "at most 20%",
      `${shown(worst, "%")} (${killer})`,
      worst <= 20,
    ],
    ["Games of `careful` lost in its first dungeon or before", "at most 15%", shown(early, "%"), early <= 15],
    [
      "Games crashed, or stuck (`random` aside)",
      "0",
      `${broken.length} of ${rows.length}${examples.join("")}`,
      !broken[0],
    ],
    ["Replays that fail `--verify`", "0", `${failed} of ${recorded.length}`, failed === 0 && recorded.length > 0],
    ["Wins of `careful` with a monster sent down a hole or hurt from above", "most", shown(holes, "%"), holes > 50],
    ["Time for a `careful` game", "2 s at most", `${seconds.toFixed(2)} s`, seconds <= 2],
  ];
}

function byStyle(played: readonly Played[]): string {
  const head = [
    "Style",
    "Wins",
    "Took a seal",
    "Turns",
    "Fled by stairs",
    "Games with a flight",
    "Monsters slipped past",
  ];
  const line = (style: Style, rows = played.filter((row) => row.style === style)): string[] => [
    `\`${style}\``,
    wins(rows),
    shown(
      percent(rows, (row) => row.seals.length > 0),
      "%",
    ),
    shown(mean(rows, (row) => row.turns)),
    shown(mean(rows, (row) => row.tally.fled)),
    shown(
      percent(rows, (row) => row.tally.fled > 0),
      "%",
    ),
    shown(mean(rows, (row) => row.tally.slipped)),
  ];
  return table(
    head,
    STYLES.map((style) => line(style)),
  );
}

function breakdowns(careful: readonly Played[]): string[] {
  const reaching = (stage: number): Played[] => careful.filter((row) => stageOf(row) >= stage);
  const damage = (rows: readonly Played[], stage: number): string =>
    shown(mean(rows, (row) => row.tally.damage[stage] ?? 0));
  const stages = STAGES.map((name, stage) => [
    name,
    reaching(stage).length,
    shown(
      percent(reaching(stage), (row) => row.outcome === "died" && stageOf(row) === stage),
      "%",
    ),
    damage(reaching(stage), stage),
  ]);
  const dungeons = zonesOfKind("minor").map((zone) => [
    zone,
    wins(careful.filter((row) => row.dungeons.includes(zone))),
    ...[0, 1, 2].map((stage) =>
      damage(
        reaching(stage).filter((row) => row.dungeons[stage] === zone),
        stage,
      ),
    ),
  ]);
  const choices = SEAL_CHOICES.map((choice) => {
    const rows = careful.filter((row) => choice.every((zone) => row.dungeons.includes(zone)));
    return [choice.join(", "), wins(rows), rows.find(isWon)?.seed ?? "none"];
  });
  const weapons = WEAPON_IDS.map((id) => [id, wins(careful.filter((row) => row.tally.firstWeapon === id))]);
  const relics = RELIC_IDS.map((id) => [id, wins(careful.filter((row) => row.relics.slice(0, 2).includes(id)))]);
  return [
    table(["Stage of `careful`'s run", "Reached", "Died there", "Damage taken"], stages),
    table(["Dungeon", "Wins of runs with it", "Damage as the first", "As the second", "As the third"], dungeons),
    table(["Seals", "Wins", "A won seed"], choices),
    table(["Weapon held at the first seal", "Wins"], weapons),
    table(["Relic taken with the first or second seal", "Wins"], relics),
  ];
}

export function report(rows: readonly Row[]): { text: string; met: boolean } {
  const played = rows.filter((row) => row.outcome !== "crashed");
  const measures = targets(rows, played);
  const lines = measures.map(([name, target, value, met]) => [name, target, value, met ? "yes" : "NO"]);
  const careful = played.filter((row) => row.style === "careful");
  const tables = [table(["Measure", "Target", "Measured", "Met"], lines), byStyle(played), ...breakdowns(careful)];
  return { text: tables.join("\n\n"), met: measures.every((measure) => measure[3]) };
}
