import { DEFAULT_HERO, HERO_IDS, HEROES, type HeroId } from "../../../content/heroes";
import { DEFAULT_RUNG, RUNGS } from "../../../content/rungs";
import { heroOfTheDay, rulesFor } from "../../../game/rules";
import { plainText } from "../../../save/files/errors";
import type { Profile } from "../../../save/profile/profile";
import { capitalised, type TextLine, tallied } from "../../text";
import { placeName } from "../../words/names";
import type { MenuHost, RunChoice } from "./menu-host";
import { type Contents, cycled, labelled, type Page, type Row } from "./page";
import { SeedEntry } from "./seed-entry";

const RECENT_SEEDS = 10;
const COLUMN = 7;

export function rungName(rung: number): string {
  return `${rung} ${RUNGS[rung]?.name ?? ""}`.trim();
}

export function bestText({ rungs }: Profile, hero: HeroId): string {
  const best = rungs[hero];
  return best === undefined ? "no win yet" : `won on rung ${best}`;
}

export function aboutHero(profile: Profile, hero: HeroId): TextLine[] {
  const { kit, gear, weapons, numbers } = rulesFor({ seed: "", hero });
  return [
    [[HEROES[hero].name, "title"]],
    [HEROES[hero].about],
    [],
    [["Health ", "dim"], `${numbers.startingHealth}`],
    [["Kit ", "dim"], tallied([weapons[kit.weapon].name, ...kit.gear.map((id) => gear[id].name)])],
    [],
    [[`${capitalised(bestText(profile, hero))}.`, "dim"]],
  ];
}

function aboutRung(rung: number): TextLine[] {
  const lower: TextLine[] = rung > 2 ? [[], [["The rules of the rungs from 2 up to it hold too.", "dim"]]] : [];
  return [[[`Rung ${rung}: ${RUNGS[rung]?.name}`, "title"]], [RUNGS[rung]?.about ?? ""], ...lower];
}

/** Begins a run, after asking if that would end another. */
function start(host: MenuHost, page: Page, choice: RunChoice): void {
  const run = host.runView("open");
  if (!run || run.outcome) {
    host.begin(choice);
    return;
  }
  const where = `${HEROES[run.hero].name}, ${placeName(run.zone, run.depth)}, turn ${run.turn}`;
  const about: TextLine[] = [[[`A run is in progress (${where}).`, "warning"]], ["A new one ends it for good."]];
  const rows: Row[] = [
    { line: ["No, keep it"], about, does: "keep it", choose: (asking: Page): void => asking.back() },
    { line: ["Yes, end it and begin the new run"], about, does: "end it", choose: (): void => host.begin(choice) },
  ];
  page.open({ title: "End the run in progress?", screen: "notice", asks: true, rows: () => rows });
}

export function dailyRow(host: MenuHost): Row {
  const seed = host.dailySeed();
  const hero = heroOfTheDay(seed);
  const run = host.runView();
  const isOn = (view: typeof run): boolean => view?.seed === seed && !view.outcome && !view.wizard;
  return {
    line: ["The daily"],
    about: [[`One world for everyone today, as the ${HEROES[hero].name}.${isOn(run) ? " You are in it now." : ""}`]],
    does: isOn(run) ? "continue" : "begin",
    choose(page: Page): void {
      if (isOn(host.runView("open"))) host.backToRun();
      else start(host, page, { seed, hero, difficulty: DEFAULT_RUNG });
    },
  };
}

/** A page on which choosing a row goes back with its value. */
function picker<T>(
  title: string,
  values: readonly T[],
  now: T,
  row: (value: T) => Row,
  pick: (value: T) => void,
): Contents {
  const rows = values.map((value) => ({
    ...row(value),
    choose(page: Page): void {
      pick(value);
      page.back();
    },
  }));
  return { title, first: Math.max(0, values.indexOf(now)), rows: () => rows };
}

function seedsPage(host: MenuHost, pick: (seed: string | undefined) => void): Contents {
  const played = [...host.kept.pastRuns(), host.runView() ?? []].flat().map(({ seed }) => seed);
  const seeds = [undefined, ...[...new Set(played.reverse())].filter(Boolean).slice(0, RECENT_SEEDS)];
  const row = (seed: string | undefined): Row =>
    seed === undefined
      ? { line: ["A new world"], about: [["A seed is made up for you."]] }
      : { line: [[plainText(seed), "notice"]], about: [["A world that you have played in."]] };
  const type: Row = {
    line: ["Type a seed"],
    about: [["Any text, such as one that a friend has played."]],
    choose(page: Page): void {
      const done = (seed: string | undefined): void => {
        pick(seed);
        page.back();
      };
      page.controls.open(new SeedEntry(page, done));
    },
  };
  const rows = [type, ...picker("", seeds, undefined, row, pick).rows()];
  return { title: "Seed", rows: () => rows };
}

/** It opens on the hero and rung of the last run, unless given others. */
export function newRunPage(host: MenuHost, given?: RunChoice): Contents {
  const last = given ?? host.runView();
  let hero = last?.hero ?? DEFAULT_HERO;
  let difficulty = last?.difficulty ?? DEFAULT_RUNG;
  let seed = given?.seed;
  const rungs = [...RUNGS.keys()];
  const heroRow = (id: HeroId): Row => ({
    line: [HEROES[id].name.padEnd(12), [bestText(host.kept.profile, id), "dim"]],
    about: aboutHero(host.kept.profile, id),
  });
  const rungRow = (rung: number): Row => ({
    line: [
      rungName(rung)
        .padStart(rungName(rung).length + Number(rung < 10))
        .padEnd(20),
      [host.kept.profile.rungs[hero] === rung ? "best win" : "", "good"],
    ],
    about: aboutRung(rung),
  });
  const setHero = (id: HeroId): void => {
    hero = id;
  };
  const setRung = (rung: number): void => {
    difficulty = rung;
  };
  const setSeed = (text: string | undefined): void => {
    seed = text;
  };
  const rows = (): Row[] => [
    {
      line: [["Begin", "title"]],
      about: [...aboutHero(host.kept.profile, hero).slice(0, 3), ...aboutRung(difficulty)],
      does: "begin",
      choose: (page: Page): void => start(host, page, { hero, difficulty, seed }),
    },
    {
      line: labelled("Hero", HEROES[hero].name, COLUMN),
      about: aboutHero(host.kept.profile, hero),
      does: "list",
      adjust: (step: number): void => setHero(cycled(HERO_IDS, hero, step)),
      choose: (page: Page): void => page.open(picker("Hero", HERO_IDS, hero, heroRow, setHero)),
    },
    {
      line: labelled("Rung", rungName(difficulty), COLUMN),
      about: [["How hard the run is."], [], ...aboutRung(difficulty)],
      does: "list",
      adjust: (step: number): void => setRung(cycled(rungs, difficulty, step)),
      choose: (page: Page): void => page.open(picker("Rung", rungs, difficulty, rungRow, setRung)),
    },
    {
      line: labelled("Seed", seed === undefined ? "a new world" : plainText(seed), COLUMN),
      about: [["The text that a world is made from. The same seed always makes the same world."]],
      choose: (page: Page): void => page.open(seedsPage(host, setSeed)),
    },
  ];
  return { title: "New run", rows };
}
