import { cycled, type List, type ListItem, type Listing, labelled } from "../../dialogs/list";
import { SETTING_VALUES, SETTINGS, type Setting } from "../../preferences";
import type { TextLine } from "../../text";
import type { MenuHost } from "./menu-host";

const WORDS: Readonly<Record<Setting, readonly [name: string, about: string]>> = {
  palette: ["Palette", "Light is for a light background. Colour-blind keeps red and green apart."],
  glyphs: ["Glyphs", "Auto uses Unicode where the terminal can show it."],
  colours: ["Colours", "How many the terminal can show. Over ssh, 24-bit is seldom detected."],
  tiles: ["Tiles", "Auto is pictures in a large window. Wide and narrow are letters, two cells to a tile or one."],
  mouse: ["Mouse", "With it off, the terminal can select text, and only keys turn it on again."],
  animation: ["Animation", "Shows blows, falls and trips as they happen."],
  hints: ["Tips", "Explains each thing once, when it first matters."],
};

function shown(value: string | boolean): string {
  return typeof value === "string" ? value : value ? "on" : "off";
}

function rowOf({ files, isAscii }: MenuHost, setting: Setting): ListItem {
  const [name, about] = WORDS[setting];
  const [value, configured] = [files.preferences[setting], files.configured[setting]];
  const values: readonly (string | boolean)[] = SETTING_VALUES[setting];
  const notes = [
    files.problem && "The profile cannot be saved, so a change lasts only until you quit.",
    value !== configured &&
      `Chosen here, in place of ${shown(configured)}. Changing it in config.toml takes over again.`,
    setting === "glyphs" && isAscii && "This time --ascii overrules it.",
  ];
  return {
    line: labelled(name, shown(value), 12),
    detail: [[about], ...notes.flatMap((note): TextLine[] => (note ? [[], [[note, "dim"]]] : []))],
    adjust: (step: number): void => files.set(setting, cycled(values, value, step)),
  };
}

export function settingsPage(host: MenuHost): Listing {
  const tips: ListItem = {
    line: ["Give the tips again"],
    detail: [["Forgets which tips you have had, as for a new player."]],
    choose(page: List): void {
      const forget = (): void => {
        host.forgetTips();
        page.tell("Tips", "Each tip will be given again, when it next matters.");
      };
      const detail = [["The game has a record of the tips that you have had. Without it, each is given again."]];
      page.confirm("Forget the tips?", detail, { line: ["Yes, give them again"], does: "forget them", choose: forget });
    },
  };
  const keys: ListItem = {
    line: [["Keys", "dim"]],
    detail: [
      [
        host.platform.staysOpen
          ? "Keys are changed in a config.toml, which you then import."
          : 'Keys are changed in config.toml. "hollowdeep config" prints one to start from.',
      ],
    ],
  };
  return { title: "Settings", items: () => [...SETTINGS.map((setting) => rowOf(host, setting)), tips, keys] };
}
