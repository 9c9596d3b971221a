import { join } from "node:path";
import { xdgFolder } from "../../save/files/paths";
import type { Environment } from "../../terminal/capabilities";
import { printable } from "../../terminal/harmless";
import { DEFAULT_PREFERENCES, type Preferences } from "../../ui/preferences";
import { Failure } from "../failure";
import { readText } from "../text-file";
import { Mistake } from "./mistakes";
import { readPreferences } from "./options";
import { parseToml } from "./toml";

const LIMIT_KB = 64;

/** Reads the named file, or the one in the XDG config folder, which need not exist. */
export function loadSettings(path: string | undefined, env: Environment): Preferences {
  const file = path ?? join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "config.toml");
  try {
    const text = readText(file, LIMIT_KB, "TOML");
    if (text !== undefined) return readPreferences(parseToml(text));
    if (path === undefined) return DEFAULT_PREFERENCES;
    throw new Mistake("there is no such file. Check the path given to --config.");
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new Failure(printable(`Settings in ${file}: ${error.message} "hollowdeep config" prints a valid file.`));
  }
}
