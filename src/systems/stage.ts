import type { ItemId } from "../content/items";
import type { MonsterRow, Trait } from "../content/monster-row";
import type { MonsterId } from "../content/monsters";
import type { Ruleset } from "../content/ruleset";
import type { ZoneId } from "../content/zones";
import type { EntityId } from "../ecs/components";
import type { FloorEntities } from "../ecs/world";
import { cellOf, INTERIOR } from "../map/cells";
import { GameMap } from "../map/game-map";
import { contains, grown, type Point, pointsOf } from "../map/geometry";
import type { Sight } from "../map/sight";
import { TileType } from "../map/tile";
import type { DungeonFloor, Room } from "../world/zone";
import {
  type Cause,
  type Components,
  type Creature,
  isCreature,
  isMonster,
  type Monster,
  type Player,
  type Thing,
} from "./components";
import type { GameEvent, Manoeuvre, Passage } from "./events";
import { ConsequenceQueue } from "./queue";
import { roomAt } from "./rooms";

const INNER_CELLS = pointsOf(INTERIOR).map(cellOf);

/** Fire or gas, until it fades to the terrain that it leaves. */
interface Patch extends Point {
  readonly born: number;
  readonly leaves: TileType;
  /** A monster laid it, or the fire that it spread from. */
  readonly byMonster?: true;
}

/** Something that the player saw on a floor, where it was last seen. */
export type Sighting = Point & { readonly id: EntityId } & (
    | { readonly sort: "monster"; readonly kind: MonsterId }
    | { readonly sort: "item"; readonly kind: ItemId; readonly dropped: boolean }
  );

/** A floor and all that play has done to it. */
export interface PlayedFloor extends DungeonFloor {
  /** Turns that have passed here. */
  clock: number;
  patches: readonly Patch[];
  roomsEntered: readonly number[];
  sightings: readonly Sighting[];
  /** The rooms of the floor below: only over them can a hole open. Absent on floors dug by release 1.1.0. */
  hollows?: readonly Room[];
  /** Where the floor above had holes when the player last came from it. Fumes rise through them. */
  skylights?: readonly Point[];
}

/** How the player is leaving a floor, and from which tile or hole. */
export interface Departure {
  readonly by: Passage;
  readonly at: Point;
  /** A jump or climb by a chain. */
  readonly chained?: boolean;
}

interface StageSetup {
  readonly rules: Ruleset;
  readonly zone: ZoneId;
  readonly floor: PlayedFloor;
  readonly hasBelow: boolean;
  readonly entities: FloorEntities<Components>;
  readonly player: Player;
  /** Takes an entity off this floor, to land on the one below. */
  readonly sendDown: (thing: Thing) => void;
  /** The same, for the floor above. If not given, what rises is gone. */
  readonly sendUp?: (thing: Thing) => void;
}

/** The active floor for the length of one command. A system is given this and can reach no other floor. */
export class Stage implements StageSetup {
  readonly rules: Ruleset;
  readonly zone: ZoneId;
  readonly floor: PlayedFloor;
  readonly hasBelow: boolean;
  readonly entities: FloorEntities<Components>;
  readonly player: Player;
  readonly sendDown: (thing: Thing) => void;
  readonly sendUp: (thing: Thing) => void;
  readonly map: GameMap;
  readonly queue = new ConsequenceQueue();
  /** Those that the player saw or heard. */
  readonly events: GameEvent[] = [];
  /** The monsters that were on the screen and awake before the command. No others may attack. */
  readonly noticed: readonly Monster[];
  /** By monster, as its gait decided. */
  readonly manoeuvres = new Map<EntityId, Manoeuvre>();
  /** Set when the player is to leave this floor at the end of the turn. */
  departure: Departure | undefined;
  killedBy: Cause | undefined;
  /** It stands even if the same blow killed the player. */
  won = false;
  /** How many of the events came of the player's own action, before the monsters' turn. */
  acted = 0;
  /** Something was sent where the player could not see, so a preview cannot say how it ends. */
  unsure = false;
  /** Monsters on the screen whose step turns on ground that was not, so a preview cannot say where they go. */
  readonly strays: Monster[] = [];
  /** What waits for the end of the turn that is being played. */
  private postponed: (() => void)[] | undefined;
  /** Set while something lands in a room. Its effects stay in there, and the player has not yet arrived. */
  landingRoom: Room | undefined;
  /** Something has gone down a hole. */
  hasFallen = false;
  /** How often a landing was heard outside its room. */
  beyond = 0;
  /** The player's, seen or not. */
  kills = 0;
  /** What is happening now began with a monster. Any other kill is the player's. */
  byMonster = false;
  private inOneBlow = false;
  private readonly sightRadius: number;
  private readonly shown: readonly Monster[];
  private readonly hidden: readonly Monster[];
  private readonly firstSight: Sight;

  constructor(setup: StageSetup) {
    this.rules = setup.rules;
    this.zone = setup.zone;
    this.floor = setup.floor;
    this.hasBelow = setup.hasBelow;
    this.entities = setup.entities;
    this.player = setup.player;
    this.sendDown = setup.sendDown;
    this.sendUp = setup.sendUp ?? ((thing: Thing): void => setup.entities.destroy(thing));
    this.map = setup.floor.map;
    const { zones, numbers } = this.rules;
    this.sightRadius = zones[this.zone].kind === "overworld" ? numbers.sight.outdoors : numbers.sight.underground;
    this.firstSight = this.sight;
    const monsters = this.monsters();
    this.shown = monsters.filter((monster) => this.firstSight.has(monster.position));
    this.hidden = monsters.filter((monster) => !this.firstSight.has(monster.position));
    this.noticed = this.shown.filter((monster) => monster.mind.awake);
  }

