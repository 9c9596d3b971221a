import { isMonsterId } from "../../content/monsters";
import { OPEN_AIR } from "../../content/terrain";
import { type EntityId, floorKey } from "../../ecs/components";
import type { StepResult } from "../../game/game";
import type { PlayerView, Scene } from "../../game/view";
import { cellOf } from "../../map/cells";
import { contains, type Point, pointsOf, type Rectangle, same } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Monster } from "../../systems/components";

/** Turns for which a monster that has gone out of sight is still reckoned with. */
const RECALL = 6;

/** What a player keeps in mind from one screen to the next. */
export class Memory {
  /** Turns since anything was found, taken or hurt. */
  stalled = 0;
  /** By cell: how many of those turns were spent there. */
  readonly trodden = new Map<number, number>();
  /** The portcullis is heard to fall and to lift. The map shows it only as it was last seen. */
  isShutIn = false;
  /** The depth of a shrine that was left unused in this zone. */
  shrineDepth: number | undefined;
  /** The room whose altar was refused, and the tiles of it on which a guard could still be hiding. Or those of an arena, for its master. */
  private guarded: Rectangle | undefined;
  private unsearched: readonly Point[] = [];
  private expected: readonly Monster[] = [];
  private readonly lastSeen = new Map<EntityId, number>();
  private readonly weakest = new Map<EntityId, number>();
  private readonly explored = new Map<string, number>();
  private readonly handled = new Set<string>();
  private map: PlayerView["map"] | undefined;
  private zone = "";

  observe(view: PlayerView, last: StepResult): void {
    this.stalled = this.hasProgressed(view, last) ? 0 : this.stalled + 1;
    if (this.stalled === 0) this.trodden.clear();
    this.trodden.set(cellOf(view.player.position), (this.trodden.get(cellOf(view.player.position)) ?? 0) + 1);
    if (view.zone !== this.zone) [this.zone, this.shrineDepth] = [view.zone, undefined];
    if (view.map.tiles.includes(TileType.Shrine)) this.shrineDepth = view.depth;
    else if (this.shrineDepth === view.depth) this.shrineDepth = undefined;
    for (const { id } of view.monsters) this.lastSeen.set(id, view.turn);
    if (!last.ok && last.refusal === "guarded") {
      this.guarded = view.floor.rooms.find((each) => contains(each, view.player.position));
      this.unsearched = this.guarded ? pointsOf(this.guarded) : [];
    }
    const { arena } = view.floor;
    for (const { type } of last.ok ? last.events : [])
      if (type === "shutIn" || type === "lifted" || type === "arrived") this.isShutIn = type === "shutIn";
    if (arena && this.isShutIn) {
      const isInSight = view.monsters.some(({ monster }) => monster === view.rules.boss);
      if (isInSight || this.guardPosts(view).length === 0) this.unsearched = isInSight ? [] : pointsOf(arena.room);
    }
    this.unsearched = this.unsearched.filter((tile) => !view.sight.has(tile));
    for (const event of last.ok ? last.events : []) {
      if (event.type === "arrived") [this.expected, this.unsearched, this.guarded] = [[], [], undefined];
      if (event.type === "died" || event.type === "fell" || event.type === "vanished")
        this.lastSeen.delete(event.who.id);
    }
  }

  /** Where to look for whatever guards the room. */
  guardPosts({ monsters, map }: PlayerView): Point[] {
    const { guarded } = this;
    const seen = monsters.map((monster) => monster.position).filter((at) => guarded && contains(guarded, at));
    this.unsearched = [...this.unsearched, ...seen];
    return this.unsearched.filter((tile) => map.is(tile, OPEN_AIR) || !map.isExplored(tile));
  }

  /** Notes where the monsters should be after this turn. */
  expect(monsters: readonly Monster[]): void {
    this.expected = monsters;
  }

  /** The view, with the monsters that are thought to be just round a corner. */
  sceneOf(view: PlayerView): Scene {
    const unseen = this.expected.filter(({ id, position }) => {
      const ago = view.turn - (this.lastSeen.get(id) ?? -RECALL);
      return ago > 0 && ago < RECALL && !view.sight.has(position) && !same(position, view.player.position);
    });
    return unseen.length === 0 ? view : { ...view, monsters: [...view.monsters, ...unseen] };
  }

  private hasProgressed(view: PlayerView, last: StepResult): boolean {
    let progress = false;
    if (view.map !== this.map) {
      this.map = view.map;
      const floor = `${view.zone} ${view.depth}`;
      let seen = 0;
      for (let cell = 0; cell < view.map.explored.length; cell++) seen += view.map.explored[cell] ?? 0;
      progress = seen > (this.explored.get(floor) ?? 0);
      this.explored.set(floor, seen);
    }
    // Only a new low counts, or a monster that heals could be fought for ever.
    // A skeleton comes back as a new monster, so only the end of its bones counts.
    for (const { id, health, monster } of view.monsters) {
      if (monster === "skeleton" || monster === "bones") continue;
      if (health.current >= (this.weakest.get(id) ?? Number.POSITIVE_INFINITY)) continue;
      this.weakest.set(id, health.current);
      progress = true;
    }
    for (const event of last.ok ? last.events : []) {
      if (event.type === "died" || event.type === "fell")
        progress ||= isMonsterId(event.who.kind) && event.who.kind !== "skeleton";
      else if (event.type === "took" || event.type === "put" || event.type === "pegged")
        progress = this.isFirst(`${floorKey(view.player.floor)} ${event.type} ${cellOf(event.at)}`) || progress;
      else progress ||= ["pickedUp", "claimed", "arrived"].includes(event.type);
    }
    return progress;
  }

  /** A load could be lifted and set down for ever. */
  private isFirst(handling: string): boolean {
    return this.handled.size < this.handled.add(handling).size;
  }
}
