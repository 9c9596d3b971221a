import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

type Environment = Readonly<Record<string, string | undefined>>;

/** The game's folder in an XDG base folder. The specification says to ignore a relative path. */
export function xdgFolder(env: Environment, variable: string, underHome: string): string {
  const base = env[variable] ?? "";
  return join(isAbsolute(base) ? base : join(env.HOME || homedir(), underHome), "hollowdeep");
}

export function defaultDataDir(env: Environment): string {
  return xdgFolder(env, "XDG_DATA_HOME", ".local/share");
}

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

export function replayPath(dataDir: string, id: string): string {
  return join(dataDir, "replays", `${id}.replay`);
}

export function morguePath(dataDir: string, id: string): string {
  return join(dataDir, "morgue", `${id}.txt`);
}

export function xlogPath(dataDir: string): string {
  return join(dataDir, "xlogfile");
}
