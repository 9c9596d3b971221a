import { join } from "node:path";
import { SETTINGS_LIMIT_KB, settingsFrom } from "../app/settings/parse";
import type { SettingsFile } from "../app/transfer";
import { Mistake } from "../data/typed-text";
import { printable } from "../terminal/harmless";
import { DEFAULT_PREFERENCES, type Preferences } from "../ui/preferences";
import type { Environment } from "./capabilities";
import { Disk } from "./disk";
import { Failure } from "./failure";
import { xdgFolder } from "./folders";
import { readBounded } from "./text-file";

/** The named file, or the one in the XDG config folder. */
export function settingsFileOf(named: string | undefined, env: Environment): SettingsFile | undefined {
  const folder = xdgFolder(env, "XDG_CONFIG_HOME", ".config");
  const path = named ?? (folder && join(folder, "config.toml"));
  return path === undefined ? undefined : { storage: new Disk(), path, isHandWritten: true };
}

/** Only a file that is named must exist. */
export function loadSettings(path: string | undefined, env: Environment): Preferences {
  const file = settingsFileOf(path, env)?.path;
  if (file === undefined) return DEFAULT_PREFERENCES;
  try {
    const bytes = readBounded(file, SETTINGS_LIMIT_KB, "TOML");
    if (bytes) return settingsFrom(bytes);
    if (path === undefined) return DEFAULT_PREFERENCES;
    throw new Mistake("there is no such file. Check the path given to --config.");
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new Failure(printable(`Settings in ${file}: ${error.message} "hollowdeep config" prints a valid file.`));
  }
}
