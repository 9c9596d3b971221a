import { isAbsolute, join } from "node:path";

type Environment = Readonly<Record<string, string | undefined>>;

/** The game's folder in an XDG base folder. The specification says to ignore a relative path. */
export function xdgFolder(env: Environment, variable: string, underHome: string): string {
  const base = env[variable] ?? "";
  // `node:os` is loaded only where there is no HOME, to keep it out of the launch.
  const home = (): string => env.HOME || process.getBuiltinModule("node:os").homedir();
  return join(isAbsolute(base) ? base : join(home(), underHome), "hollowdeep");
}
