import { isThreat } from "../../auto/trip";
import { counted } from "../../data/english";
import { knownPlaces } from "../../game/places";
import type { PlayerView } from "../../game/view";
import { distance } from "../../map/geometry";
import { TILES, TileType } from "../../map/tile";
import type { Slot } from "../../systems/components";
import { letterOf } from "../../systems/pack-letters";
import type { Effects } from "../motion/effects";
import type { Picture } from "../picture";
import { plightOf } from "../preview/intent";
import { isLow, NO_COST, stayingCost } from "../preview/move-costs";
import type { Storey } from "../side-view/storeys";
import { cutawayRows } from "../side-view/storeys";
import type { Ink, Span } from "../text";
import { capitalised, type TextLine, textOf, wrapped } from "../text";
import { itemSign, signOf } from "../theme/signs";
import type { Theme } from "../theme/theme";
import type { Canvas } from "../widgets/canvas";
import { COMPASS, type ScreenLayout } from "../widgets/layout";
import { cut, drawRows, GAP, type SidebarRow } from "../widgets/rows";
import { goalText, nameOf, slotName } from "../words/names";
import { offerText } from "../words/places";
import { BELOW_ROWS, drawBelow, holeOf } from "./below";
import { drawCompass, hasCompass } from "./compass";
import { sightRows } from "./in-sight";

/** While a landing is shown the picture is behind the game, so it has no forecast. */
function playerRows(view: PlayerView, theme: Theme, { landing }: Effects): SidebarRow[] {
  const { signs } = theme;
  const { hero, health } = view.player;
  const { damage: staying, dies, unsure } = landing ? NO_COST : stayingCost(view);
  const { sealsNeeded } = view.rules.numbers;
  const { goal } = view.rules;
  const conditions = plightOf(view);
  const seals: TextLine = [
    `Seals ${hero.seals.length}/${sealsNeeded} `,
    [signs.seal.repeat(hero.seals.length).padEnd(sealsNeeded, signs.noSeal), "magenta"],
  ];
  const warning = dies ? `Stay and you ${unsure ? "may " : ""}DIE` : `Stay and take ${staying}${unsure ? "?" : ""}`;
  return [
    {
      line: [[`HP ${health.current}/${health.max}`.padEnd(8), isLow(view) ? "warning" : "title"]],
      bar: { ...health, ink: isLow(view) ? "warning" : "good", losing: staying },
      pointed: { term: "health" },
    },
    {
      line: staying > 0 ? [[warning, "bad"]] : goal ? [[goalText(goal), "notice"]] : seals,
      pointed: { term: staying > 0 ? "staying" : goal ? undefined : "seals" },
    },
    ...(conditions
      ? [{ line: [[capitalised(conditions), "warning"] as const], pointed: { term: "plight" } as const }]
      : []),
  ];
}

/** With what each does, if there is room for that. */
function relicRows({ player, rules }: PlayerView, { signs }: Theme, width: number, room: number): SidebarRow[] {
  const relics = player.hero.relics.map((id) => rules.relics[id]);
  const named = (name: string): SidebarRow => ({
    line: [[`${signs.relic} ${name}`, "magenta"]],
    pointed: { term: "relics" },
  });
  const told = relics.flatMap(({ name, about }) => [
    named(name),
    ...wrapped([[`  ${about}`, "dim"]], width).map((line): SidebarRow => ({ line })),
  ]);
  return told.length <= room ? told : relics.map(({ name }) => named(name));
}

