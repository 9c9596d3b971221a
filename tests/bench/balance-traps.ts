/**
 * Whether traps are the player's own: prints the table of docs/balance.md from games that `careful` plays, with each hero.
 * bun tests/bench/balance-traps.ts [--games 20] [--seed tune] [--difficulty 5] [--seconds S] [--rows FILE]
 */
import { parseArgs } from "node:util";
import { costOf } from "../../src/auto/bots/burden";
import { Careful } from "../../src/auto/bots/careful";
import { worthOfCord } from "../../src/auto/bots/cords";
import { groundOf, holesIn, materialsIn } from "../../src/auto/bots/drops";
import { Floors } from "../../src/auto/bots/floors";
import { bestTrap, type Job, sceneAfter } from "../../src/auto/bots/loading";
import { dungeonsFor, MOST_COMMANDS, startOf } from "../../src/auto/bots/play";
import { HERO_IDS } from "../../src/content/heroes";
import { isLoadId, LOAD_IDS, loadOn } from "../../src/content/loads";
import { isKeeperOrBoss } from "../../src/content/monster-row";
import { floorKey } from "../../src/ecs/components";
import { forecastDrop, lookBelow, shadowsBelow } from "../../src/game/across";
import { predict } from "../../src/game/predict";
import type { PlayerView, Scene } from "../../src/game/view";
import { cellOf } from "../../src/map/cells";
import { cheapest, distance, type Point, toward } from "../../src/map/geometry";
import { Stream } from "../../src/random/stream";
import { Ledger } from "./balance-ledger";
import { average, percent, shareOf, table } from "./margins";

const USES = ["the fight at hand", "a prize", "a keeper or master", "other monsters below"] as const;
/** In health. Two traps that are this close are as good as each other. */
const AS_GOOD = 0.25;

interface Row {
  readonly key: string;
  /** Each load that was used up. */
  readonly uses: { load: string; use: (typeof USES)[number]; fromItsTile?: boolean }[];
  /** Each floor that was worth loading: what three ways of doing it come to, in health. */
  readonly floors: { best: number; lazy: number; unordered: number; jobs: number }[];
  /** The rooms that something landed or hung in, the orders that loaded them, and the turns that those took. */
  rooms: number;
  orders: number;
  turns: number;
  climbs: number;
}

/** What some jobs do below, with nothing taken off for the trouble. One that cannot be done is passed over. */
function worthOf(start: Scene, next: (scene: Scene) => Job | undefined): number {
  let [scene, worth] = [start, 0];
  for (let job = next(scene); job; job = next(scene)) {
    const after = sceneAfter(scene, job);
    const drop = after && forecastDrop(scene, after);
    if (!drop) continue;
    const cords = shadowsBelow(scene).filter(({ of }) => of === "cord").length;
    worth +=
      job.how === "hang"
        ? worthOfCord(drop.things[0].kind, lookBelow(scene, job.at)?.monsters ?? [], cords, scene.rules)
        : -costOf(scene, drop);
    scene = after;
  }
  return worth;
}

/** Takes from a list of jobs the one whose load is nearest. */
function nearestFirst(jobs: Job[]) {
  return (scene: Scene): Job | undefined => {
    const order = materialsIn(scene, groundOf(scene)).map(({ from }) => from && cellOf(from));
    const job = cheapest(jobs, ({ from }) => order.indexOf(from && cellOf(from)));
    return job && jobs.splice(jobs.indexOf(job), 1)[0];
  };
}

/** Loads alone are compared, so the pack is left out, and nothing is kept for the next floor. */
function compare(view: PlayerView, bound): Row["floors"] {
  const scene = {
    ...view,
    monsters: [],
    bombs: [],
    player: { ...view.player, hero: { ...view.player.hero, pack: [] } },
  };
  const jobs = bestTrap(scene, { pack: 1, onward: () => 0, bound }).jobs;
  const holes = holesIn(scene, groundOf(scene), bound);
  const lazily = materialsIn(scene, groundOf(scene)).flatMap(({ from }): Job[] => {
    const at = cheapest(holes, (hole) => distance(hole, from ?? scene.player.position));
    return at ? [{ from, at, how: "drop" }] : [];
  });
  const queue = [...jobs];
  const best = worthOf(scene, () => queue.shift());
  const [lazy, unordered] = [lazily, [...jobs]].map((each) => worthOf(scene, nearestFirst(each)));
  return Math.max(best, lazy) > AS_GOOD ? [{ best, lazy, unordered, jobs: jobs.length }] : [];
}

function useOf(view: PlayerView, command: Parameters<typeof predict>[1]): (typeof USES)[number] {
  const drop = forecastDrop(view, predict(view, command).after);
  if (!drop) return "the fight at hand";
  if (drop.freed.length > 0 || drop.unbolts) return "a prize";
  const room = drop.tiles[0] && drop.events.length > 0 ? shadowsBelow(view) : [];
  const hits = drop.changes.flatMap(({ before }) => before ?? []);
  const beside = room.flatMap(({ dweller, at }) =>
    dweller && drop.tiles.some((tile) => distance(tile, at) === 0) ? dweller : [],
  );
  const isKeeper = [...hits, ...beside].some(({ kind }) => isKeeperOrBoss(view.rules.monsters[kind]));
  return isKeeper || command.type === "hang" ? "a keeper or master" : "other monsters below";
}

