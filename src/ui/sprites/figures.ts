// Everything that is on the terrain, each thing over the last: from the quietest to the loudest.

import { isMonsterId } from "../../content/monsters";
import { SAFE_GROUND } from "../../content/terrain";
import type { Shadow } from "../../game/across";
import { cellOf } from "../../map/cells";
import { DIRECTIONS, directionTo, grown, includes, type Point, same } from "../../map/geometry";
import { HOLES, TileType } from "../../map/tile";
import type { Body, DropMark, Tableau } from "../map/tableau";
import { THING_ART } from "./art/things";
import { terrainSprite } from "./catalogue";
import { CORNERS, type Painter } from "./painter";
import { PAINTS } from "./paints";
import { LIVERIES, SIGNALS } from "./signals";
import { DRAWN_SIZE } from "./sprite";

export const SHADOW = { flat: SIGNALS.shadow, highlight: SIGNALS.paleShadow };
/** The size of what is held, hung or shut in, against a tile's. */
const HELD = 0.75;

/** In the order of `DIRECTIONS`. */
const ARROWS = "↑↗→↘↓↙←↖";

function raised({ x, y }: Point, height: number): Point {
  return { x, y: y - height };
}

export class Figures {
  constructor(
    private readonly painter: Painter,
    private readonly tableau: Tableau,
    /** Which way the player last went. */
    private readonly facesLeft: boolean,
  ) {}

  draw(): void {
    const { painter, tableau } = this;
    const { easel } = painter;
    const { drop, cords, bodies, player } = tableau;
    const footprint = [...cords.flatMap(({ tiles }) => tiles), ...(drop?.footprint ?? [])];
    for (const tile of tableau.hollows) easel.outline(painter.areaOf(tile), SIGNALS.faintShadow, 1);
    for (const tile of tableau.borders) easel.outline(painter.areaOf(tile), SIGNALS.border, 1);
    for (const tile of tableau.area) easel.stain(painter.areaOf(tile), SIGNALS.aimed);
    for (const tile of tableau.area) easel.outline(painter.areaOf(tile), SIGNALS.aim, 1);
    this.drawFootprint(footprint);
    for (const [index, shadow] of tableau.shadows.entries())
      if (tableau.shadows.findIndex(({ at }) => same(at, shadow.at)) === index) this.drawShadow(shadow);
    for (const tile of tableau.skylights) painter.sprite(THING_ART.skylight, tile);
    for (const tile of tableau.path) if (!includes(footprint, tile)) easel.fill(painter.areaOf(tile, 0.2), SIGNALS.aim);
    for (const mark of tableau.marks) this.drawMark(mark);
    for (const { at, kind } of tableau.items) {
      const isPrize = tableau.rules.terrain[this.typeAt(at)].casket !== undefined;
      painter.thing(kind, isPrize ? raised(at, 0.375) : at, {}, isPrize ? HELD : 1);
    }
    for (const fate of drop?.fates ?? []) this.drawFate(fate);
    for (const { at, load } of cords) {
      painter.dotted(raised(at, 1.5), raised(at, 0.5), SIGNALS.cord, 1);
      painter.thing(load, raised(at, 0.5), {}, HELD);
    }
    // Under everyone, so that it hides nobody on the tile behind.
    if (player.carries) painter.thing(player.carries, raised(player.at, 0.875), {}, HELD);
    for (const body of bodies) if (body.isTowed) painter.dotted(player.at, body.at, SIGNALS.cord, 1);
    for (const body of bodies) this.drawBody(body);
    if (tableau.outcome === "died") painter.sprite(THING_ART.grave, player.at);
    else if (!bodies.some(({ at }) => same(at, player.at))) this.drawBody(player);
  }

  /** A stain, with a line round the whole of it. */
  private drawFootprint(tiles: readonly Point[]): void {
    const { painter } = this;
    for (const tile of tiles) {
      const area = painter.areaOf(tile);
      if (!HOLES[this.typeAt(tile)]) painter.easel.stain(area, SIGNALS.footprint);
      const edges = [
        [0, -1, { ...area, height: 1 }],
        [0, 1, { ...area, y: area.y + area.height - 1, height: 1 }],
        [-1, 0, { ...area, width: 1 }],
        [1, 0, { ...area, x: area.x + area.width - 1, width: 1 }],
      ] as const;
      for (const [dx, dy, edge] of edges)
        if (!includes(tiles, { x: tile.x + dx, y: tile.y + dy })) painter.easel.fill(edge, SIGNALS.shadow);
    }
  }