/** A crowd needs the rows just when charges matter most, so a pack that does not fit is run together, or at worst is letters. */
function kitRows(
  { player: { hero }, rules, isOfOlderRules }: PlayerView,
  theme: Theme,
  width: number,
  room: number,
  relics: readonly SidebarRow[] = [],
): readonly SidebarRow[] {
  const { name, damage, brief } = rules.weapons[hero.weapon];
  // What is in hand takes the weapon's place, as it does in a fight.
  const weapon: SidebarRow = hero.load
    ? {
        line: [
          signOf(hero.load, theme, rules),
          [` ${nameOf(hero.load)} ${rules.loads[hero.load].heavy ? "in tow" : "in hand"}`, "notice"],
        ],
        pointed: { term: "load" },
      }
    : {
        line: [capitalised(name), [` ${damage} ${brief ? `dmg ${brief}` : "damage"}`, "dim"]],
        pointed: { term: "weapon" },
      };
  const wedges: SidebarRow = {
    line: [
      [theme.signs.wedge, "below"],
      [` ${counted(hero.wedges, "wedge")}`, hero.wedges > 0 ? "plain" : "dim"],
      [", for holes", "dim"],
    ],
    pointed: { term: "wedges" },
  };
  const inkOf = ({ count }: Slot): Ink => (count > 0 ? "plain" : "dim");
  const pack = hero.pack.map(
    (item, slot): SidebarRow => ({
      line: [itemSign(item.kind, theme, rules), [` ${slotName(item)}`, inkOf(item)]],
      pointed: { slot },
    }),
  );
  const hasWedges = !isOfOlderRules && hero.wedges + rules.numbers.wedges > 0;
  const kit = [weapon, ...pack, ...(hasWedges ? [wedges] : [])];
  if (kit.length === room) return kit;
  if (kit.length < room || pack.length === 0) return cut([...kit, ...relics], room, " carried");
  const counts = hero.pack.map(({ kind, count }) => `${nameOf(kind)} x${count}`);
  const named = wrapped([[...counts, ...(hasWedges ? [counted(hero.wedges, "wedge")] : [])].join(", ")], width);
  if (named.length < room) return [weapon, ...named.map((line): SidebarRow => ({ line, pointed: { slot: 0 } }))];
  const initials: Span[] = [
    ...hero.pack.map((slot): Span => [` ${letterOf(slot, rules)}${slot.count}`, inkOf(slot)]),
    [hasWedges ? ` ${theme.signs.wedge}${hero.wedges}` : "", "below"],
  ];
  const letters: SidebarRow = {
    // A full pack leaves no room for its name.
    line: [[textOf(["Pack", ...initials]).length <= width ? "Pack" : "", "dim"], ...initials],
    spans: [0, ...hero.pack.keys()].map((slot) => ({ slot })),
  };
  return room > 2 ? cut([weapon, letters, ...relics], room, " carried") : [weapon, letters].slice(-Math.max(1, room));
}

function heading(text: string, { signs }: Theme, width: number): SidebarRow {
  return {
    line: [
      [`${text} `, "dim"],
      [signs.rule.repeat(Math.max(0, width - text.length - 1)), "faint"],
    ],
  };
}

/** What is in sight, and on a quiet floor what is on offer. */
function nearbyRows(
  view: PlayerView,
  effects: Effects,
  theme: Theme,
  width: number,
  room: number,
): readonly SidebarRow[] {
  const offers = offerLines(view, theme, width).map((line): SidebarRow => ({ line }));
  return cut([...sightRows(view, effects, width, Math.max(1, room - offers.length)), ...offers], room);
}

/** In 18 rows, a crowd takes its room from the pack, and then from the cross-section if Below is up. */
function drawShort(canvas: Canvas, picture: Picture, stack: readonly Storey[], effects: Effects): void {
  const { theme } = canvas;
  const { view } = picture;
  const area = { ...canvas.area, x: 2, width: canvas.grid.width - 2 };
  const [top, hole] = [playerRows(view, theme, effects), holeOf(picture)];
  const whole = cutawayRows(view, stack, theme, area.width);
  const free = area.height - top.length - (hole ? BELOW_ROWS : 0) - 1;
  const cutaway = hole && free - whole.length < view.monsters.length + 2 ? whole.slice(stack.length) : whole;
  const room = free - cutaway.length;
  // Where there are offers, all that is in sight is far off, and matters less than the pack.
  const kept =
    offerLines(view, theme, area.width).length > 0 ? Math.min(4, 1 + view.player.hero.pack.length) : hole ? 1 : 2;
  const nearby = nearbyRows(view, effects, theme, area.width, room - kept);
  drawRows(canvas, area, [
    ...top,
    ...kitRows(view, theme, area.width, room - nearby.length, relicRows(view, theme, area.width, 0)),
    GAP,
    ...nearby,
  ]);
  if (hole) drawBelow(canvas, { x: area.x, y: area.height - cutaway.length - BELOW_ROWS }, area.width, view, hole);
  drawRows(canvas, { ...area, y: area.height - cutaway.length }, cutaway);
}

