// Settings chosen in the menu. Each holds until the settings file changes its mind about it, so the later word wins.

import type { Profile } from "../../save/profile/profile";
import { type Preferences, SETTING_VALUES, SETTINGS, type Setting } from "../../ui/preferences";

export function withChoices(configured: Preferences, { settings }: Profile): Preferences {
  const holding = SETTINGS.flatMap((setting) => {
    const choice = settings[setting];
    const isKnown = SETTING_VALUES[setting].some((value) => value === choice?.chosen);
    return isKnown && choice?.over === configured[setting] ? [[setting, choice.chosen]] : [];
  });
  return { ...configured, ...Object.fromEntries(holding) };
}

export function withChoice(
  profile: Profile,
  configured: Preferences,
  setting: Setting,
  chosen: string | boolean,
): Profile {
  return { ...profile, settings: { ...profile.settings, [setting]: { chosen, over: configured[setting] } } };
}

/** Without the choices that the file has overruled, which must not come back if it is changed back. */
export function withoutOverruled(profile: Profile, configured: Preferences): Profile {
  const isOverruled = (name: string, over: unknown): boolean =>
    SETTINGS.some((setting) => setting === name && configured[setting] !== over);
  const holding = Object.entries(profile.settings).filter(([name, { over }]) => !isOverruled(name, over));
  return { ...profile, settings: Object.fromEntries(holding) };
}
