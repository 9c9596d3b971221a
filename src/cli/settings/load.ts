import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { xdgFolder } from "../../save/files/xdg";
import type { Environment } from "../../terminal/capabilities";
import { printable } from "../../terminal/harmless";
import { DEFAULT_PREFERENCES, type Preferences } from "../../ui/preferences";
import { Failure } from "../failure";
import { Mistake } from "./mistakes";
import { readPreferences } from "./options";
import { decode, parseToml } from "./toml";

const LIMIT_KB = 64;

/** Reads the named file, or the one in the XDG config folder, which need not exist. */
export function loadSettings(path: string | undefined, env: Environment): Preferences {
  const file = path ?? join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "config.toml");
  try {
    const bytes = readBounded(file);
    if (bytes) return readPreferences(parseToml(decode(bytes)));
    if (path === undefined) return DEFAULT_PREFERENCES;
    throw new Mistake("there is no such file. Check the path given to --config.");
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new Failure(printable(`Settings in ${file}: ${error.message} "hollowdeep config" prints a valid file.`));
  }
}

/** Reads up to the limit without trusting the file's size, which a pipe or a device does not have. */
function readBounded(file: string): Buffer | undefined {
  let descriptor: number | undefined;
  let length = 0;
  const bytes = Buffer.allocUnsafe(LIMIT_KB * 1024 + 1);
  try {
    descriptor = openSync(file, "r");
    for (let count = 1; count > 0 && length < bytes.length; length += count) {
      count = readSync(descriptor, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    if (code === "EISDIR") throw new Mistake("this is a folder. Name a TOML file instead.");
    throw new Mistake(`the file cannot be read (${code}). Check its path and permissions.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  if (length === bytes.length) throw new Mistake(`the file is larger than the limit of ${LIMIT_KB} KB.`);
  return bytes.subarray(0, length);
}
