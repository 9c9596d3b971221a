import type { PlayerView } from "../../game/view";
import { type Journal, MESSAGES_KEPT, type Message, type Tone } from "../../save/run/journal";
import { speltOut } from "../input/bindings";
import type { Repertoire } from "../theme/glyphs";
import { canShow } from "../theme/glyphs";

/** A tip names keys in square brackets, and may have been given on a screen that had more characters than this one. */
export function messageText({ text, count }: Message, repertoire: Repertoire = "unicode"): string {
  const shown = text.replace(/(?<=\[)[^ -~](?=\])/gu, (key) => (canShow(key, repertoire) ? key : speltOut(key)));
  return count > 1 ? `${shown} (x${count})` : shown;
}

/** The messages of a run, and what the player has met and been taught. */
export class Log {
  /** The turn of this sitting's last tip. */
  taughtAt = Number.NEGATIVE_INFINITY;
  hasTaughtInFight = false;

  constructor(
    public journal: Journal,
    /** Hears each message as it is said, for a screen reader. */
    readonly listener?: (text: string) => void,
  ) {}

  /** A repeat is folded into the message before it. */
  say(text: string, tone: Tone, turn: number): void {
    const { messages } = this.journal;
    const last = messages.at(-1);
    // A count is of one turn, or of refusals, which take none: "You take 2. (x3)" must mean six, just now.
    const repeats = last?.text === text && last.turn === turn;
    const earlier = repeats ? messages.slice(0, -1) : messages.slice(1 - MESSAGES_KEPT);
    this.journal = {
      ...this.journal,
      messages: [...earlier, { text, tone, turn, count: repeats ? last.count + 1 : 1 }],
    };
    this.listener?.(text);
  }

  /** Notes the monsters and items that now have a help page. */
  meet({ monsters, items, player: { hero } }: PlayerView): void {
    const here = [
      ...monsters.map((each) => each.monster),
      ...items.map((each) => each.item.kind),
      ...hero.pack.map((slot) => slot.kind),
      hero.weapon,
      ...hero.relics,
    ];
    const { met } = this.journal;
    if (here.some((id) => !met.includes(id))) this.journal = { ...this.journal, met: [...new Set([...met, ...here])] };
  }

  forgetTips(): void {
    this.journal = { ...this.journal, taught: [] };
  }

  noteTaught(tip: string, turn: number): void {
    this.taughtAt = turn;
    this.journal = { ...this.journal, taught: [...this.journal.taught, tip] };
  }
}
