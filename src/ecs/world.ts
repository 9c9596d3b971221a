import { type Entity, type EntityId, type Floor, floorKey, type Having, type Position } from "./components";

/** The entities of one floor, in order of id. It is all of the world that a system is given. */
export class FloorEntities<C> {
  constructor(
    readonly floor: Floor,
    private readonly newId: () => EntityId,
    private readonly members: Entity<C>[] = [],
  ) {}

  all(): readonly Entity<C>[] {
    return this.members;
  }

  /** A fresh list, so the caller may spawn and destroy while walking it. */
  having<K extends keyof C>(component: K): Having<C, K>[] {
    return this.members.filter((entity: Entity<C>): entity is Having<C, K> => entity[component] !== undefined);
  }

  at<K extends keyof C>({ x, y }: Position, component: K): Having<C, K> | undefined {
    return this.members.find(
      (entity: Entity<C>): entity is Having<C, K> =>
        entity.position.x === x && entity.position.y === y && entity[component] !== undefined,
    );
  }

  holds(entity: Entity<C>): boolean {
    return this.members.includes(entity);
  }

  spawn<Given extends Partial<C>>(position: Position, components: Given): Entity<C> & Given {
    const entity = { id: this.newId(), floor: this.floor, position: { x: position.x, y: position.y }, ...components };
    this.members.push(entity);
    return entity;
  }

  destroy(entity: Entity<C>): void {
    const index = this.members.indexOf(entity);
    if (index < 0) throw new Error(`Entity ${entity.id} is not on ${floorKey(this.floor)}.`);
    this.members.splice(index, 1);
  }

  /** Takes in an entity that already has an id. Outside the ECS, use `World.transfer`. */
  admit(entity: Entity<C>): void {
    const later = this.members.findIndex((member) => member.id > entity.id);
    this.members.splice(later < 0 ? this.members.length : later, 0, entity);
  }
}

/** Every entity of a run, indexed by floor. Ids are never reused. */
export class World<C> {
  private readonly floors = new Map<string, FloorEntities<C>>();

  constructor(
    private unusedId: EntityId = 1,
    entities: Iterable<Entity<C>> = [],
  ) {
    for (const entity of entities) this.on(entity.floor).admit(entity);
  }

  get nextId(): EntityId {
    return this.unusedId;
  }

  /** Every entity, floor by floor. */
  all(): Entity<C>[] {
    const entities: Entity<C>[] = [];
    for (const floor of this.floors.values()) entities.push(...floor.all());
    return entities;
  }

  on(floor: Floor): FloorEntities<C> {
    const key = floorKey(floor);
    let entities = this.floors.get(key);
    if (!entities) {
      entities = new FloorEntities<C>(floor, () => this.unusedId++);
      this.floors.set(key, entities);
    }
    return entities;
  }

  /** The only way from one floor to another, for stairs and holes alike. */
  transfer(entity: Entity<C>, to: Floor): void {
    this.on(entity.floor).destroy(entity);
    entity.floor = to;
    this.on(to).admit(entity);
  }
}
