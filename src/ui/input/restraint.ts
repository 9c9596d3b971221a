import { isThreat } from "../../auto/trip";
import type { Command } from "../../game/command";
import type { PlayerView } from "../../game/view";
import { an, nameOf } from "../messages/names";
import { reasonToHold } from "./safety";

/** Keeps held, piled and garbled input from doing harm. Once it has stopped one, it stops all until one is meant. */
export class Restraint {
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
