// The player's settings: TOML in, `Preferences` or a `Mistake` out. The game never writes them.

export { defaultSettingsText } from "./defaults";
export { parseSettings, SETTINGS_LIMIT_KB } from "./parse";