/** With more rows each part keeps its place: the player and their kit, the forecasts beside the map, what is in sight, and relics. */
function drawTall(
  canvas: Canvas,
  picture: Picture,
  stack: readonly Storey[],
  effects: Effects,
  { section, map, sidebar }: ScreenLayout,
): void {
  const { theme } = canvas;
  const area = { ...canvas.area, x: 2, width: canvas.grid.width - 3 };
  const { view } = picture;
  const top = playerRows(view, theme, effects);
  const cutaway = cutawayRows(view, stack, theme, area.width);
  // With a picture of the floors above the map, only the words are needed, and they go beside it.
  const caption = section ? cutaway.slice(stack.length) : [];
  const foot = section ? [] : cutaway;
  const isBeside = area.width >= COMPASS.width + 24;
  const hole = holeOf(picture);
  const forecasts = BELOW_ROWS + (hole && !isBeside ? COMPASS.height : 0);
  // Where rows are short, a crowd pushes the forecasts up into the pack.
  const lowest = area.height - foot.length - view.monsters.length - view.bombs.length - forecasts - 2;
  const forecastAt = Math.max(
    top.length + caption.length + (section ? 4 : 2),
    Math.min(lowest, section ? map.y - sidebar.y : 10),
  );
  const kit = kitRows(view, theme, area.width, forecastAt - top.length - caption.length - (section ? 3 : 1));
  drawRows(canvas, { ...area, y: forecastAt - 1 - caption.length }, caption);
  drawRows(canvas, { ...area, y: 0 }, [
    ...top,
    ...(section ? [GAP, heading("Carried", theme, area.width)] : []),
    ...kit,
  ]);
  if (!effects.landing && hasCompass(view)) drawCompass(canvas, { x: area.x, y: forecastAt }, view, 4);
  const x = isBeside ? COMPASS.width + 3 : 0;
  if (hole) drawBelow(canvas, { x: area.x + x, y: forecastAt + forecasts - BELOW_ROWS }, area.width - x, view, hole);

  const y = forecastAt + forecasts + 1;
  const inSight = nearbyRows(view, effects, theme, area.width, area.height - y - foot.length - 1);
  if (inSight.length > 0)
    drawRows(canvas, { ...area, y }, [
      heading(
        effects.landing ? "Under it" : view.monsters.length + view.bombs.length > 0 ? "In sight" : "On offer",
        theme,
        area.width,
      ),
      ...inSight,
    ]);
  const left = area.height - y - foot.length - inSight.length - 3;
  // Enough is kept free that the relics hold still while a few monsters come and go.
  const relics = cut(
    relicRows(view, theme, area.width, Math.min(left, area.height - y - foot.length - 10)),
    left,
    " relics",
  );
  const last = [...(relics.length > 0 ? [heading("Relics", theme, area.width), ...relics] : []), ...foot];
  drawRows(canvas, { ...area, y: area.height - last.length }, last);
}

/** On a touch screen: the player, with their kit or what is below; and what is in sight, or else the floors. */
export function drawInHalves(
  own: Canvas,
  others: Canvas,
  picture: Picture,
  stack: readonly Storey[],
  effects: Effects,
): void {
  const { theme, area } = own;
  const { view } = picture;
  const [top, hole] = [playerRows(view, theme, effects), holeOf(picture)];
  const kit = hole
    ? []
    : kitRows(view, theme, area.width, area.height - top.length, relicRows(view, theme, area.width, 0));
  drawRows(own, area, [...top, ...kit]);
  if (hole) drawBelow(own, { x: 0, y: top.length }, area.width, view, hole);
  const { width, height } = others.area;
  const nearby = nearbyRows(view, effects, theme, width, height);
  const rows = nearby.length > 0 ? nearby : cutawayRows(view, stack, theme, width, height).slice(0, height);
  drawRows(others, others.area, rows);
}

export function drawSidebar(
  canvas: Canvas,
  picture: Picture,
  stack: readonly Storey[],
  effects: Effects,
  layout: ScreenLayout,
): void {
  const { grid, theme } = canvas;
  const rule = theme.ink("faint");
  for (let row = 0; row < grid.height; row++) grid.put(0, row, theme.signs.bar, rule);
  if (layout.compass) drawShort(canvas, picture, stack, effects);
  else drawTall(canvas, picture, stack, effects, layout);
}

/** The floor's offers, for the sidebar: a trip passes signs faster than the log can be read. A fight needs the rows more. */
function offerLines(view: PlayerView, theme: Theme, width: number): TextLine[] {
  const { monsters, bombs, player, rules } = view;
  const isNear = monsters.some(
    ({ position }) => distance(position, player.position) <= rules.numbers.wakingDistance + 1,
  );
  if (isNear || bombs.length > 0 || monsters.some((monster) => isThreat(view, monster))) return [];
  const sign = [`${theme.tileGlyphs[TileType.Wayside]} `, TILES[TileType.Wayside].fg] as const;
  return knownPlaces(view).flatMap(({ row, gives, gets, refusal }): TextLine[] => [
    [sign, [row.name, refusal ? "dim" : "plain"]],
    ...wrapped([[` ${offerText(row, gives, gets, rules)}`, "dim"]], width),
  ]);
}
