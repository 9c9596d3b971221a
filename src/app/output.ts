import type { Listeners } from "../terminal/connection";
import type { Device } from "../terminal/device";
import type { Input } from "../terminal/input";
import { openLineTerminal } from "../terminal/lines";
import { openTerminal } from "../terminal/terminal";
import type { Preferences } from "../ui/preferences";
import { Renderer } from "../ui/renderer";
import type { Session } from "../ui/session";
import { Speech } from "../ui/speech";
import { lookFor, withoutWideGlyphs } from "../ui/theme/look";
import { type Look, Theme } from "../ui/theme/theme";
import type { Recording } from "./replay/recording";
import { Viewer } from "./replay/viewer";

/** Where play is shown: a screen, or plain lines. */
export interface Output {
  readonly theme: Theme;
  /** Says what the mouse is on. */
  readonly renderer: Renderer;
  /** Shows the session as it is now. */
  show(session: Session, inputs: readonly Input[]): void;
  /** Takes up a change to the preferences. */
  restyle?(): void;
  /** Gives the screen over to a replay. */
  view?(recording: Recording): Viewer;
  /** Hears messages, if it does not draw them. */
  hear?(message: string): void;
  close(): void;
}

export function openScreen(
  device: Device,
  preferences: Preferences,
  ascii: boolean,
  listeners: Listeners,
  redraw: () => void,
): Output {
  let hasWideGlyphs = false;
  const lookNow = (): Look => {
    const chosen = lookFor(preferences, ascii, device.capabilities);
    return hasWideGlyphs ? withoutWideGlyphs(chosen) : chosen;
  };
  const look = lookNow();
  const refit = (theme: Theme): void => {
    output.theme = theme;
    output.renderer = new Renderer(theme, terminal.columns, terminal.rows);
    redraw();
  };
  const terminal = openTerminal(device, {
    ...listeners,
    colours: look.colours,
    mouse: preferences.mouse,
    probeWidth: look.unicode,
    onResize: (): void => refit(output.theme),
    onWideGlyphs(): void {
      hasWideGlyphs = true;
      refit(new Theme(lookNow()));
    },
  });
  const theme = new Theme(look);
  const output = {
    theme,
    renderer: new Renderer(theme, terminal.columns, terminal.rows),
    show(session: Session): void {
      const { renderer } = output;
      const effects = session.motion?.at(device.now());
      // A landing shows no hints, so its first frame need not wait for them.
      const picture = session.picture(effects?.landing !== undefined && session.input.isInPlay);
      terminal.draw(renderer.draw(picture, effects), renderer.layers);
    },
    restyle(): void {
      output.theme = new Theme(lookNow());
      terminal.change({ colours: output.theme.look.colours, mouse: preferences.mouse });
      refit(output.theme);
    },
    view: (recording: Recording): Viewer => new Viewer(recording, terminal, device, lookNow, preferences.animation),
    close: (): void => terminal.close(),
  };
  return output;
}

export function openReader(device: Device, listeners: Listeners): Output {
  const terminal = openLineTerminal(device, listeners);
  const speech = new Speech();
  const theme = new Theme({ colours: 256, palette: "default", unicode: false });
  const renderer = new Renderer(theme);
  return {
    theme,
    renderer,
    show(session: Session, inputs: readonly Input[]): void {
      const picture = session.picture();
      // What passes on the way is not worth hearing: a trip is told when it stops.
      if (!session.autoTravel.isUnderWay)
        for (const line of speech.linesFor(picture, inputs.length > 0)) terminal.say(line);
    },
    hear: (message: string): void => terminal.say(message),
    close: (): void => terminal.close(),
  };
}

/** The play screen as text, for the morgue. */
export function plainScreen({ theme, renderer }: Output, session: Session): string[] {
  // A phone shows only a part of the floor.
  const whole = theme.look.touch ? new Renderer(new Theme({ ...theme.look, touch: false })) : renderer;
  const grid = whole.draw(session.picture(true));
  // Pictures are made of half blocks, which are only noise without their colours.
  const rows = Array.from({ length: grid.height }, (_, y) => grid.line(y).replaceAll("▀", " ").trimEnd());
  return rows.join("\n").trimEnd().split("\n");
}
