import type { PlayerView } from "../game/view";
import { EMPTY_JOURNAL } from "../save/run/journal";
import type { GameEvent } from "../systems/events";
import type { Grid } from "../terminal/grid";
import { Log } from "./log/log";
import { tell } from "./log/turn-log";
import { Renderer } from "./renderer";
import { Theme } from "./theme/theme";

/** Draws each turn of a game that nobody is watching, as a player would have seen it, for its replay. */
export function createHeadlessScreen(): (game: { view(): PlayerView }, events: readonly GameEvent[]) => Grid {
  const renderer = new Renderer(new Theme({ colours: 256, unicode: true, palette: "default" }));
  const log = new Log(EMPTY_JOURNAL);
  let before: PlayerView | undefined;
  return (game, events) => {
    const view = game.view();
    tell(log, events, before, view);
    before = view;
    return renderer.draw({ view, messages: log.journal.messages, overlay: { hints: [] } });
  };
}
