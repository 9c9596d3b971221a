// The sidebar's list of what is in sight.

import { isKeeperOrBoss } from "../../content/monster-row";
import type { PlayerView } from "../../game/view";
import type { Monster } from "../../systems/components";
import type { Effects } from "../motion/effects";
import { outlookOf, restsOf } from "../preview/intent";
import { moveCostsOf } from "../preview/move-costs";
import { capitalised, type Ink, type Span, type TextLine, textOf } from "../text";
import type { Bar } from "../widgets/bars";
import { cut, type SidebarRow } from "../widgets/rows";

const ROOMY = 34;

/** A keeper or the boss. */
export function isFoe({ rules }: PlayerView, { monster }: Monster): boolean {
  return isKeeperOrBoss(rules.monsters[monster]);
}

/** While a queue lands, health goes as each thing comes down. */
export function barOf(view: PlayerView, monster: Monster, effects: Effects): Bar {
  const { boss } = view.rules.monsters[monster.monster];
  const { current, max } = monster.health;
  const ink = isFoe(view, monster) ? "orange" : monster.mind.awake ? "magenta" : "dim";
  return { current: Math.min(max, current + (effects.owed.get(monster.id) ?? 0)), max, ink, phases: boss ? 3 : 1 };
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

/** What it is about to do, and in brackets the turns until each resting attack is back, or the soonest if space is short. */
function doingOf(view: PlayerView, monster: Monster, width: number): TextLine {
  const turns = restsOf(view, monster).flatMap((rest) => /\d+/.exec(rest) ?? []);
  const intent = outlookOf(view, monster);
  const rowWith = (shown: readonly string[]): TextLine => {
    const rests = shown.length > 0 ? ` (${shown.join(",")})` : "";
    return [fitted(intent, width - rests.length), [rests, "notice"]];
  };
  const soonest = turns.toSorted((a, b) => Number(a) - Number(b)).slice(0, 1);
  return [turns, soonest].map(rowWith).find((row) => textOf(row).length <= width) ?? rowWith([]);
}

type Density = "full" | "tall" | "wide" | "short";

function monsterRows(view: PlayerView, monster: Monster, effects: Effects, form: Density, width: number): SidebarRow[] {
  const { glyph, colour, name } = view.rules.monsters[monster.monster];
  const [sign, pointed, bar] = [[`${glyph} `, colour] as const, { monster: monster.id }, barOf(view, monster, effects)];
  const health = `${bar.current}/${bar.max}`;
  const isGreat = isFoe(view, monster);
  if (!isGreat && (form === "wide" || form === "short")) {
    const label: TextLine = [sign, form === "wide" ? `${name} ${health} ` : `${health} `];
    return [{ line: [...label, ...doingOf(view, monster, width - textOf(label).length)], bar, pointed }];
  }
  const rests = restsOf(view, monster).map(
    (rest): TextLine => [[rest.length > width - 2 ? rest.replace(/ turns?$/, "") : rest, "notice"]],
  );
  const isSpelt = form === "full" && rests.every((rest) => textOf(rest).length <= width - 2);
  const under = isSpelt
    ? [...spelt(outlookOf(view, monster), width - 2), ...rests]
    : [doingOf(view, monster, width - 2)];
  return [
    { line: [sign, isGreat ? [`${capitalised(name)} ${health}`, "title"] : `${name} ${health}`], bar, pointed },
    ...under.map((line): SidebarRow => ({ line: ["  ", ...line], pointed })),
  ];
}

/** A keeper comes first, and then the nearest. Each has as many rows as there is room for. */
export function sightRows(view: PlayerView, effects: Effects, width: number, room: number): readonly SidebarRow[] {
  const monsters = moveCostsOf(view)
    .nearestFirst.filter(({ id }) => !(effects.landing && effects.hidden.has(id)))
    .toSorted((a, b) => Number(isFoe(view, b)) - Number(isFoe(view, a)));
  const bombs = view.bombs.map(({ bomb }): SidebarRow => {
    const when = bomb.turns > 1 ? `in ${bomb.turns} turns` : "blows next";
    return { line: [[`${bomb.turns} `, "orange"], "bomb ", [when, "bad"]] };
  });
  const rowsIn = (form: Density): SidebarRow[] => [
    ...bombs,
    ...monsters.flatMap((each) => monsterRows(view, each, effects, form, width)),
  ];
  if (2 * monsters.length + bombs.length > room) return cut(rowsIn(width >= ROOMY ? "wide" : "short"), room);
  const full = rowsIn("full");
  return full.length <= room ? full : rowsIn("tall");
}
