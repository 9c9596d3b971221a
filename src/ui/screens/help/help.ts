import { isItemId } from "../../../content/items";
import { isMonsterId, type MonsterId } from "../../../content/monsters";
import { idsOf, type Ruleset } from "../../../content/ruleset";
import { TERRAIN } from "../../../content/terrain";
import { TILE_TYPES, TILES, TileType } from "../../../map/tile";
import { List, type ListItem } from "../../dialogs/list";
import { Reading } from "../../dialogs/reading";
import { type Keypress, pageStepOf } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Overlay, Panel, Pointed } from "../../picture";
import { capitalised, type TextLine } from "../../text";
import { itemSign } from "../../theme/signs";
import { itemFacts, monsterFacts, rechargedBy } from "../../words/facts";
import { nameOf } from "../../words/names";
import { placeFacts } from "../../words/places";
import { floorsPage, keysAloud, keysPage, rulesPage, runPage, TOUCH_PAGE } from "./manual";

function legend({ theme, view }: Controls): ListItem[] {
  const entry = (sign: TextLine[number], name: string, about: string): ListItem => ({
    line: [sign, ` ${name}`],
    detail: [[about]],
  });
  // Only what has been seen on this floor: the rest would bury it.
  const known = TILE_TYPES.filter((type) => type !== TileType.Unknown && view.map.tiles.includes(type));
  const families = Map.groupBy(known, (type) => theme.tileGlyphs[type] ?? "");
  return [
    {
      ...entry(
        ["@", "white"],
        "you",
        "Letters are monsters. Underlined ones are asleep, and inverted ones are about to strike. In pictures a monster has its health at its feet, zZ if it is asleep, and ! if it is about to strike.",
      ),
      portrait: { kind: "player" },
    },
    entry(["!", "bad"], "marked tile", "An attack is about to land here."),
    entry(
      ["4*", "warning"],
      "in the grid under you'd take",
      "The damage that a move would bring this turn, with staying in the middle. * is a blow, # a blow on a shield, ! a marked tile, ? a guess and X death.",
    ),
    entry(["2", "orange"], "lit bomb", "The digit is the turns until it goes off."),
    entry(itemSign("sword", theme), "weapon", "Enter trades yours for it."),
    entry(
      itemSign("hook", theme),
      "tool",
      `Walk over it to pick it up. It recharges with each new ${rechargedBy(view.rules)}.`,
    ),
    entry(itemSign("draught", theme), "consumable", "Walk over it to pick it up."),
    entry(
      [theme.signs.hollow, "below"],
      "over a room",
      "A wedge can open it. Shown while you aim one, and always to the Delver.",
    ),
    entry(
      [theme.signs.monsterBelow, "below"],
      "monster below",
      `It is on the next floor down. Look at it for its answer to a crash. A keeper or master is ${theme.signs.keeperBelow}.`,
    ),
    entry(
      [theme.signs.prizeBelow, "below"],
      "prize below",
      "The right drop frees one from its casket, and the wrong one ruins it.",
    ),
    entry(
      [theme.signs.groundBelow, "below"],
      "ground below",
      "Water, oil, fire, a load, a plate or a hole. Look at it to see which.",
    ),
    entry([theme.signs.cord, "below"], "hanging load", "It comes down when you pull its cord, from inside its room."),
    entry(
      [theme.signs.footprint, "below"],
      "where it would land",
      "An inverted number there is the damage to a monster below.",
    ),
    entry([theme.signs.death, "below"], "killed or ruined", "By the drop that you are aiming."),
    entry([theme.signs.skylight, "below"], "under a hole", "Shown only if you can climb from there. Enter climbs."),
    ...[...families].map(
      ([glyph, members]): ListItem => ({
        line: [
          [glyph, TILES[members[0] ?? TileType.Floor].fg],
          ` ${members.map((type) => TERRAIN[type].name).join(", ")}`,
        ],
        portrait: { type: members[0] ?? TileType.Floor },
        detail: [[[...new Set(members.map((type) => TERRAIN[type].about))].join(" Or: ")]],
      }),
    ),
  ];
}