function play(key: string, seed: string, hero: (typeof HERO_IDS)[number], difficulty: number): Row {
  const row: Row = { key, uses: [], floors: [], rooms: 0, orders: 0, turns: 0, climbs: 0 };
  const compared = new Set<string>();
  class Comparing extends Floors {
    protected override plan(view: PlayerView, thrift) {
      const found = compared.has(floorKey(view.player.floor)) ? [] : compare(view, thrift.bound);
      if (found.length > 0) compared.add(floorKey(view.player.floor));
      row.floors.push(...found);
      return super.plan(view, thrift);
    }
  }
  const bot = new (class extends Careful {
    protected override readonly floors = new Comparing(dungeonsFor(seed));
  })(dungeonsFor(seed), new Stream(seed, "bot", "careful"));

  const game = startOf({ seed, style: "careful", hero, difficulty });
  /** Where the load in hand was generated, unless it has left that floor; and the same for those that were set down. */
  let origin: Point | undefined;
  const moved = new Map<string, Point | undefined>();
  const [floors, rooms] = [new Set<string>(), new Set<string>()];
  let last = { ok: true, events: [] };
  for (let given = 0; given < MOST_COMMANDS && !game.run.outcome; given++) {
    const view = game.view();
    const here = floorKey(view.player.floor);
    const originOf = (at: Point) => (moved.has(`${here} ${cellOf(at)}`) ? moved.get(`${here} ${cellOf(at)}`) : at);
    floors.add(here);
    const command = bot.next(view, last);
    last = game.step(command);
    if (!last.ok) continue;
    if (bot.isFetching) row.turns++;
    const shoved = command.type === "shove" ? toward(view.player.position, command.direction) : undefined;
    const toppled = shoved && loadOn(view.map.typeAt(shoved));
    const fell = last.events.find((event) => event.type === "pegged" || event.type === "fell");
    const load = toppled || (["put", "hang", "throw"].includes(command.type) && view.player.hero.load);
    const goesDown = fell && (fell.type === "pegged" || isLoadId(fell.who.kind) || toppled);
    if (load && (goesDown || command.type !== "put")) {
      const from = toppled ? originOf(shoved) : origin;
      // The hero stands beside both the load and the hole, so it has not been taken anywhere.
      const fromItsTile = from !== undefined && distance(from, view.player.position) <= 1;
      row.uses.push({ load, use: useOf(view, command), ...(goesDown && { fromItsTile }) });
    }
    if (fell && bot.isFetching) {
      const at = fell.at ?? fell.who.at;
      const room = cheapest(view.floor.hollows, (each) => distance(at, nearestOf(each, at)));
      rooms.add(`${here} ${view.floor.hollows.indexOf(room)}`);
      row.orders++;
    }
    for (const event of last.events) {
      if (event.type === "took") origin = originOf(event.at);
      if (event.type === "put" || event.type === "lostGrip") moved.set(`${here} ${cellOf(event.at)}`, origin);
      if (event.type !== "arrived") continue;
      origin = undefined;
      const order = [...floors];
      const there = order.indexOf(floorKey(game.view().player.floor));
      if (there >= 0 && there < order.indexOf(here) && game.view().floor.rooms.length > 0) row.climbs++;
    }
  }
  return { ...row, rooms: rooms.size };
}

function nearestOf({ x, y, width, height }, at: Point): Point {
  return { x: Math.max(x, Math.min(x + width - 1, at.x)), y: Math.max(y, Math.min(y + height - 1, at.y)) };
}

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "20" },
    seed: { type: "string", default: "tune" },
    difficulty: { type: "string", default: "5" },
    seconds: { type: "string", default: "Infinity" },
    rows: { type: "string" },
  },
});
const ledger = new Ledger<Row>("traps", values.rows);
const rows: Row[] = [];
for (let index = 1; index <= Number(values.games); index++) {
  const [seed, hero] = [`${values.seed}-${index}`, HERO_IDS[index % HERO_IDS.length]];
  const key = `${seed} ${values.difficulty}`;
  if (!ledger.get(key) && performance.now() < 1000 * Number(values.seconds))
    ledger.add(play(key, seed, hero, Number(values.difficulty)));
  if (ledger.get(key)) rows.push(ledger.get(key));
}

const [uses, floors] = [rows.flatMap((row) => row.uses), rows.flatMap((row) => row.floors)];
const sent = uses.filter(({ fromItsTile }) => fromItsTile !== undefined);
const total = (of: "rooms" | "orders" | "turns"): number => rows.reduce((sum, row) => sum + row[of], 0);
const several = floors.filter(({ jobs }) => jobs > 1);
console.log(
  table(
    [`Over ${rows.length} games and ${total("rooms")} loaded rooms`, "Target", "Measured"],
    [
      [
        "Loads sent down from the tile where they were generated",
        "a third at most",
        percent(shareOf(sent, (each) => each.fromItsTile)),
      ],
      [
        "Floors where each load to the nearest hole, nearest first, is as good as the search",
        "under half",
        percent(shareOf(floors, ({ best, lazy }) => lazy >= best - AS_GOOD)),
      ],
      [
        "Traps of several loads that are as good with the same tiles, nearest first",
        "",
        percent(shareOf(several, ({ best, unordered }) => unordered >= best - AS_GOOD)),
      ],
      [
        "Health that a floor's trap saves: the search's; the lazy one",
        "",
        ["best", "lazy"].map((way) => average(floors.map((floor) => floor[way]))).join("; "),
      ],
      [
        "Orders to load a room; the turns that they take",
        "",
        ["orders", "turns"].map((of) => (total(of) / total("rooms")).toFixed(1)).join("; "),
      ],
      ["Climbs back, a run", "", average(rows.map(({ climbs }) => climbs))],
    ],
  ),
);
console.log();
console.log(
  table(
    ["Spent on", ...USES],
    [["Any load", uses], ...LOAD_IDS.map((id) => [id, uses.filter(({ load }) => load === id)])].map(([name, some]) => [
      name,
      ...USES.map((use) => percent(shareOf(some, (each) => each.use === use))),
    ]),
  ),
);