  get sight(): Sight {
    return this.map.sightFrom(this.player.position, this.sightRadius);
  }

  /** The floor as a preview has it. A monster on the screen decides by this, so that what it will do can be said. */
  get knownMap(): GameMap {
    return this.landingRoom ? this.map : this.map.asSeen(this.firstSight);
  }

  /** The known map, with this terrain wherever it is in doubt. */
  mapAtBest(open: TileType): GameMap {
    const tiles = this.knownMap.tiles.slice();
    for (const cell of INNER_CELLS) if (!this.firstSight.lit[cell] && tiles[cell] !== TileType.Wall) tiles[cell] = open;
    return new GameMap(tiles, this.map.explored, this.map.remembered);
  }

  /** The player's sight, as far as it could be foreseen. */
  get knownSight(): Sight {
    return this.knownMap.sightFrom(this.player.position, this.sightRadius);
  }

  get over(): boolean {
    return !this.inOneBlow && (this.won || this.killedBy !== undefined);
  }

  /** Does something to several creatures at once: the death of one does not spare the rest. */
  atOnce(harm: () => void): void {
    if (this.over) return;
    const outer = this.inOneBlow;
    this.inOneBlow = true;
    harm();
    this.inOneBlow = outer;
  }

  /** Does something, and all that it sets off, on a monster's account or on the player's. */
  onAccount(byMonster: boolean | undefined, deed: () => void): void {
    const outer = this.byMonster;
    this.byMonster = byMonster === true;
    deed();
    this.byMonster = outer;
  }

  monsters(): Monster[] {
    return this.entities.all().filter(isMonster);
  }

  creatureAt(point: Point): Creature | undefined {
    const body = this.bodyAt(point);
    return body && isCreature(body) ? body : undefined;
  }

  creaturesOn(tiles: readonly Point[]): Creature[] {
    return tiles.flatMap((tile) => this.creatureAt(tile) ?? []);
  }

  /** The creature, lit bomb or dragged load that fills a tile. */
  bodyAt({ x, y }: Point): Thing | undefined {
    for (const thing of this.entities.all()) {
      if (
        thing.position.x === x &&
        thing.position.y === y &&
        (thing.health || thing.bomb || thing.held === "towed") &&
        !this.isAloft(thing)
      )
        return thing;
    }
    return undefined;
  }

  isAloft(thing: Thing): boolean {
    return this.landingRoom !== undefined && thing === this.player;
  }

  isInBounds(point: Point): boolean {
    return !this.landingRoom || roomAt(this.floor, point) === this.landingRoom;
  }

  /** False for what has died or fallen since it was looked up. */
  has(thing: Thing): boolean {
    return this.entities.holds(thing);
  }

  rowOf(monster: Monster): MonsterRow {
    return this.rules.monsters[monster.monster];
  }

  is({ monster }: Thing, trait: Trait): boolean {
    return monster !== undefined && this.rules.monsters[monster].traits?.includes(trait) === true;
  }

  /** Whether this tile was in sight before the command, so that a preview could count on it. */
  wasShown(point: Point): boolean {
    return !this.landingRoom && this.firstSight.has(point);
  }

  /** Whether a tile could be other than a preview takes it to be, or hold something that it does not know of. */
  isInDoubt(point: Point): boolean {
    return !this.landingRoom && !this.firstSight.has(point) && this.map.remembered[cellOf(point)] !== TileType.Wall;
  }

  /** Whether a forecast could know of this thing. A monster that walks into sight is not known until the next turn. */
  isKnown(thing: Thing): boolean {
    const isAmong = (monsters: readonly Thing[]): boolean => monsters.includes(thing);
    if (this.landingRoom || thing === this.player || isAmong(this.shown)) return true;
    return !isAmong(this.hidden) && this.wasShown(thing.position);
  }

  /** Plays a turn, and after it all that was postponed. */
  foreseenFirst(turn: () => void): void {
    const postponed: (() => void)[] = [];
    this.postponed = postponed;
    turn();
    this.postponed = undefined;
    for (const deed of postponed) if (!this.over) deed();
  }

  /** For what comes of a monster out of sight: at the end of the turn it can alter nothing that was forecast. */
  postpone(deed: () => void): void {
    const { byMonster, postponed } = this;
    if (postponed) postponed.push(() => this.onAccount(byMonster, deed));
    else deed();
  }

  /** Whether the player sees this tile now, or did when the turn began. A room in which things land is shown whole. */
  witnesses(point: Point): boolean {
    if (this.landingRoom && contains(grown(this.landingRoom, 1), point)) return true;
    return this.firstSight.has(point) || this.sight.has(point);
  }

  /** Records an event, unless it happened at a place that the player could not see. */
  report(event: GameEvent, at: Point | undefined = "who" in event ? event.who.at : undefined): void {
    if (!at || this.witnesses(at)) this.events.push(event);
  }

  /** Reports an event, and queues what it sets off, whether or not it was seen. */
  emit(event: GameEvent, subject: Thing): void {
    this.report(event);
    if (isCreature(subject)) this.queue.add({ of: "event", event, subject });
  }
}
