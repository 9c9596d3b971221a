import { Mistake } from "../../data/typed-text";
import type { Game, StepResult } from "../../game/game";
import { readPuzzle } from "../../puzzles/read";
import { setUp } from "../../puzzles/set-up";
import { altered, CodeError } from "../../save/code/limits";
import { type OpenedCode, Retelling, readCode, retellingOf } from "../../save/code/retelling";
import { type Shareable, storyOf } from "../../save/code/story";
import { linkTo } from "../../save/code/text";
import { SaveError } from "../../save/files/errors";
import type { Replay } from "../../save/replay/decode";
import type { PastRun } from "../../save/scores/past-runs";
import { List, type ListItem } from "../../ui/dialogs/list";
import type { Aside, Host } from "../../ui/host";
import type { Controls } from "../../ui/mode";
import type { Platform } from "../../ui/platform";
import type { PlayerFiles } from "../../ui/screens/menu/menu-host";
import { showCode } from "../../ui/screens/share/code-page";
import type { Offer, ShareHost } from "../../ui/screens/share/share-host";
import { sharingPage } from "../../ui/screens/share/sharing";
import { dayOf } from "../new-run";
import type { Recording } from "../replay/recording";
import { dailyCard } from "./card";
import { offersOf, wayOutOffer } from "./offers";
import { visitAside, type Watch } from "./visit";

/** What codes need of the application. */
export interface CodesHost extends Host, Pick<ShareHost, "whenDone"> {
  readonly profile: PlayerFiles;
  readonly watch: Watch;
  /** The screen has no letters but ASCII's. */
  readonly isAscii: boolean;
  /** The game on the screen, and whether that is the player's own run. */
  onScreen(): { readonly shareable: Shareable | undefined; readonly isRun: boolean };
}

const EMPTY_ROOM = "goal: escape\nfloor:\n#####\n#@.{#\n#####";

/** A page of words that stands in for a game. Nothing of any world shows behind it. */
function noticeAside(title: string, text: string, rows: readonly Omit<ListItem, "detail">[]): Aside {
  const game = setUp(readPuzzle("Hollowdeep", EMPTY_ROOM));
  const items = rows.map((row): ListItem => ({ ...row, detail: [[text]] }));
  return {
    view: () => game.view(),
    step: (): StepResult => ({ ok: false, refusal: "runOver" }),
    flag: () => "",
    opening: [],
    isQuiet: true,
    playing: (controls: Controls, host: Host) =>
      Object.assign(new List(controls, { title, screen: "notice", items }), { back: (): void => host.openMenu() }),
  };
}

/** Makes codes of what is on the screen, and opens those that come. */
export class Codes implements ShareHost {
  /** The code last shown. */
  shown: readonly string[] = [];

  constructor(
    private readonly host: CodesHost,
    readonly platform: Platform,
  ) {}

  /** A bad one gets a page with its sentence. */
  asideFor(code: string | OpenedCode): Aside {
    try {
      return this.visit(typeof code === "string" ? readCode(code) : code);
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      return noticeAside("The code cannot be opened", error.message, [this.menuRow("To the menu")]);
    }
  }

  open(text: string): void {
    this.host.playAside(this.visit(readCode(text)));
  }

  offers(): Offer[] {
    const { shareable, isRun } = this.host.onScreen();
    if (!shareable) return [];
    const retelling = new Retelling(shareable.story);
    const verdict = this.host.review()?.verdict;
    return [
      ...(isRun ? this.cardOffers(retelling) : []),
      ...offersOf(retelling, shareable.turn ?? retelling.lastTurn, shareable.challenge),
      ...(verdict?.found ? [wayOutOffer(retelling, retelling.lastTurn - verdict.turnsBack)] : []),
    ];
  }

  offersOfRun(run: PastRun, replay: Replay): Offer[] {
    const retelling = retellingOf(replay);
    return [...this.cardOffers(retelling, run), ...offersOf(retelling, retelling.lastTurn)];
  }

  /** Opens the page of what can be shared, or goes straight to one sort of code. False if there is none such. */
  share(controls: Controls, sort?: Offer["sort"]): boolean {
    const page = new List(controls, sharingPage(this, sort && ((): Offer[] => [])));
    if (!sort) controls.open(page);
    let isFound = !sort;
    page.attempt(() => {
      const offer = sort && this.offers().find((each) => each.sort === sort);
      if (offer) showCode(this, offer, page, () => controls.open());
      isFound ||= offer !== undefined;
    });
    return isFound;
  }

  /** The same page, for a turn that is being watched. */
  shareTurn(controls: Controls, recording: Recording, turn: number): void {
    controls.open(
      new List(
        controls,
        sharingPage(this, () => offersOf(recording.retellingWith(turn), turn)),
      ),
    );
  }

  /** The whole card of a finished daily. Nothing for another run, or one that has no code. */
  cardOf({ run, timeline }: Game): string[] | undefined {
    if (!dayOf(run.options.seed)) return undefined;
    try {
      const [card] = this.cardOffers(new Retelling(storyOf(timeline)));
      return card && [...(card.words ?? []), this.linkTo(card.code())];
    } catch (error) {
      if (error instanceof CodeError) return undefined;
      throw error;
    }
  }

  linkTo(code: string): string {
    return linkTo(code, this.host.profile.preferences.address || this.platform.address);
  }

  noteShown(lines: readonly string[]): void {
    this.shown = lines;
  }

  whenDone<T>(answer: Promise<T>, page: List, goOn: (value: T) => void): void {
    this.host.whenDone(answer, page, goOn);
  }

  /** Without scores to read, there are none. */
  private attemptsAt(seed: string): PastRun[] {
    try {
      return this.host.profile.pastRuns().filter((run) => run.seed === seed && run.turns > 0);
    } catch (error) {
      if (error instanceof SaveError) return [];
      throw error;
    }
  }

  /** For that run, or else the one that has just been scored. */
  private cardOffers(retelling: Retelling, run?: PastRun): Offer[] {
    if (!dayOf(retelling.seed)) return [];
    const attempts = this.attemptsAt(retelling.seed);
    const attempt = Math.max(1, run ? attempts.findIndex(({ id }) => id === run.id) + 1 : attempts.length);
    const words = dailyCard(retelling, attempt, this.host.isAscii);
    const about = "A few lines to paste, which spoil nothing. Their code warns whoever has yet to play that day.";
    return words
      ? [{ sort: "card", name: "The daily's card", about, words, code: () => retelling.codeAt(retelling.lastTurn) }]
      : [];
  }

  private menuRow(text: string): Omit<ListItem, "detail"> {
    return { line: [text], does: "menu", choose: (): void => this.host.openMenu() };
  }

  private visit(opened: OpenedCode): Aside {
    const { host } = this;
    const { seed, story } = opened.retelling;
    let aside: Aside;
    try {
      aside = visitAside(opened, host, (...args) => host.watch(...args));
    } catch (error) {
      throw error instanceof Mistake ? altered() : error;
    }
    const day = "puzzle" in story.start ? undefined : dayOf(seed);
    if (!day || this.attemptsAt(seed).length > 0) return aside;
    const text = `This is the daily of ${day}, which you have not finished. It shows that day's floors, and what is on them.`;
    const anyway = { line: ["Show it anyway"], does: "show it", choose: (): void => host.playAside(aside) };
    return noticeAside("It would spoil the daily", text, [this.menuRow("Not yet"), anyway]);
  }
}
