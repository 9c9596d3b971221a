import { FEATS, type FeatRow } from "../../content/feats";
import type { Message } from "../../save/run/journal";

export function featText({ name, about }: FeatRow): string {
  return `Feat earned: ${name} (${about.charAt(0).toLowerCase()}${about.slice(1, about.indexOf("."))}).`;
}

/** The names of the feats that were told of on a turn, for a screen that covers the log. */
export function featsTold(messages: readonly Message[], turn: number): string[] {
  const told = messages.filter((message) => message.turn === turn).map(({ text }) => text);
  return Object.values(FEATS).flatMap((row) => (told.includes(featText(row)) ? row.name : []));
}
