import { isMonsterId } from "../../content/monsters";
import { cellOf, MAP_HEIGHT, MAP_WIDTH, pointOf } from "../../map/cells";
import { type Point, same, squareAround, squaredDistance } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Grid } from "../../terminal/grid";
import { LightField, withLamp } from "../map/light";
import type { Tableau } from "../map/tableau";
import { REMEMBERED } from "../map/tileset";
import { swell } from "../theme/colours";
import { SURFACES } from "../theme/surfaces";
import type { Theme } from "../theme/theme";
import { Camera, type Framing } from "./camera";
import { Easel } from "./easel";
import { Figures } from "./figures";
import { drawFlourishes } from "./flourishes";
import { formOf, Ground, hasLamp } from "./ground";
import { Painter } from "./painter";
import { LIVERIES } from "./signals";

/** The player's lamp is small and even, since each step repaints every tile whose light changes. */
const LAMP = { squaredRadius: 5, strength: 0.6 };
const LAMP_ON_A_WALL = 2.5;
/** A crash throws the frame this way and that, in pixels, while its shock is still above `LEAST_SHOCK`. */
const JOLTS = [
  { x: 0, y: -2 },
  { x: 1, y: 2 },
  { x: -1, y: 0 },
];
const LEAST_SHOCK = 0.76;

/** The active floor in pictures, as its fog shows it. */
export class SpriteMap {
  private readonly easel: Easel;
  private readonly camera: Camera;
  private readonly light = new LightField();
  private readonly grounds = new Map<string, Ground>();
  private zone = "";
  private framing: Framing = { size: 1, origin: { x: 0, y: 0 } };
  private walked = { x: 0, facesLeft: false };

  /** In cells. */
  constructor(
    private readonly theme: Theme,
    columns: number,
    rows: number,
  ) {
    this.easel = new Easel(columns, 2 * rows, theme);
    this.camera = new Camera(columns, 2 * rows);
  }

  draw(grid: Grid, tableau: Tableau): void {
    const { x } = tableau.player.at;
    if (x !== this.walked.x) this.walked = { x, facesLeft: x < this.walked.x };
    const { size, origin } = this.camera.aim(tableau);
    const jolt = JOLTS[Math.floor((JOLTS.length * (1 - tableau.shock)) / (1 - LEAST_SHOCK))] ?? { x: 0, y: 0 };
    this.framing = { size, origin: { x: origin.x + jolt.x, y: origin.y + jolt.y } };
    const painter = new Painter(this.easel, this.framing, tableau.hero);
    this.drawGround(painter, tableau);
    new Figures(painter, tableau, this.walked.facesLeft).draw();
    drawFlourishes(painter, tableau);
    if (!tableau.landing) this.drawEdges(painter, tableau);
    painter.drawOn(grid, this.theme);
  }

  /** The tile that a cell of the last frame shows. */
  tileAt({ x, y }: Point): Point {
    const { size, origin } = this.framing;
    return { x: Math.floor((x + origin.x) / size), y: Math.floor((2 * y + origin.y) / size) };
  }

  /** The cell at the foot of a tile, or the nearest to it in the frame. */
  cellOf({ x, y }: Point): Point {
    const { size, origin } = this.framing;
    const within = (value: number, extent: number): number => Math.max(0, Math.min(extent - 1, value));
    return {
      x: within(x * size - origin.x + size / 2 - 1, this.easel.width),
      y: within((y + 1) * size - origin.y - 1, this.easel.height) >> 1,
    };
  }

  private groundFor({ zone, outcome }: Tableau): Ground {
    const { size } = this.framing;
    if (zone !== this.zone) this.grounds.clear();
    this.zone = zone;
    const isDead = outcome === "died";
    const key = `${size} ${isDead}`;
    const ground = this.grounds.get(key) ?? new Ground(zone, size, this.theme.look.colours === 256, isDead);
    this.grounds.set(key, ground);
    return ground;
  }

  private drawGround(painter: Painter, tableau: Tableau): void {
    const { easel, light } = this;
    const { tiles, lit, shimmer, player } = tableau;
    const ground = this.groundFor(tableau);
    const [first, last] = [this.tileAt({ x: 0, y: 0 }), this.tileAt({ x: easel.width, y: easel.height / 2 })];
    const glows = [...tableau.glows];
    if (ground.stone.art.lamp) {
      const colour = ground.stone.lamplight;
      for (let cell = lit.indexOf(1); cell >= 0; cell = lit.indexOf(1, cell + 1))
        if (hasLamp(tiles, cell - MAP_WIDTH)) glows.push({ ...pointOf(cell), colour, radius: LAMP_ON_A_WALL });
    }
    light.relight({ ...tableau, glows });
    easel.clear(this.theme.paper);
    for (let y = Math.max(0, first.y); y <= Math.min(MAP_HEIGHT - 1, last.y); y++) {
      for (let x = Math.max(0, first.x); x <= Math.min(MAP_WIDTH - 1, last.x); x++) {
        const cell = cellOf({ x, y });
        const type: TileType = tiles[cell] ?? TileType.Unknown;
        if (type === TileType.Unknown) continue;
        const lamp = squaredDistance({ x, y }, player.at) <= LAMP.squaredRadius ? LAMP.strength : 0;
        const lighting = lit[cell] ? withLamp(light.at(x, y), lamp) : REMEMBERED;
        const flickers = Boolean(shimmer && lit[cell] && SURFACES[type]?.shimmers && swell(cell, shimmer / 2) > 0.55);
        easel.paste(ground.tile(type, formOf(tiles, cell, flickers), lighting), painter.areaOf({ x, y }));
      }
    }
  }

  /** Whatever is in sight and not wholly in the frame is named at its edge, and with nobody about, the way down. */
  private drawEdges(painter: Painter, { bodies, player, tiles, rules, marks }: Tableau): void {
    const isOut = (at: Point): boolean => !this.camera.holds(this.framing, squareAround(at, 0));
    const isMarked = marks.some((mark) => same(mark, player.at));
    if (isOut(player.at))
      painter.edgeLabel(player.at, (way) => ` ${way} you `, isMarked ? LIVERIES.danger : LIVERIES.player);
    for (const { at, kind, asleep, aimsAt, fuse, isTowed } of bodies) {
      if (isTowed || !isOut(at)) continue;
      const name = isMonsterId(kind) ? rules.monsters[kind].name : kind;
      const isDanger = aimsAt !== undefined || fuse !== undefined;
      const text = (way: string): string => ` ${way} ${name}${isDanger ? " !" : asleep ? " zZ" : ""} `;
      painter.edgeLabel(at, text, isDanger ? LIVERIES.danger : asleep ? LIVERIES.asleep : LIVERIES.warning);
    }
    const stairs = tiles.indexOf(TileType.StairsDown);
    if (stairs >= 0 && bodies.every(({ isTowed }) => isTowed) && isOut(pointOf(stairs)))
      painter.edgeLabel(pointOf(stairs), (way) => ` ${way} stairs down `, LIVERIES.way);
  }
}
