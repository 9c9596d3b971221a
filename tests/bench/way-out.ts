/**
 * How often a death's way out is found, and how often it holds, over the casual bot's deaths with every hero.
 * bun tests/bench/way-out.ts [--deaths 300] [--seed way-out]
 */
import { parseArgs } from "node:util";
import { LookBack, MOST_TURNS_BACK } from "../../src/app/look-back";
import { playGame } from "../../src/auto/bots/play";
import { HERO_IDS } from "../../src/content/heroes";
import { Game } from "../../src/game/game";

/** Five times what the search asks for, to show up a death that is only put off. */
const STANDING = 200;

const { values } = parseArgs({
  options: { deaths: { type: "string", default: "300" }, seed: { type: "string", default: "way-out" } },
});

function lookInto({ options, commands }: ReturnType<typeof playGame>) {
  const game = new Game(options);
  const past = commands.flatMap((command, turn) => {
    const kept = commands.length - turn <= MOST_TURNS_BACK ? [game.snapshot()] : [];
    game.step(command);
    return kept;
  });
  const search = new LookBack(past.toReversed(), game.view());
  const [work, start] = [search.verdict(), performance.now()];
  let next = work.next();
  while (!next.done) next = work.next();
  const [verdict, ms] = [next.value, performance.now() - start];
  if (!verdict.found) return { ...search, verdict, ms, holds: false };

  // From the seed again, so that nothing is taken from the search but its commands.
  const again = new Game(options);
  const line = [...commands.slice(0, -verdict.turnsBack), ...verdict.steps.map(({ command }) => command)];
  const isPlayed = line.every((command) => again.step(command).ok);
  for (let turn = 0; turn < STANDING; turn++) again.step({ type: "wait" });
  return { ...search, verdict, ms, holds: isPlayed && again.run.outcome?.result !== "died" };
}

const deaths: ReturnType<typeof lookInto>[] = [];
for (let index = 0; deaths.length < Number(values.deaths); index++) {
  const hero = HERO_IDS[index % HERO_IDS.length];
  const played = playGame({ seed: `${values.seed}-${index + 1}`, style: "casual", hero });
  if (played.result.outcome !== "died") continue;
  const death = lookInto(played);
  deaths.push(death);
  if (!death.holds) console.error(played.result.seed, hero, death.verdict.found ? "does not hold" : death.verdict.stop);
}

const found = deaths.flatMap(({ verdict, ...rest }) => (verdict.found ? [{ ...verdict, ...rest }] : []));
const share = (some: readonly unknown[], all: readonly unknown[] = found) =>
  `${some.length} of ${all.length} (${((100 * some.length) / all.length).toFixed(1)}%)`;
const spread = (numbers: number[]) => {
  const sorted = numbers.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]}, most ${sorted.at(-1)}`;
};
console.log(`Found: ${share(found, deaths)}`);
console.log(`Alive after the line and ${STANDING} turns of standing: ${share(found.filter(({ holds }) => holds))}`);
console.log(`No line struck out on the real game: ${share(found.filter(({ spoiled }) => spoiled === 0))}`);
for (const [end, some] of Map.groupBy(found, ({ end }) => end)) console.log(`Ends as ${end}: ${share(some)}`);
console.log(`Names an unused item: ${share(found.filter(({ unused }) => unused.length > 0))}`);
console.log(`Turns back: ${spread(found.map(({ turnsBack }) => turnsBack))}`);
console.log(`Turns in the line: ${spread(found.map(({ steps }) => steps.length))}`);
console.log(`Turns imagined: ${spread(deaths.map(({ effort }) => effort))}`);
console.log(`Milliseconds: ${spread(deaths.map(({ ms }) => ms))}`);
