import type { Host } from "../../host";
import { NO_KEY } from "../../input/bindings";
import { type Keypress, pageStepOf } from "../../input/keypress";
import { messageText } from "../../log/log";
import { featsTold } from "../../log/turn-log";
import type { Controls, Mode } from "../../mode";
import type { Hint, Moment, Overlay, Pointed } from "../../picture";
import type { TextLine } from "../../text";
import { shortName } from "../../words/names";
import { cardOf, endingText } from "./card";
import { followWayOut } from "./following";
import { verdictLines } from "./way-out";

const BANNERS = { died: { text: "YOU DIED", mood: "doom" }, won: { text: "VICTORY", mood: "triumph" } } as const;

/** The death or victory screen, and from it the last turns one by one and the run's card. */
export class RunEnding implements Mode {
  private showing: "summary" | "card" | "turns" = "summary";
  private lastTurns: readonly Moment[] = [];
  private turn = 0;

  constructor(
    private readonly controls: Controls,
    private readonly host: Host,
  ) {}

  press(key: Keypress): void {
    const { name, action, hasty } = key;
    if (this.showing === "turns") {
      this.turn = Math.max(0, Math.min(this.lastTurns.length - 1, this.turn + pageStepOf(key)));
      if (action === "cancel" || (name === this.letter("v") && !key.doubled)) this.showing = "summary";
    } else if (this.showing === "card") {
      if (key.doubled) return;
      this.controls.latch();
      this.showing = "summary";
    } else if (action === "menu" && !key.held) {
      // Even when typed ahead, or an Enter meant for the menu would begin a run.
      this.host.openMenu();
    } else if (!hasty) {
      if (action === "interact") this.host.newRun();
      else if (name === this.letter("p") && this.died) this.host.practise();
      else if (name === this.letter("w")) followWayOut(this.host, this.host.review());
      else if (name === this.letter("c")) this.showing = this.host.share("card") ? "summary" : "card";
      else if (name === this.letter("s")) this.host.share();
      else if (name === this.letter("d") && this.hasWayOut) this.host.share("wayOut");
      else if (name === this.letter("v")) this.showLastTurns();
    }
  }

  point({ line }: Pointed, clicked: boolean): void {
    if (clicked && line !== undefined && this.showing === "summary") followWayOut(this.host, this.host.review());
  }

  show(): Overlay {
    const { view, keys } = this.controls;
    if (this.showing === "card") {
      const lines: TextLine[] = [
        ...cardOf(view).map((line) => [line]),
        [],
        [["It is printed again when you quit, to copy.", "dim"]],
      ];
      return { panel: { title: "Your card", lines }, hints: [["Esc", "back"]] };
    }
    if (this.showing === "turns") {
      const step: Hint = [keys.label("east"), `step (${this.turn + 1} of ${this.lastTurns.length})`];
      return { moment: this.lastTurns[this.turn], hints: [[keys.label("west"), "step back"], step, ["Esc", "back"]] };
    }
    const practice: Hint[] = this.died ? [[this.letter("p"), "practise"]] : [];
    const review = this.died ? this.host.review() : undefined;
    const wayOut: Hint[] = this.hasWayOut
      ? [
          [this.letter("w"), "play the way out, unscored"],
          [this.letter("d"), "dare a friend"],
        ]
      : [];
    return {
      panel: {
        title: this.died ? "You died" : "Victory",
        lines: this.summary(),
        detail: review && verdictLines(review.verdict, view),
        offer: wayOut[0],
        banner: BANNERS[this.died ? "died" : "won"],
        isEpitaph: true,
      },
      hints: [
        ["Enter", "new run"],
        [keys.label("menu"), "menu"],
        [this.letter("v"), "last turns"],
        ...practice,
        [this.letter("c"), "card"],
        ...wayOut,
        [this.letter("s"), "share", true],
        [keys.label("quit"), "quit"],
      ],
    };
  }

  private letter(letter: string): string {
    return this.controls.keys.freeLetter(letter, ["menu"]) ?? NO_KEY;
  }

  private showLastTurns(): void {
    const { view, journal } = this.controls;
    this.lastTurns = (this.host.review()?.lastTurns() ?? [view]).map((then) => ({
      view: then,
      messages: journal.messages.filter(({ turn }) => turn <= then.turn),
    }));
    [this.showing, this.turn] = ["turns", Math.max(0, this.lastTurns.length - 2)];
  }

  private get died(): boolean {
    return this.controls.view.outcome?.result === "died";
  }

  private get hasWayOut(): boolean {
    return this.died && this.host.review()?.verdict?.found === true;
  }

  private summary(): TextLine[] {
    const { view, journal } = this.controls;
    const { seals } = view.player.hero;
    const isNewcomer = this.died && seals.length === 0 && view.difficulty === 1;
    const dare: TextLine = this.hasWayOut
      ? [
          [this.letter("d"), "key"],
          [" dare a friend", "dim"],
        ]
      : [];
    const feats = featsTold(journal.messages, view.turn);
    const fact = (name: string, value: string | number): TextLine => [[`${name} `, "dim"], `${value}   `];
    const blows = journal.messages
      .filter((message) => message.turn === view.turn && message.tone === "bad")
      .slice(-3, -1);
    const last: TextLine[] = this.died
      ? blows.map((message) => [[messageText(message), "dim"]])
      : [
          [view.rules.boss === "moulder" ? "The last mould is cold," : "The great bell is silent,"],
          ["and the deep is only deep."],
        ];
    return [
      [[endingText(view), this.died ? "bad" : "good"]],
      ...last,
      ...(this.died ? [] : [feats.length > 0 ? [[`Feat earned: ${feats.join(", ")}.`, "good"] as const] : []]),
      [...fact("Turns", view.turn), ...fact("Kills", view.kills), ...dare],
      [
        ...fact("Seals", `${seals.length}/${view.rules.numbers.sealsNeeded} ${seals.map(shortName).join(", ")}`),
        ...(isNewcomer ? [["Difficulty 0 has undo.", "dim"] as const] : []),
      ],
      fact("Seed ", view.seed),
    ];
  }
}
