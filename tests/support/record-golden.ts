// `bun run golden` closes the live rules at a release. It records two short runs in each zone, and whole runs until every
// relic has been taken and one is won.

import { version } from "../../package.json";
import { createBot, dungeonsFor } from "../../src/auto/bots/play";
import { RELIC_IDS } from "../../src/content/relics";
import { WORLD_ZONES } from "../../src/content/zones";
import { RULES_VERSION } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { Stream } from "../../src/random/stream";
import { type GoldenRun, markOf, readGoldens, writeGolden } from "./golden";

const SHORT_RUN = 600;
const WHOLE_RUN = 8000;
const MOST_WHOLE_RUNS = 200;

/** A bot plays, but takes a wanted relic where it can. A bot that fails only ends its run early. */
function record(options, style, mostCommands: number, wanted = new Set<string>()) {
  const game = new Game(options);
  const bot = createBot(style, dungeonsFor(options.seed), new Stream(options.seed, "golden", style));
  const run: GoldenRun = { options, commands: [], marks: [markOf(game.hash())], hash: "" };
  let last = { ok: true, events: [] };
  for (let given = 0; given < mostCommands && !game.run.outcome; given++) {
    const view = game.view();
    let command: { type: string; relic?: string };
    try {
      command = bot.next(view, last);
    } catch (error) {
      console.warn(`${options.seed}: the ${style} bot failed at turn ${game.run.turn} (${error}).`);
      break;
    }
    if (command.type === "claim")
      command = { ...command, relic: view.offer.find((id) => wanted.has(id)) ?? command.relic };
    last = game.step(command);
    if (!last.ok) continue;
    run.commands.push(command);
    run.marks.push(markOf(game.hash()));
  }
  run.hash = game.hash();
  return { run, relics: game.view().player.hero.relics, won: game.run.outcome?.result === "won" };
}

function wholeRuns(): GoldenRun[] {
  const runs: GoldenRun[] = [];
  const wanted = new Set<string>([...RELIC_IDS, "a victory"]);
  for (let index = 1; wanted.size > 0; index++) {
    if (index > MOST_WHOLE_RUNS) throw new Error(`No run brought ${[...wanted].join(", ")}.`);
    const { run, relics, won } = record({ seed: `golden-${index}` }, "careful", WHOLE_RUN, wanted);
    const news = [...relics, ...(won ? ["a victory"] : [])].filter((each) => wanted.delete(each));
    if (news.length > 0) runs.push(run);
  }
  return runs;
}

const released = readGoldens().find(({ rules }) => rules === RULES_VERSION)?.release;
if (released) {
  console.error(`Rules ${RULES_VERSION} were released in ${released}, so their golden runs stay. Raise RULES_VERSION.`);
  process.exit(1);
}
const runs = WORLD_ZONES.flatMap((zone) =>
  ["careful", "random"].map((style) => {
    const options = { seed: `golden-${zone}-${style}`, wizard: true, start: { zone, depth: 0 } };
    return record(options, style, SHORT_RUN).run;
  }),
);
runs.push(...wholeRuns());
writeGolden({ rules: RULES_VERSION, release: version, runs });
const turns = runs.reduce((sum, run) => sum + run.commands.length, 0);
console.log(`Recorded ${runs.length} runs of rules ${RULES_VERSION}, ${turns} turns in all.`);
