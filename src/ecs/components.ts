export type EntityId = number;

export interface Position {
  readonly x: number;
  readonly y: number;
}

/** The truth about which floor an entity is on. */
export interface Floor {
  readonly zoneId: string;
  readonly floorIndex: number;
}

/** The `floorIndex` of things that have left one floor and not yet landed on the next, in the zone of that next floor. */
export const SHAFT = -1;

/**
 * An entity is an id, a place and any of the components in `C`. Components are replaced, never edited, so a
 * shallow copy of an entity is a safe snapshot.
 */
export type Entity<C> = { readonly id: EntityId; floor: Floor; position: Position } & Partial<C>;

/** An entity known to have the components `K`. */
export type Having<C, K extends keyof C> = Entity<C> & Pick<C, K>;

export function floorKey(floor: Floor): string {
  return `${floor.zoneId}:${floor.floorIndex}`;
}
