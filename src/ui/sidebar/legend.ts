// Names what is in sight, in the rows that the sidebar has to spare.

import { isItemId } from "../../content/items";
import { isMonsterId } from "../../content/monsters";
import { cached } from "../../data/cached";
import { cellOf } from "../../map/cells";
import type { Point, Rectangle } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Grid } from "../../terminal/grid";
import type { Tableau } from "../map/tableau";
import { Tileset } from "../map/tileset";
import type { Subject } from "../picture";
import { portraitOf } from "../sprites/portrait";
import { DRAWN_SIZE } from "../sprites/sprite";
import { type Ink, wrapped } from "../text";
import { itemSign } from "../theme/signs";
import type { Theme } from "../theme/theme";
import type { Canvas } from "../widgets/canvas";
import { nameOf } from "../words/names";

/** In letters a sign is named only while it is new: for so many turns after it was first seen. */
const NEW_FOR = 40;
const CARD = { width: 14, height: 6 };
/** These need no name, and the stairs' signs are to be found on the map alone. */
const OBVIOUS = [TileType.Wall, TileType.Crag, TileType.Floor, TileType.OpenDoor, TileType.Trampled, TileType.Ash];
/** Nor do these, in pictures. More than a few cards would draw the eye from the map. */
const OBVIOUS_PICTURES = [TileType.Road, TileType.Tree, TileType.Lake, TileType.Rubble, TileType.Door, TileType.Pillar];
const MOST_CARDS = 6;
const STAIRS = [TileType.StairsDown, TileType.StairsUp];

type Entry = { readonly name: string } & Exclude<Subject, { readonly relic: unknown }>;

function entriesIn({ tiles, lit, items, bodies, shadows, rules }: Tableau): Entry[] {
  const types = new Set<TileType>();
  for (let cell = lit.indexOf(1); cell >= 0; cell = lit.indexOf(1, cell + 1)) types.add(tiles[cell] ?? TileType.Wall);
  const isLit = ({ at }: { readonly at: Point }): boolean => lit[cellOf(at)] === 1;
  const [below] = shadows.filter(isLit).flatMap((shadow) => (shadow.of === "monster" ? shadow.dweller.kind : []));
  return [
    ...bodies.flatMap(({ kind }) => (isMonsterId(kind) ? { kind, name: rules.monsters[kind].name } : [])),
    ...(below ? [{ kind: below, name: "monster below", isBelow: true } as const] : []),
    // A prize is drawn as its casket.
    ...items
      .filter((item) => isLit(item) && !rules.terrain[tiles[cellOf(item.at)] as TileType].casket)
      .map(({ kind }) => ({ kind, name: nameOf(kind) })),
    ...[...types].flatMap((type) => (OBVIOUS.includes(type) ? [] : { type, name: rules.terrain[type].name })),
  ];
}

/** The longest run of rows with nothing on them but the rule, less one at either end. */
function spareRows(grid: Grid): Rectangle {
  let [best, start] = [{ y: 0, height: 0 }, 0];
  for (let y = 0; y < grid.height; y++) {
    let x = 1;
    while (x < grid.width && grid.glyphs[y * grid.width + x] === 0x20) x++;
    if (x < grid.width) start = y + 1;
    else if (y + 1 - start >= best.height) best = { y: start, height: y + 1 - start };
  }
  return { x: 2, y: best.y + 1, width: grid.width - 2, height: Math.max(0, best.height - 2) };
}

export class Legend {
  private readonly firstSeen = new Map<string, number>();
  /** From the bottom up. Each keeps its place for as long as it is shown, so that few are drawn again. */
  private places: (Entry | undefined)[] = [];
  private readonly thumbnails = new Map<string, Grid>();
  private tileset: { readonly zone: string; readonly tiles: Tileset } | undefined;

  constructor(private readonly theme: Theme) {}

  /** The newest come first. */
  draw(canvas: Canvas, tableau: Tableau, turn: number, inPictures: boolean): void {
    const area = spareRows(canvas.grid);
    const all = [...new Map(entriesIn(tableau).map((entry) => [entry.name, entry])).values()];
    for (const { name } of all) if (!this.firstSeen.has(name)) this.firstSeen.set(name, turn);
    const ageOf = ({ name }: Entry): number => Math.abs(turn - (this.firstSeen.get(name) ?? turn));
    const entries = all.sort((a, b) => ageOf(a) - ageOf(b));
    if (inPictures) this.drawCards(canvas, area, tableau, entries);
    else {
      const signs = entries.flatMap((entry) => {
        const sign = ageOf(entry) < NEW_FOR && this.signOf(entry, tableau);
        return sign ? [[sign, [` ${entry.name}`, "dim"]] as const] : [];
      });
      const shown = signs.slice(0, area.height);
      canvas.lines({ ...area, y: area.y + area.height - shown.length }, shown);
    }
  }

  /** Monsters in sight are listed with their letters already. */
  private signOf(entry: Entry, { zone, rules }: Tableau): readonly [string, Ink] | undefined {
    const { theme } = this;
    if ("kind" in entry) {
      if (entry.isBelow) return [theme.signs.monsterBelow, "below"];
      return isItemId(entry.kind) ? itemSign(entry.kind, theme, rules) : undefined;
    }
    if (STAIRS.includes(entry.type)) return undefined;
    if (this.tileset?.zone !== zone) this.tileset = { zone, tiles: new Tileset(theme, zone, false) };
    const { glyphs, style } = this.tileset.tiles.swatch(entry.type, 0, 0, 0);
    return [glyphs, { style }];
  }

  private drawCards(canvas: Canvas, area: Rectangle, tableau: Tableau, entries: readonly Entry[]): void {
    const across = Math.max(1, Math.floor(area.width / CARD.width));
    // A lone card has its name beside it.
    const height = across > 1 ? CARD.height : CARD.height - 1;
    const count = Math.min(MOST_CARDS, across * Math.floor((area.height + 1) / height));
    const shown = entries
      .filter((entry) => !("type" in entry && OBVIOUS_PICTURES.includes(entry.type)))
      .slice(0, count);
    const kept = Array.from({ length: count }, (_, at) => shown.find(({ name }) => name === this.places[at]?.name));
    const waiting = shown.filter((entry) => !kept.includes(entry));
    this.places = kept.map((entry) => entry ?? waiting.shift());
    for (const [index, entry] of this.places.entries()) {
      if (!entry) continue;
      const x = area.x + Math.floor(area.width / across) * (index % across);
      const y = area.y + area.height + 1 - height * (1 + Math.floor(index / across));
      canvas.grid.paste({ name: entry.name, x, y, grid: this.thumbnailOf(entry, tableau) });
      const words =
        across > 1
          ? { x, y: y + DRAWN_SIZE / 2, width: CARD.width - 1, height: 2 }
          : { x: x + DRAWN_SIZE + 1, y: y + 1, width: area.width - DRAWN_SIZE - 1, height: 2 };
      canvas.lines(words, wrapped([[entry.name, "dim"]], words.width).slice(0, index < across && across > 1 ? 1 : 2));
    }
  }

  private thumbnailOf(entry: Entry, tableau: Tableau): Grid {
    const key = `${tableau.zone} ${entry.name} ${"kind" in entry && entry.kind}`;
    return cached(this.thumbnails, key, () => portraitOf(entry, DRAWN_SIZE, tableau, this.theme));
  }
}
