// The player's settings file: found, decoded, checked and turned into `Preferences`. It is only ever read.

export { defaultSettingsText } from "./defaults";
export { loadSettings } from "./load";
