import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { Failure } from "./failure";

type Environment = Readonly<Record<string, string | undefined>>;

/** There is none with no `HOME` and no entry in the system's list of users, as in some containers. */
export function homeFolder(env: Environment): string | undefined {
  try {
    return env.HOME || homedir() || undefined;
  } catch {
    return undefined;
  }
}

/** The game's folder in an XDG base folder. The specification says to ignore a relative path. */
export function xdgFolder(env: Environment, variable: string, underHome: string): string | undefined {
  const [base = "", home] = [env[variable], homeFolder(env)];
  return isAbsolute(base) ? join(base, "hollowdeep") : home && join(home, underHome, "hollowdeep");
}

export function defaultDataDir(env: Environment): string | undefined {
  return xdgFolder(env, "XDG_DATA_HOME", ".local/share");
}

/** For a command that cannot do without one. */
export function neededDataDir(dataDir: string | undefined): string {
  if (dataDir !== undefined) return dataDir;
  throw new Failure("There is no home folder to keep saves and scores in. Give --data-dir DIR, or set HOME.");
}
