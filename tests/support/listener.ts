import type { Game } from "../../src/game/game";
import { Speech } from "../../src/ui/speech";
import { Desk } from "./desk";

/** A player with a screen reader. `press` gives what a key has them hear. */
export function listenTo(game: Game) {
  const speech = new Speech();
  const messages: string[] = [];
  const desk = new Desk(game, { unicode: false, hear: (message) => messages.push(message) });
  const heard = () => [...messages.splice(0), ...speech.linesFor(desk.session.picture(), true)];
  heard();
  return { desk, press: (key: string) => desk.press(key) && heard() };
}