export function monsterEntries(kinds: readonly MonsterId[], rules: Ruleset): ListItem[] {
  return kinds.map((kind): ListItem => {
    const { glyph, colour, name, health, about } = rules.monsters[kind];
    return {
      line: [[glyph, colour], ` ${name}`],
      portrait: { kind },
      detail: [[[`${capitalised(name)}, ${health} health. `, "title"], about], [monsterFacts(kind, rules).join(" ")]],
    };
  });
}

function itemsMet({ journal, theme, view }: Controls): ListItem[] {
  const relics = idsOf(view.rules.relics).filter((id) => journal.met.includes(id));
  return [
    ...journal.met.filter(isItemId).map(
      (kind): ListItem => ({
        line: [itemSign(kind, theme), ` ${nameOf(kind)}`],
        portrait: { kind },
        detail: [[itemFacts(kind, view.rules)]],
      }),
    ),
    ...relics.map(
      (id): ListItem => ({
        line: [[theme.signs.relic, "magenta"], ` ${view.rules.relics[id].name}`],
        portrait: { relic: id },
        detail: [[view.rules.relics[id].about]],
      }),
    ),
  ];
}

function places({ view: { rules }, theme }: Controls): ListItem[] {
  const sign = [theme.tileGlyphs[TileType.Wayside] ?? "", TILES[TileType.Wayside].fg] as const;
  return Object.values(rules.places).map((row) => ({
    line: [sign, ` ${row.name}`],
    detail: [[placeFacts(row, rules), [` ${row.about}`, "dim"]]],
  }));
}

/** Each is text to read, or a list. */
const PAGES = {
  Keys: ({ keys, theme }) => ({ lines: theme.look.touch ? TOUCH_PAGE : keysPage(keys), aloud: keysAloud(keys) }),
  Rules: ({ view }) => ({ lines: rulesPage(view.rules) }),
  Map: legend,
  Floors: ({ view }) => ({ lines: floorsPage(view.rules) }),
  Places: places,
  Run: ({ view, keys }) => ({ lines: runPage(view, keys) }),
  Monsters: ({ journal, view }) => monsterEntries(journal.met.filter(isMonsterId), view.rules),
  Items: itemsMet,
} satisfies Record<string, (controls: Controls) => Pick<Panel, "lines" | "aloud"> | ListItem[]>;
const NAMES = idsOf(PAGES);

/** The keys, the rules, the map's glyphs, and a page for each monster and item met. */
export class Help implements Mode {
  private index = 0;
  private page: Mode;

  constructor(private readonly controls: Controls) {
    this.page = this.openPage();
  }

  press(key: Keypress): void {
    const step =
      key.action === "nextTarget" || key.action === "help" ? 1 : key.action === "previousTarget" ? -1 : pageStepOf(key);
    if (step === 0) {
      this.page.press(key);
      return;
    }
    this.index = (this.index + step + NAMES.length) % NAMES.length;
    this.page = this.openPage();
  }

  point(at: Pointed, clicked: boolean): void {
    if (at.tab === undefined || !clicked) {
      this.page.point?.(at, clicked);
      return;
    }
    this.index = at.tab;
    this.page = this.openPage();
  }

  show(): Overlay {
    const shown = this.page.show();
    const { keys } = this.controls;
    const panel = shown.panel && { ...shown.panel, tabs: { names: NAMES, current: this.index } };
    return { ...shown, panel, hints: [[keys.label("west", "east"), "other pages"], ...shown.hints] };
  }

  private openPage(): Mode {
    const { controls } = this;
    const name = NAMES[this.index] ?? "Keys";
    const title = `Help:  ${NAMES.map((page) => (page === name ? `[${page}]` : ` ${page} `)).join(" ")}`;
    const page = PAGES[name](controls);
    return Array.isArray(page)
      ? new List(controls, { title, items: page, wide: true, aloud: [[`${page.length} entries.`]] })
      : new Reading(controls, { title, ...page });
  }
}
