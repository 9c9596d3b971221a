/** A run's id names its files, so nothing in it may lead out of a folder. */
export const RUN_ID = /^\d{8}-\d{6}-[a-z0-9-]{0,40}[0-9a-f]{6}$/;

/** A UTC time that sorts and is safe in a file name, such as 20260131-235959. */
export function stamp(time: number): string {
  return new Date(time).toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
}

export function newRunId(seed: string, startedAt: number): string {
  const words = seed.slice(0, 24).match(/[a-z0-9]+/g) ?? [];
  const unique = Math.floor(Math.random() * 0x1000000);
  return [stamp(startedAt), ...words, unique.toString(16).padStart(6, "0")].join("-");
}

export function replayPath(id: string): string {
  return `replays/${id}.replay`;
}

export function morguePath(id: string): string {
  return `morgue/${id}.txt`;
}

export const SCORES_PATH = "xlogfile";
