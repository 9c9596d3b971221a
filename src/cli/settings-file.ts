import { join } from "node:path";
import { parseSettings, SETTINGS_LIMIT_KB } from "../app/settings";
import { Mistake, typedText } from "../data/typed-text";
import { printable } from "../terminal/harmless";
import { DEFAULT_PREFERENCES, type Preferences } from "../ui/preferences";
import type { Environment } from "./capabilities";
import { Failure } from "./failure";
import { xdgFolder } from "./folders";
import { readBounded } from "./text-file";

/** Releases up to 2.0.0 took UTF-16 without its mark, so such files must still open. TOML begins in ASCII. */
function unmarkedEncoding([first, second]: Uint8Array): string {
  return first === 0 ? "utf-16be" : second === 0 ? "utf-16le" : "utf-8";
}

/** Reads the named file, or the one in the XDG config folder, which need not exist. */
export function loadSettings(path: string | undefined, env: Environment): Preferences {
  const folder = xdgFolder(env, "XDG_CONFIG_HOME", ".config");
  const file = path ?? (folder && join(folder, "config.toml"));
  if (file === undefined) return DEFAULT_PREFERENCES;
  try {
    const bytes = readBounded(file, SETTINGS_LIMIT_KB, "TOML");
    if (bytes) return parseSettings(typedText(bytes, unmarkedEncoding(bytes)));
    if (path === undefined) return DEFAULT_PREFERENCES;
    throw new Mistake("there is no such file. Check the path given to --config.");
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new Failure(printable(`Settings in ${file}: ${error.message} "hollowdeep config" prints a valid file.`));
  }
}
