// An opened code as a game beside the run, from which to step, watch or take over.

import { strToU8 } from "fflate";
import { RULES_VERSION } from "../../game/command";
import type { StepResult } from "../../game/game";
import { castText } from "../../game/rules";
import type { PlayerView } from "../../game/view";
import type { Puzzle } from "../../puzzles/puzzle";
import { setUp } from "../../puzzles/set-up";
import type { OpenedCode } from "../../save/code/retelling";
import { plainText } from "../../save/files/errors";
import type { Aside, Host } from "../../ui/host";
import type { Controls, Mode } from "../../ui/mode";
import type { Moment } from "../../ui/picture";
import { endingText } from "../../ui/screens/ending/card";
import { type Visit, Visiting } from "../../ui/screens/share/visiting";
import { puzzleFrom } from "../own-puzzles";
import { practiceOn } from "../practice";
import { puzzleAside } from "../puzzle";
import { Recording, type Shot } from "../replay/recording";
import { challengeAside, resultOf, taskText } from "./challenge";

/** Plays a recording from a turn, and says where it was left. False where there is no screen to play it on. */
export type Watch = (recording: Recording, turn: number, onLeave?: (turn: number) => void) => boolean;

class CodeVisit implements Visit {
  turn: number;
  private readonly recording: Recording;
  /** The turn that it opens on, and what is said there. */
  private readonly opening: { readonly turn: number; readonly text: string };

  constructor(
    private readonly opened: OpenedCode,
    private readonly puzzle: Puzzle | undefined,
    private readonly host: Host,
    private readonly play: Watch,
  ) {
    const { retelling, challenge } = opened;
    this.recording = new Recording(retelling, puzzle && setUp(puzzle).rules);
    this.turn = retelling.lastTurn;
    const { view } = this.shot;
    // An answer is opened at its question, so that it can be tried before it is seen.
    this.turn = challenge?.from ?? (puzzle && view.outcome ? 0 : this.turn);
    this.opening = { turn: this.turn, text: this.describe(view) };
  }

  get shot(): Shot {
    return this.recording.shotOf(this.turn);
  }

  moment(): Moment {
    const { view, messages } = this.shot;
    const { turn, text } = this.opening;
    return { view, messages: turn === this.turn ? [...messages, { text, tone: "notice", turn, count: 1 }] : messages };
  }

  step(turns: number): void {
    const { firstTurn, lastTurn } = this.opened.retelling;
    this.turn = Math.max(firstTurn, Math.min(lastTurn, this.turn + turns));
  }

  /** From the start, if this is the end. A screen reader is taken to the next turn with anything to tell. */
  watch(): void {
    const { firstTurn, lastTurn } = this.opened.retelling;
    const from = this.turn === lastTurn ? firstTurn : this.turn;
    if (this.play(this.recording, from, (turn) => this.step(turn - this.turn))) return;
    this.turn = from;
    do this.step(1);
    while (this.turn < lastTurn && this.shot.messages.at(-1)?.turn !== this.turn);
  }

  takeOver(): ReturnType<Visit["takeOver"]> {
    const { retelling, challenge } = this.opened;
    const offer = (does: string, aside: () => Aside): ReturnType<Visit["takeOver"]> => ({
      does,
      go: (): void => this.host.playAside(aside()),
    });
    if (challenge) return offer("take it up", () => challengeAside(challenge, () => retelling.gameAt(challenge.from)));
    return this.shot.view.outcome ? undefined : offer("take over", () => this.branch());
  }

  private branch(): Aside {
    const { puzzle, turn } = this;
    const { retelling } = this.opened;
    const game = retelling.gameAt(turn);
    if (puzzle) {
      const aside = puzzleAside(puzzle);
      for (const command of game.timeline.toJSON().commands) aside.step(command);
      return aside;
    }
    const rules = retelling.rulesAt(turn) === RULES_VERSION ? "" : " It goes on under this release's rules.";
    const text = `You take over at turn ${turn}. It is not saved or scored, and your own run waits in the menu.${rules}`;
    return { ...practiceOn(game, [text]), flag: () => "Taken over: not scored" };
  }

  private describe(last: PlayerView): string {
    const { retelling, challenge } = this.opened;
    const { lastTurn, story } = retelling;
    if (this.puzzle)
      return last.outcome?.result === "won"
        ? `A solution of ${this.puzzle.name}, to turn ${lastTurn}. [Space] shows it.`
        : `A go at the puzzle ${this.puzzle.name}, to turn ${lastTurn}.`;
    if (!challenge) {
      const end = last.outcome ? ` ${endingText(last)} Step back to take over.` : "";
      return `A shared run: ${castText(last)}, seed ${plainText(last.seed)}.${end}`;
    }
    const task = `from here, ${taskText(challenge)}.`;
    const isToday = retelling.rulesAt(lastTurn) === RULES_VERSION;
    if (lastTurn === challenge.from) return `A challenge: ${task}${isToday ? "" : " It was set under older rules."}`;
    // The verdict is never taken on trust, and only today's rules can give one.
    const given = story.stretches.flatMap(({ commands }) => commands).slice(challenge.from - lastTurn);
    const result = isToday ? resultOf(challenge, retelling.gameAt(lastTurn)) : undefined;
    const verdict = given.some(({ type }) => type === "undo") ? "It takes back turns." : result?.text;
    return `An answer to the challenge: ${task} ${verdict ?? (isToday ? "It is unfinished." : "It is of older rules.")} [Space] shows it.`;
  }
}

export function visitAside(opened: OpenedCode, host: Host, watch: Watch): Aside {
  const { story, lastTurn } = opened.retelling;
  const file = "puzzle" in story.start ? story.start.puzzle : undefined;
  const puzzle = file && puzzleFrom(file.id, strToU8(file.text));
  if (puzzle && lastTurn === 0) return puzzleAside(puzzle);
  const visit = new CodeVisit(opened, puzzle, host, watch);
  let mode: Mode | undefined;
  return {
    view: () => visit.shot.view,
    step: (): StepResult => ({ ok: false, refusal: "runOver" }),
    flag: () => `Shared: ${visit.turn}/${lastTurn}`,
    opening: [],
    isQuiet: true,
    shareable: () => ({ story, turn: visit.turn }),
    playing(controls: Controls, _host: Host, ordinary: Mode): Mode {
      mode = new Visiting(controls, host, visit, ordinary);
      return mode;
    },
    ending: () => mode,
  };
}