  /** It hides nothing that is really here. A monster has an arrow, so that it is not taken for one that is. */
  private drawShadow(shadow: Shadow): void {
    const { painter, tableau } = this;
    const { at } = shadow;
    const type = this.typeAt(at);
    const isCovered = [tableau.player, ...tableau.bodies, ...tableau.items].some((each) => same(each.at, at));
    const isPlain = SAFE_GROUND[type] === 1 || (shadow.of !== "ground" && (HOLES[type] || type === TileType.Wall));
    const fate = tableau.drop?.fates.find((each) => same(each.at, at) && each.is !== "moved");
    if (fate) return;
    if (shadow.of === "monster") painter.label(at, CORNERS.bottomLeft, "↓", LIVERIES.below);
    if (isCovered || !isPlain) return;
    // Teal would be lost on a wall's own brightness.
    if (type === TileType.Wall) painter.easel.fill(painter.areaOf(at), SIGNALS.recess);
    else if (!HOLES[type] && shadow.of !== "ground") painter.easel.dim(painter.areaOf(at));
    if (shadow.of === "monster") {
      const hasFled = tableau.drop?.fates.some((each) => each.is === "hurt" && same(each.to, at));
      painter.thing(shadow.dweller.kind, at, SHADOW, hasFled ? 0.5 : this.farOff);
    } else if (shadow.of === "prize") {
      painter.thing(shadow.item, at, SHADOW, shadow.casket ? HELD : 1);
      if (shadow.casket) painter.easel.outline(painter.areaOf(at), SIGNALS.shadow);
    } else if (shadow.of === "cord") painter.thing(shadow.load, at, SHADOW, HELD);
    else
      painter.sprite(
        terrainSprite(shadow.terrain) ?? THING_ART.ring,
        at,
        { flat: SIGNALS.faintShadow },
        SAFE_GROUND[shadow.terrain] || shadow.terrain === TileType.Fire ? 0.5 : HELD,
      );
  }

  private drawFate(fate: DropMark): void {
    const { painter, tableau } = this;
    if (fate.is === "moved" || fate.is === "hurt") painter.dotted(fate.at, fate.to, SIGNALS.shadow);
    if (fate.is === "moved") return;
    const isCovered = [tableau.player, ...tableau.bodies].some(({ at }) => same(at, fate.at));
    if (!isCovered) painter.thing(fate.kind, fate.at, { flat: SIGNALS.below }, this.farOff);
    const text = fate.is === "hurt" ? `-${fate.damage}` : { killed: "dies", freed: "free", ruined: "lost" }[fate.is];
    painter.label(fate.at, CORNERS.bottom, text, fate.is === "ruined" ? LIVERIES.warning : LIVERIES.fate);
  }

  /** What is on a marked tile still shows. */
  private drawMark(at: Point): void {
    const { painter, tableau } = this;
    const [area, type] = [painter.areaOf(at), this.typeAt(at)];
    const isTaken = [tableau.player, ...tableau.bodies, ...tableau.items].some((each) => same(each.at, at));
    if (!isTaken && type === TileType.Floor) {
      painter.easel.fill(area, SIGNALS.markEmpty);
      painter.sprite(THING_ART.mark, at);
    } else {
      painter.easel.fill(area, SIGNALS.markUnder);
      if (HOLES[type]) {
        painter.easel.fill(grown(area, -1), SIGNALS.black);
        painter.easel.outline(grown(area, -1), SIGNALS.below);
      } else if (!isTaken) painter.sprite(terrainSprite(type), at, {}, HELD);
      painter.label(at, CORNERS.topLeft, "!", LIVERIES.danger);
    }
    painter.easel.outline(area, SIGNALS.mark);
  }

  private drawBody({ id, kind, at: tile, health, asleep, aimsAt, fuse, conditions }: Body): void {
    const { painter, tableau } = this;
    const { player } = tableau;
    const nudge = tableau.nudges.get(id);
    const at = nudge ? { x: tile.x + nudge.x, y: tile.y + nudge.y } : tile;
    const facing = tableau.landing && nudge?.x ? -nudge.x : (aimsAt ?? player.at).x - tile.x;
    const isMirrored = kind === "player" ? this.facesLeft : isMonsterId(kind) && !asleep && facing < 0;
    // Whatever is bright behind it, such as fire or grass, would break up its outline.
    if (!includes(tableau.marks, tile)) painter.easel.dim(painter.areaOf(tile));
    if (kind === "player") painter.easel.outline(grown(painter.areaOf(tile), 1), SIGNALS.halo, 2);
    painter.thing(kind, at, { isMirrored });
    if (conditions?.burning) painter.sprite(THING_ART.flames, at);
    else if (conditions?.poisoned) painter.sprite(THING_ART.bubbles, at);
    else if (conditions?.stuck) painter.sprite(THING_ART.strands, at, { flat: PAINTS.w });
    if (fuse !== undefined) painter.label(at, CORNERS.middle, String(fuse), LIVERIES.danger);
    if (health && kind !== "player") {
      const livery = health.current < health.max ? LIVERIES.wounded : LIVERIES.health;
      painter.label(at, CORNERS.bottomRight, String(health.current), livery);
    }
    if (aimsAt)
      painter.label(
        at,
        CORNERS.topRight,
        `!${same(tile, aimsAt) ? "" : ARROWS[DIRECTIONS.indexOf(directionTo(tile, aimsAt))]}`,
        LIVERIES.danger,
      );
    else if (asleep) painter.label(at, CORNERS.topRight, "zZ", LIVERIES.asleep);
    else if (conditions?.staggered) painter.label(at, CORNERS.topRight, "*", LIVERIES.warning);
  }

  /** What is below is drawn smaller, where there are pixels to spare. */
  private get farOff(): number {
    return this.painter.size > DRAWN_SIZE ? 0.8 : 1;
  }

  private typeAt(point: Point): TileType {
    return this.tableau.tiles[cellOf(point)] ?? TileType.Unknown;
  }
}
