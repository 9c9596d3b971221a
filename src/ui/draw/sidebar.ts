import { WEAPONS } from "../../content/items";
import { MONSTERS } from "../../content/monsters";
import { RELICS } from "../../content/relics";
import { RULES } from "../../content/rules";
import { dungeonsIn, ZONES } from "../../content/zones";
import type { PlayerView } from "../../game/view";
import type { Rectangle } from "../../map/geometry";
import type { Monster } from "../../systems/components";
import { isLow, outlookOf } from "../outlook";
import { capitalised, type Line, tallied, textOf } from "../text";
import { conditionsOf, intentOf } from "../words/intent";
import { dangerName, nameOf, shortName, slotName } from "../words/names";
import type { Canvas } from "./canvas";
import { itemSign } from "./signs";
import type { Theme } from "./theme";

const ROOMY = 34;

function healthLine(view: PlayerView, { signs }: Theme, width: number): Line {
  const { current, max } = view.player.health;
  const label = `HP ${current}/${max}`.padEnd(9);
  const cells = Math.min(width - label.length - 1, 24);
  const filled = Math.ceil((cells * current) / max);
  const kept = Math.ceil((cells * Math.max(0, current - outlookOf(view).staying)) / max);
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
  const { staying } = outlookOf(view);
  const { signs } = theme;
  const conditions = conditionsOf(view.player);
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

function kitLines({ player: { hero } }: PlayerView, theme: Theme): Line[] {
  const weapon = WEAPONS[hero.weapon];
  return [
    [capitalised(weapon.name), [` ${weapon.damage} dmg ${weapon.brief}`, "dim"]],
    ...hero.pack.map(
      (slot): Line => [itemSign(slot.kind, theme), [` ${slotName(slot)}`, slot.count > 0 ? "plain" : "dim"]],
    ),
    ...hero.relics.map((relic): Line => [[`* ${RELICS[relic].name}`, "magenta"]]),
  ];
}

/** Two rows for a monster where there is room, and otherwise one. */
function monsterLines(view: PlayerView, monster: Monster, form: "tall" | "wide" | "short"): Line[] {
  const { glyph, colour, name } = MONSTERS[monster.monster];
  const sign = [`${glyph} `, colour] as const;
  const health = `${monster.health.current}/${monster.health.max}`;
  const intent = intentOf(view, monster);
  if (form === "tall")
    return [
      [sign, `${name} ${health}`],
      ["  ", intent],
    ];
  return [[sign, form === "wide" ? `${name} ${health} ` : `${health} `, intent]];
}

function sightLines(view: PlayerView, width: number, rows: number): readonly Line[] {
  const monsters = outlookOf(view).nearestFirst;
  const bombs = view.bombs.map(
    ({ bomb }): Line => [
      [`${bomb.turns} `, "orange"],
      "bomb ",
      [bomb.turns > 1 ? `in ${bomb.turns} turns` : "blows next", "bad"],
    ],
  );
  const form = 2 * monsters.length + bombs.length <= rows ? "tall" : width >= ROOMY ? "wide" : "short";
  const lines = [...bombs, ...monsters.flatMap((monster) => monsterLines(view, monster, form))];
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
  const inSight = sightLines(view, area.width, room - 2);
  const kit = cut(kitLines(view, theme), room - inSight.length, " carried");
  const rule = theme.ink("dim");
  for (let row = 0; row < area.height; row++) grid.put(area.x - 2, area.y + row, theme.signs.bar, rule);
  canvas.lines(area, [...top, ...kit, [], ...inSight]);
  canvas.lines({ ...area, y: area.y + area.height - cutaway.length }, cutaway);
}
