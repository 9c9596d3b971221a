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
