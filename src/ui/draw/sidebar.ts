import { GEAR, WEAPONS } from "../../content/items";
import { MONSTERS } from "../../content/monsters";
import { RELICS } from "../../content/relics";
import { RULES } from "../../content/rules";
import { dungeonsIn, ZONES } from "../../content/zones";
import type { PlayerView } from "../../game/view";
import type { Rectangle } from "../../map/geometry";
import type { Monster, Slot } from "../../systems/components";
import { dangerName, nameOf, shortName, slotName } from "../messages/names";
import { intentOf, plightOf } from "../preview/intent";
import { isLow, moveCostsOf } from "../preview/move-costs";
import { capitalised, type Ink, type Line, type Span, tallied, textOf } from "../text";
import type { Canvas } from "./canvas";
import { offerLines } from "./offers";
import { itemSign } from "./signs";
import type { Theme } from "./theme";

const ROOMY = 34;

function healthLine(view: PlayerView, { signs }: Theme, width: number): Line {
  const { current, max } = view.player.health;
  const label = `HP ${current}/${max}`.padEnd(9);
  const cells = Math.min(width - label.length - 1, 24);
  const filled = Math.ceil((cells * current) / max);
  const kept = Math.ceil((cells * Math.max(0, current - moveCostsOf(view).staying)) / max);
  const ink = isLow(view) ? "bad" : "good";
  return [
    [label, isLow(view) ? "bad" : "title"],
    [signs.full.repeat(kept), ink],
    [signs.loss.repeat(filled - kept), "bad"],
    [signs.empty.repeat(cells - filled), "dim"],
  ];
}

function playerLines(view: PlayerView, theme: Theme, width: number): Line[] {
  const { hero, health } = view.player;
  const { staying } = moveCostsOf(view);
  const { signs } = theme;
  const conditions = plightOf(view);
  const seals = signs.seal.repeat(hero.seals.length).padEnd(RULES.sealsNeeded, signs.noSeal);
  const warning = staying >= health.current ? "Stay and you DIE" : `Stay and take ${staying}`;
  return [
    healthLine(view, theme, width),
    staying > 0 ? [[warning, "bad"]] : [`Seals ${hero.seals.length}/${RULES.sealsNeeded} `, [seals, "magenta"]],
    ...(conditions ? [[[capitalised(conditions), "warning"]] as const] : []),
  ];
}

/** What does not fit is counted, not dropped in silence. */
function cut(lines: readonly Line[], rows: number, more: string): readonly Line[] {
  if (lines.length <= rows) return lines;
  return rows < 1 ? [] : [...lines.slice(0, rows - 1), [[`and ${lines.length - rows + 1} more${more}`, "dim"]]];
}

/** A crowd needs the rows just when charges matter most, so a pack that does not fit is one row of letters and counts. */
function kitLines({ player: { hero } }: PlayerView, theme: Theme, rows: number): readonly Line[] {
  const { name, damage, brief } = WEAPONS[hero.weapon];
  const weapon: Line = [capitalised(name), [` ${damage} dmg ${brief}`, "dim"]];
  const inkOf = ({ count }: Slot): Ink => (count > 0 ? "plain" : "dim");
  const pack = hero.pack.map((slot): Line => [itemSign(slot.kind, theme), [` ${slotName(slot)}`, inkOf(slot)]]);
  const relics = hero.relics.map((relic): Line => [[`* ${RELICS[relic].name}`, "magenta"]]);
  const fits = 1 + pack.length + Math.min(1, relics.length) <= rows;
  if (fits || pack.length === 0) return cut([weapon, ...pack, ...relics], rows, " carried");
  const letters: Line = [
    ["Pack", "dim"],
    ...hero.pack.map((slot): Span => [` ${GEAR[slot.kind].letter}${slot.count}`, inkOf(slot)]),
  ];
  return rows > 2 ? cut([weapon, letters, ...relics], rows, " carried") : [weapon, letters].slice(-rows);
}

/** Leaves off whole words from the end, so that none is cut short. */
function fitted([text, ink]: readonly [string, Ink], width: number): Span {
  const comma = text.lastIndexOf(",");
  return text.length <= width || comma < 0 ? [text, ink] : fitted([text.slice(0, comma), ink], width);
}

/** Two rows for a monster where there is room, and otherwise one. */
function monsterLines(view: PlayerView, monster: Monster, form: "tall" | "wide" | "short", width: number): Line[] {
  const { glyph, colour, name } = MONSTERS[monster.monster];
  const sign = [`${glyph} `, colour] as const;
  const health = `${monster.health.current}/${monster.health.max}`;
  const intent = intentOf(view, monster);
  if (form === "tall")
    return [
      [sign, `${name} ${health}`],
      ["  ", fitted(intent, width - 2)],
    ];
  const label: Line = [sign, form === "wide" ? `${name} ${health} ` : `${health} `];
  return [[...label, fitted(intent, width - textOf(label).length)]];
}

function sightLines(view: PlayerView, width: number, rows: number): readonly Line[] {
  const monsters = moveCostsOf(view).nearestFirst;
  const bombs = view.bombs.map(
    ({ bomb }): Line => [
      [`${bomb.turns} `, "orange"],
      "bomb ",
      [bomb.turns > 1 ? `in ${bomb.turns} turns` : "blows next", "bad"],
    ],
  );
  const form = 2 * monsters.length + bombs.length <= rows ? "tall" : width >= ROOMY ? "wide" : "short";
  const lines = [...bombs, ...monsters.flatMap((monster) => monsterLines(view, monster, form, width))];
  return cut(lines, rows, "");
}

/** The zone from the side: its floors and what is falling toward each. Outdoors, its entrances. */
function cutawayLines(view: PlayerView, { signs }: Theme, width: number): Line[] {
  const { seals } = view.player.hero;
  if (ZONES[view.zone].kind === "overworld") {
    return dungeonsIn(view.zone).map((id): Line => {
      const isShut = ZONES[id].kind === "boss" && seals.length < RULES.sealsNeeded;
      const state = seals.includes(id) ? "seal taken" : isShut ? "sealed" : `danger ${dangerName(view, id)}`;
      return [`${shortName(id)} `.padEnd(8), [state, "dim"]];
    });
  }
  return Array.from({ length: view.floorCount }, (_, depth): Line => {
    const sent = view.falling.filter((thing) => thing.toDepth === depth).map((thing) => nameOf(thing.kind));
    const slab = [`${depth + 1} ${signs.rule.repeat(2)} `, "dim"] as const;
    if (depth === view.depth) return [slab, ["you are here", "notice"]];
    if (sent.length === 0) return [slab];
    const named: Line = [slab, [`${tallied(sent)} waiting`, "warning"]];
    return textOf(named).length <= width ? named : [slab, [`${sent.length} waiting`, "warning"]];
  });
}

export function drawSidebar(canvas: Canvas, area: Rectangle, view: PlayerView): void {
  const { grid, theme } = canvas;
  const top = playerLines(view, theme, area.width);
  const cutaway = cutawayLines(view, theme, area.width);
  const room = area.height - top.length - cutaway.length - 1;
  const offers = offerLines(view, theme, area.width);
  const inSight = [...sightLines(view, area.width, room - 2 - offers.length), ...offers];
  const kit = kitLines(view, theme, room - inSight.length);
  const rule = theme.ink("dim");
  for (let row = 0; row < area.height; row++) grid.put(area.x - 2, area.y + row, theme.signs.bar, rule);
  canvas.lines(area, [...top, ...kit, [], ...inSight]);
  canvas.lines({ ...area, y: area.y + area.height - cutaway.length }, cutaway);
}
