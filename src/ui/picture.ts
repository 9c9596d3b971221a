import type { RelicId } from "../content/relics";
import type { EntityId } from "../ecs/components";
import type { Drop } from "../game/across";
import type { Place } from "../game/snapshot";
import type { PlayerView } from "../game/view";
import type { Direction, Point } from "../map/geometry";
import type { TileType } from "../map/tile";
import type { Message } from "../save/run/journal";
import type { Who } from "../systems/events";
import type { LandingToll } from "./motion/effects";
import type { Term } from "./preview/glossary";
import type { TextLine } from "./text";

/** A key, and what it does here. One that is kept stays in the bottom row when others must give way. */
export type Hint = readonly [key: string, does: string, isKept?: boolean];

/** A word or two in large capitals, which only repeat what the text says. */
export interface Banner {
  readonly text: string;
  readonly mood: "triumph" | "doom";
}

/** What a portrait shows. */
export type Subject =
  { readonly type: TileType } | { readonly kind: Who["kind"]; readonly isBelow?: true } | { readonly relic: RelicId };

/** A box of text over the map, or a menu if a line is selected. */
export interface Panel {
  readonly title: string;
  readonly lines: readonly TextLine[];
  /** In place of the lines for a screen reader, where they are laid out for the eye. */
  readonly aloud?: readonly TextLine[];
  /** The pages that this is one of. */
  readonly tabs?: { readonly names: readonly string[]; readonly current: number };
  readonly selected?: number;
  /** For each line, what to show beside it while it is selected, where the map is in pictures. */
  readonly portraits?: readonly (Subject | undefined)[];
  /** Under the lines: more about the selected one, or about the death. */
  readonly detail?: readonly TextLine[];
  /** Rows scrolled past. The renderer keeps it within the text. */
  readonly scroll?: { top: number };
  /** It fills the screen, whatever its text. */
  readonly wide?: boolean;
  /** Above the lines. */
  readonly banner?: Banner;
  /** Above the lines: the world from the side, with this place picked out. */
  readonly world?: Place;
  /** On the bottom edge of an epitaph: the key that a click on it, or on the detail, stands for. */
  readonly offer?: Hint;
  /** It tells how a run ended, and keeps clear of where. */
  readonly isEpitaph?: boolean;
  /**
   * It is a page of the main menu, in place of the game. Its lines are beside the picture, beside their detail, a narrow
   * index to a long detail, or under it. Bare, they have the window to themselves.
   */
  readonly screen?: "front" | "columns" | "index" | "notice" | "bare";
}

/** What the present mode adds to the play screen, as data that can be drawn or spoken. */
export interface Overlay {
  readonly hints: readonly Hint[];
  /** In place of the messages. */
  readonly prompt?: readonly TextLine[];
  /** Where the prompt is a heading and a list: the line that must show, if not all fit. */
  readonly chosenLine?: number;
  /** The key for the lessons, while they are offered above all else. */
  readonly invitation?: string;
  readonly cursor?: Point;
  /** A route. */
  readonly path?: readonly Point[];
  /** The tiles that an item would reach. */
  readonly area?: readonly Point[];
  /** The hole whose landing to show, in place of the one beside the player. */
  readonly hole?: Point;
  /** What the aimed command would do on the floor below. */
  readonly drop?: Drop;
  /** The floor that a wedge could open. */
  readonly openable?: readonly Point[];
  readonly panel?: Panel;
  /** An earlier turn, in place of this one. */
  readonly moment?: Moment;
}

export interface Moment {
  readonly view: PlayerView;
  readonly messages: readonly Message[];
}

export interface Button {
  /** Its key, as hints show it. */
  readonly label: string;
  readonly does: string;
  /** The name of the key that it presses. Without one it is only words. */
  readonly key: string | undefined;
  /** It has nothing to do here, and says why if it is pressed. */
  readonly isIdle?: boolean;
}

/** In place of the hints, on a touch screen. */
export interface Buttons {
  /** What this moment offers, the most useful first. */
  readonly offers: readonly Button[];
  /** Nine places, row by row. */
  readonly usual: readonly (Button | undefined)[];
  /** The key for each way that can be pressed. */
  readonly pad: Readonly<Partial<Record<Direction | "stay", string>>>;
  /** A word for what a way does, where it does not move something. */
  readonly padWords?: Readonly<Partial<Record<Direction | "stay", string>>>;
  readonly showsCosts?: boolean;
}

/** One whole screen. */
export interface Picture extends Moment {
  readonly overlay: Overlay;
  readonly buttons?: Buttons;
  /** The key that changes pictures for the whole floor in letters, and whether it has. */
  readonly wholeFloor?: { readonly key: string; readonly isOn: boolean };
  /** What is in sight is named beside the map. */
  readonly hasLegend?: boolean;
  /** For the header: that this is practice, or that the run is not being saved. */
  readonly flag?: string;
  /** The total of the last landing, for some turns after it. */
  readonly landed?: LandingToll;
}

/** What is under the mouse. */
export interface Pointed {
  readonly tile?: Point;
  /** Of a panel. */
  readonly line?: number;
  /** An index into the overlay's hints, its prompt, its panel's tabs or the pack. */
  readonly hint?: number;
  readonly promptLine?: number;
  readonly tab?: number;
  readonly slot?: number;
  /** A cell of the grid of move costs. */
  readonly direction?: Direction | "stay";
  /** A monster's row in the sidebar. */
  readonly monster?: EntityId;
  readonly term?: Term;
  /** The name of the key that a button presses. */
  readonly key?: string;
  /** Words about a row that are too many to show under its list. */
  readonly isCutDetail?: true;
  readonly isWholeFloorSwitch?: true;
  /** A panel is up, and this is no part of it or of the hints. */
  readonly isOutside?: true;
}
