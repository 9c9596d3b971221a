import { isThreat } from "../auto/trip";
import { isBoon } from "../content/effects";
import type { Command } from "../game/command";
import type { PlayerView } from "../game/view";
import { includes } from "../map/geometry";
import { foresee, hazardEntered } from "./advice/questions";
import { an, nameOf } from "./words/names";

/** Keeps held, piled and garbled input from doing harm. Once it has stopped one, it stops all until one is meant. */
export class HasteGuard {
  private alarm: { readonly reason: string; told: boolean } | undefined;

  constructor(private readonly warn: (text: string) => void) {}

  /** The player has pressed a key on purpose. */
  release(): void {
    this.alarm = undefined;
  }

  /** A monster that has just come into sight stops keys that were pressed before it did. */
  notice(before: PlayerView, after: PlayerView, isTold: boolean): void {
    const wasSeen = (id: number): boolean => before.monsters.some((monster) => monster.id === id);
    const wasMet = (id: number): boolean => before.floor.sightings.some((seen) => seen.id === id);
    const news = after.monsters.find(
      (monster) => !wasSeen(monster.id) && (!wasMet(monster.id) || isThreat(after, monster)),
    );
    if (news) this.hold(`${an(nameOf(news.monster))} is in sight`, isTold);
  }

  hold(reason: string, told: boolean = false): void {
    this.alarm ??= { reason, told };
  }

  wouldStop(view: PlayerView, command?: Command): boolean {
    return Boolean(this.alarm ?? (command && reasonToHold(view, command)));
  }

  /** Whether hasty input must not give this command, or begin a trip. It says why, once. */
  stops(view: PlayerView, command?: Command): boolean {
    const reason = !this.alarm && command && reasonToHold(view, command);
    if (reason) this.hold(reason);
    if (!this.alarm) return false;
    if (!this.alarm.told) this.warn(`You hold back: ${this.alarm.reason}.`);
    this.alarm.told = true;
    return true;
  }
}

/** Why a held or queued key may not give this command. */
function reasonToHold(view: PlayerView, command: Command): string | undefined {
  const result = foresee(view, command);
  if (!result) return undefined;
  if (result.events.some((event) => event.type === "accepted"))
    return "that would accept the offer. Tap the key to do it";
  const hazard = hazardEntered(view, command, result);
  if (hazard) return `mind the ${hazard}`;
  if (includes(view.marks, result.after.player.position)) return "that tile is marked";
  if (result.damage > 0) return `that would cost ${result.damage} health. Tap the key to do it`;
  if (result.unsure) return "you cannot see how that would end. Tap the key to do it";
  const suffers = result.events.some(
    (event) =>
      event.type === "stolen" ||
      (event.type === "afflicted" && event.who.kind === "player" && !isBoon(event.condition)),
  );
  return suffers ? "that would do you harm. Tap the key to do it" : undefined;
}
