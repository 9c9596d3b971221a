import { DEFAULT_HERO, HERO_IDS, HEROES, type HeroId } from "../../../content/heroes";
import { DEFAULT_RUNG, RUNGS } from "../../../content/rungs";
import { heroOfTheDay, rulesFor } from "../../../game/rules";
import { MAX_SEED_LENGTH, normaliseSeed } from "../../../random/seed";
import { plainText } from "../../../save/files/errors";
import type { Profile } from "../../../save/profile/profile";
import { cycled, type List, type ListItem, type Listing, labelled } from "../../dialogs/list";
import { askForText } from "../../dialogs/text-entry";
import { capitalised, type TextLine, tallied } from "../../text";
import { placeName } from "../../words/names";
import type { MenuHost, RunChoice } from "./menu-host";

const RECENT_SEEDS = 10;
const COLUMN = 11;

export function rungName(rung: number): string {
  return `${rung} ${RUNGS[rung]?.name ?? ""}`.trim();
}

export function bestText({ rungs }: Profile, hero: HeroId): string {
  const best = rungs[hero];
  return best === undefined ? "no win yet" : `won on difficulty ${best}`;
}

export function aboutHero(profile: Profile, hero: HeroId): TextLine[] {
  const { kit, gear, weapons, numbers } = rulesFor({ seed: "", hero }, []);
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
  const lower: TextLine[] = rung > 2 ? [[], [["The rules of the difficulties from 2 up to it hold too.", "dim"]]] : [];
  return [[[`Difficulty ${rung}: ${RUNGS[rung]?.name}`, "title"]], [RUNGS[rung]?.about ?? ""], ...lower];
}

/** Begins a run, after asking if that would end another. */
function start(host: MenuHost, page: List, choice: RunChoice): void {
  const run = host.runView("open");
  if (!run || run.outcome) {
    host.begin(choice);
    return;
  }
  const where = `${HEROES[run.hero].name}, ${placeName(run.zone, run.depth)}, turn ${run.turn}`;
  const detail: TextLine[] = [[[`A run is in progress (${where}).`, "warning"]], ["A new one ends it for good."]];
  page.confirm("End the run in progress?", detail, {
    line: ["Yes, end it and begin the new run"],
    does: "end it",
    choose: () => host.begin(choice),
  });
}

export function dailyRow(host: MenuHost): ListItem {
  const seed = host.dailySeed();
  const hero = heroOfTheDay(seed);
  const run = host.runView();
  const isOn = (view: typeof run): boolean => view?.seed === seed && !view.outcome && !view.wizard;
  return {
    line: ["The daily"],
    detail: [[`One world for everyone today, as the ${HEROES[hero].name}.${isOn(run) ? " You are in it now." : ""}`]],
    does: isOn(run) ? "continue" : "begin",
    choose(page: List): void {
      if (isOn(host.runView("open"))) host.backToRun();
      else start(host, page, { seed, hero, difficulty: DEFAULT_RUNG });
    },
  };
}

/** Rows that go back with their value when they are chosen. */
function choices<T>(values: readonly T[], row: (value: T) => ListItem, pick: (value: T) => void): ListItem[] {
  return values.map((value) => ({
    ...row(value),
    choose(page: List): void {
      pick(value);
      page.back();
    },
  }));
}

function seedsPage(host: MenuHost, draft: { letters: string[] }, pick: (seed: string | undefined) => void): Listing {
  const played = [...host.files.pastRuns(), host.runView() ?? []].flat().map(({ seed }) => seed);
  const seeds = [undefined, ...[...new Set(played.reverse())].filter(Boolean).slice(0, RECENT_SEEDS)];
  const row = (seed: string | undefined): ListItem =>
    seed === undefined
      ? { line: ["A new world"], detail: [["A seed is made up for you."]] }
      : { line: [[plainText(seed), "notice"]], detail: [["A world that you have played in."]] };
  const type: ListItem = {
    line: ["Type a seed"],
    detail: [["Any text, such as one that a friend has played."]],
    choose(page: List): void {
      const onDone = (text: string): void => {
        pick(normaliseSeed(text) || undefined);
        page.back();
      };
      const about = "Any text will do. The same seed always makes the same world.";
      askForText(page, host.platform, { what: "a seed", about, limit: MAX_SEED_LENGTH, draft, onDone });
    },
  };
  return { title: "Seed", items: [type, ...choices(seeds, row, pick)] };
}

/** It opens on the hero and rung of the last run, unless given others. */
export function newRunPage(host: MenuHost, given?: RunChoice): Listing {
  const last = given ?? host.runView();
  let hero = last?.hero ?? DEFAULT_HERO;
  let difficulty = last?.difficulty ?? DEFAULT_RUNG;
  let seed = given?.seed;
  const draft = { letters: [] };
  const rungs = [...RUNGS.keys()];
  const heroRow = (id: HeroId): ListItem => ({
    line: [HEROES[id].name.padEnd(12), [bestText(host.files.profile, id), "dim"]],
    detail: aboutHero(host.files.profile, id),
  });
  const rungRow = (rung: number): ListItem => ({
    line: [
      rungName(rung)
        .padStart(rungName(rung).length + Number(rung < 10))
        .padEnd(20),
      [host.files.profile.rungs[hero] === rung ? "best win" : "", "good"],
    ],
    detail: aboutRung(rung),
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
  const rows = (): ListItem[] => [
    {
      line: [["Begin", "title"]],
      detail: [...aboutHero(host.files.profile, hero).slice(0, 3), ...aboutRung(difficulty)],
      does: "begin",
      choose: (page) => start(host, page, { hero, difficulty, seed }),
    },
    {
      line: labelled("Hero", HEROES[hero].name, COLUMN),
      detail: aboutHero(host.files.profile, hero),
      does: "list",
      adjust: (step: number): void => setHero(cycled(HERO_IDS, hero, step)),
      choose: (page) =>
        page.open({ title: "Hero", items: choices(HERO_IDS, heroRow, setHero), first: HERO_IDS.indexOf(hero) }),
    },
    {
      line: labelled("Difficulty", rungName(difficulty), COLUMN),
      detail: [["How hard the run is."], [], ...aboutRung(difficulty)],
      does: "list",
      adjust: (step: number): void => setRung(cycled(rungs, difficulty, step)),
      choose: (page) => page.open({ title: "Difficulty", items: choices(rungs, rungRow, setRung), first: difficulty }),
    },
    {
      line: labelled("Seed", seed === undefined ? "a new world" : plainText(seed), COLUMN),
      detail: [["The text that a world is made from. The same seed always makes the same world."]],
      choose: (page) => page.open(seedsPage(host, draft, setSeed)),
    },
  ];
  return { title: "New run", items: rows };
}
