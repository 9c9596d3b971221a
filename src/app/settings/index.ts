// The player's settings: TOML in, `Preferences` or a `Mistake` out. Only an import writes them.

export { defaultSettingsText } from "./defaults";
export { parseSettings, SETTINGS_LIMIT_KB, settingsFrom } from "./parse";
