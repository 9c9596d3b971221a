import type { PlayerView } from "../game/view";
import { underfoot } from "./advice/hints";
import type { Bindings } from "./input/bindings";
import { messageText } from "./log/log";
import type { Overlay, Picture } from "./picture";
import { belowText, holeBeside } from "./preview/below";
import { cordTexts } from "./preview/cords";
import { plightOf } from "./preview/intent";
import { moveCostsOf } from "./preview/move-costs";
import { bombTexts, dangerText, holeName, threatText } from "./preview/surveys";
import { capitalised, type TextLine, textOf } from "./text";
import { nameOf, placeName } from "./words/names";

/** Box rules and padding mean nothing aloud. */
function spoken(line: TextLine): string {
  return textOf(line).replace(/--+/g, "").replace(/ +/g, " ").trim();
}

function asSentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** The first thing heard: where the player is, and the keys that stand in for the map. */
export function introduction({ zone, depth, rules }: PlayerView, keys: Bindings): string {
  const lists = [
    `${keys.label("listThreats")} lists threats`,
    `${keys.label("listExits")} exits`,
    `${keys.label("listItems")} items`,
    `${keys.label("surroundings")} the tiles around you and ${keys.label("status")} your status`,
  ];
  return `${capitalised(placeName(zone, depth))}. ${lists.join(", ")}. ${keys.label("verb")} aims your ${rules.gear[rules.kit.verb].name}, ${keys.label("explore")} explores, and ${keys.label("help")} is help.`;
}

/** The screen as plain lines for a screen reader: only what has changed, each said once. */
export class Speech {
  private state: readonly string[] = [];
  private shown: readonly string[] = [];
  private title: string | undefined;
  private turn = -1;

  /** The lines for what is new in a picture, apart from its messages. `again` repeats what a key asked for. */
  linesFor(picture: Picture, again: boolean): string[] {
    const state = stateOf({ ...picture, ...picture.overlay.moment });
    const { overlay } = picture;
    const { panel } = overlay;
    const whole = panel && panel.title !== this.title ? [panel.title, ...(panel.aloud ?? panel.lines).map(spoken)] : [];
    const shown = shownIn(overlay);
    const fresh = [
      ...state.filter((line) => !this.state.includes(line)),
      ...whole,
      ...shown.filter((line, index) => !this.shown.includes(line) || (again && index < (overlay.prompt?.length ?? 0))),
    ];
    const closed = this.title !== undefined && !panel && picture.view.turn === this.turn ? ["Closed."] : [];
    // A turn is never met with silence.
    const isQuiet =
      picture.view.turn !== this.turn && picture.messages.at(-1)?.turn !== picture.view.turn && !fresh.some(Boolean);
    [this.state, this.shown, this.title, this.turn] = [state, shown, panel?.title, picture.view.turn];
    return isQuiet ? [`Turn ${picture.view.turn}.`] : [...closed, ...fresh.filter(Boolean)];
  }
}

function stateOf({ view, flag }: Picture): string[] {
  const { health } = view.player;
  const enter = underfoot(view);
  const hole = holeBeside(view);
  const danger = dangerText(view);
  return [
    flag ?? "",
    `HP ${health.current}/${health.max}.`,
    plightOf(view) && `You are ${plightOf(view)}.`,
    ...(view.outcome ? [] : moveCostsOf(view).nearestFirst.map((monster) => threatText(view, monster))),
    ...bombTexts(view),
    ...cordTexts(view),
    view.player.hero.load ? `In hand: ${nameOf(view.player.hero.load)}.` : "",
    hole && !view.outcome
      ? `${holeName(view, hole)} beside you. Below: ${belowText(view, hole) ?? "nothing can be made out."}`
      : "",
    // It is news on every turn that it holds.
    danger ? `Turn ${view.turn}. ${danger}` : "",
    enter ? `Enter: ${enter}.` : "",
  ];
}

function shownIn({ prompt = [], panel, moment, hints, cursor }: Overlay): string[] {
  const selected = panel?.selected === undefined ? undefined : panel.lines[panel.selected];
  const isAside = panel || moment || cursor || hints.at(-1)?.[0] === "Esc";
  return [
    ...prompt.map(spoken),
    ...(moment
      ? [
          `Turn ${moment.view.turn}.`,
          ...moment.messages.filter((each) => each.turn === moment.view.turn).map((each) => messageText(each)),
        ]
      : []),
    ...(selected
      ? [`Selected: ${[selected, ...(panel?.detail ?? [])].map(spoken).filter(Boolean).map(asSentence).join(" ")}`]
      : (panel?.isEpitaph && panel.detail?.map(spoken)) || []),
    ...(isAside && hints.length > 0 ? [`Keys: ${hints.map(([key, does]) => `${key} ${does}`).join(", ")}.`] : []),
  ];
}
