import { join } from "node:path";
import { xdgFolder } from "../../save/files/paths";
import { printable } from "../../terminal/harmless";
import { DEFAULT_PREFERENCES, type Preferences } from "../../ui/preferences";
import type { Environment } from "../capabilities";
import { Failure } from "../failure";
import { readBounded, textIn } from "../text-file";
import { Mistake } from "./mistakes";
import { readPreferences } from "./options";
import { parseToml } from "./toml";

const LIMIT_KB = 64;

/** With a byte-order mark or without, UTF-16 shows its order in its first two bytes, since TOML begins in ASCII. */
function encodingOf([first, second]: Buffer): "utf-8" | "utf-16le" | "utf-16be" {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/** Reads the named file, or the one in the XDG config folder, which need not exist. */
export function loadSettings(path: string | undefined, env: Environment): Preferences {
  const file = path ?? join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "config.toml");
  try {
    const bytes = readBounded(file, LIMIT_KB, "TOML");
    const text = bytes && textIn(bytes, encodingOf(bytes));
    if (text !== undefined) return readPreferences(parseToml(text));
    if (path === undefined) return DEFAULT_PREFERENCES;
    throw new Mistake("there is no such file. Check the path given to --config.");
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new Failure(printable(`Settings in ${file}: ${error.message} "hollowdeep config" prints a valid file.`));
  }
}
