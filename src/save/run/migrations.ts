/** Turns a save of one format, parsed but not yet validated, into one of the next. */
export type Migration = (older: unknown) => unknown;

/** The first takes format 1 to 2, and so on. Only ever add to the end, along with a fixture of the format left behind. */
export const MIGRATIONS: readonly Migration[] = [];

export const SAVE_FORMAT = MIGRATIONS.length + 1;

export function migrate(save: unknown, format: number, chain: readonly Migration[]): unknown {
  return chain.slice(format - 1).reduce((older: unknown, step) => step(older), save);
}
