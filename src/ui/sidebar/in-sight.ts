// The sidebar's list of what is in sight.

import { isKeeperOrBoss } from "../../content/monster-row";
import { isMonsterId, type MonsterId } from "../../content/monsters";
import type { PlayerView } from "../../game/view";
import { same } from "../../map/geometry";
import { phaseRowOf } from "../../systems/boss";
import { isMonster, type Monster } from "../../systems/components";
import type { Effects, Landing } from "../motion/effects";
import { outlookOf, restsOf } from "../preview/intent";
import { moveCostsOf } from "../preview/move-costs";
import { capitalised, type Ink, type Span, type TextLine, textOf, wrapped } from "../text";
import type { Bar } from "../widgets/bars";
import { cut, type SidebarRow } from "../widgets/rows";

const ROOMY = 34;

/** A keeper or the boss. */
export function isFoe({ rules }: PlayerView, { monster }: Pick<Monster, "monster">): boolean {
  return isKeeperOrBoss(rules.monsters[monster]);
}

export function barOf(view: PlayerView, monster: MonsterId, health: Monster["health"], isAwake: boolean): Bar {
  const ink = isFoe(view, { monster }) ? "orange" : isAwake ? "magenta" : "dim";
  return { ...health, ink, phases: view.rules.monsters[monster].boss ? 3 : 1 };
}

/** The health of one that has just fallen in is not known. */
type Shown = Pick<Monster, "id" | "monster"> & { readonly health?: Monster["health"]; readonly isAwake: boolean };

/** Those in the room where things are coming down, whose health goes as each lands. */
export function monstersLanding({ rooms, room }: Landing): Shown[] {
  const occupants = rooms.find((each) => room && same(each.room, room))?.occupants ?? [];
  return occupants.flatMap(({ id, kind, health, asleep }) =>
    isMonsterId(kind) ? { id, monster: kind, health, isAwake: !asleep } : [],
  );
}

function landingRows(view: PlayerView, landing: Landing): SidebarRow[] {
  const monsters = monstersLanding(landing).sort((a, b) => Number(isFoe(view, b)) - Number(isFoe(view, a)));
  return monsters.map(({ monster, health, isAwake }): SidebarRow => {
    const { glyph, colour, name } = view.rules.monsters[monster];
    return {
      line: [[`${glyph} `, colour], health ? `${name} ${health.current}/${health.max}` : name],
      bar: health && barOf(view, monster, health, isAwake),
    };
  });
}

/** Leaves off whole words from the end, so that none is cut short. */
function fitted([text, ink]: readonly [string, Ink], width: number): Span {
  const comma = text.lastIndexOf(",");
  return text.length <= width || comma < 0 ? [text, ink] : fitted([text.slice(0, comma), ink], width);
}

/** What does not fit goes on a second row. */
function spelt([text, ink]: readonly [string, Ink], width: number): TextLine[] {
  const first = fitted([text, ink], width);
  const rest = text.slice(textOf([first]).length + ", ".length);
  return rest ? [[first], [fitted([rest, ink], width)]] : [[first]];
}

/** `foes` is full for a keeper or master, and tall for the rest. */
type Density = "full" | "foes" | "tall" | "wide" | "short";

function monsterRows(view: PlayerView, monster: Monster, form: Density, width: number): SidebarRow[] {
  const { glyph, colour, name } = view.rules.monsters[monster.monster];
  const [sign, pointed] = [[`${glyph} `, colour] as const, { monster: monster.id }];
  const bar = barOf(view, monster.monster, monster.health, monster.mind.awake);
  const health = `${bar.current}/${bar.max}`;
  const isGreat = isFoe(view, monster);
  if (!isGreat && (form === "wide" || form === "short")) {
    const label: TextLine = [sign, form === "wide" ? `${name} ${health} ` : `${health} `];
    return [{ line: [...label, fitted(outlookOf(view, monster), width - textOf(label).length)], bar, pointed }];
  }
  const rests = restsOf(view, monster).map(
    (rest): TextLine => [[rest.length > width - 2 ? rest.replace(/ turns?$/, "") : rest, "notice"]],
  );
  const asks = monster.conditions.exposed ? "Strike it now" : phaseRowOf(monster, view.rules)?.asks;
  const under =
    form === "full" || (isGreat && form === "foes")
      ? [...spelt(outlookOf(view, monster), width - 2), ...rests.flatMap((rest) => wrapped(rest, width - 2))]
      : [[fitted(outlookOf(view, monster), width - 2)]];
  return [
    { line: [sign, isGreat ? [`${capitalised(name)} ${health}`, "title"] : `${name} ${health}`], bar, pointed },
    ...[...under, ...(asks ? wrapped([[asks, "key"]], width - 2) : [])].map(
      (line): SidebarRow => ({ line: ["  ", ...line], pointed }),
    ),
  ];
}

/** A master that has broken through: the time to make ready for its next phase is now. */
function fallenRows({ queue, rules }: PlayerView, width: number): SidebarRow[] {
  const master = queue.filter(isMonster).find(({ monster }) => monster === rules.boss);
  const asks = master && phaseRowOf(master, rules)?.asks;
  return asks ? wrapped(["Next: ", [asks, "key"]], width).map((line): SidebarRow => ({ line })) : [];
}

/** A keeper comes first, and then the nearest. Each has as many rows as there is room for. */
export function sightRows(view: PlayerView, effects: Effects, width: number, room: number): readonly SidebarRow[] {
  if (effects.landing) return cut(landingRows(view, effects.landing), room);
  const monsters = moveCostsOf(view).nearestFirst.toSorted((a, b) => Number(isFoe(view, b)) - Number(isFoe(view, a)));
  const bombs = view.bombs.map(({ bomb }): SidebarRow => {
    const when = bomb.turns > 1 ? `in ${bomb.turns} turns` : "blows next";
    return { line: [[`${bomb.turns} `, "orange"], "bomb ", [when, "bad"]] };
  });
  const rowsIn = (form: Density): SidebarRow[] => [
    ...bombs,
    ...fallenRows(view, width),
    ...monsters.flatMap((each) => monsterRows(view, each, form, width)),
  ];
  if (2 * monsters.length + bombs.length > room) return cut(rowsIn(width >= ROOMY ? "wide" : "short"), room);
  return rowsIn((["full", "foes"] as const).find((form) => rowsIn(form).length <= room) ?? "tall");
}
