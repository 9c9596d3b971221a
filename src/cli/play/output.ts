import { detectCapabilities } from "../../terminal/capabilities";
import type { Grid } from "../../terminal/grid";
import type { Input } from "../../terminal/input";
import { openLineTerminal } from "../../terminal/lines";
import { openTerminal } from "../../terminal/terminal";
import type { Listeners } from "../../terminal/tty";
import { Theme } from "../../ui/draw/theme";
import type { Preferences } from "../../ui/preferences";
import { Renderer } from "../../ui/renderer";
import { Speech } from "../../ui/screen-reader/speech";
import type { Session } from "../../ui/session";

/** Where play is shown: a screen, or plain lines. */
export interface Output {
  readonly theme: Theme;
  /** Draws the frames that replays keep, and says what the mouse is on. */
  readonly renderer: Renderer;
  /** Shows the session as it is now, and gives the frame. */
  show(session: Session, inputs: readonly Input[]): Grid;
  /** Hears messages, if it does not draw them. */
  hear?(message: string): void;
  close(): void;
}

export function openScreen(preferences: Preferences, ascii: boolean, listeners: Listeners, redraw: () => void): Output {
  const { colours, unicode: localeAllows } = detectCapabilities(process.env);
  const { palette, glyphs, mouse } = preferences;
  const unicode = !ascii && (glyphs === "auto" ? localeAllows : glyphs === "unicode");
  const refit = (theme: Theme): void => {
    output.theme = theme;
    output.renderer = new Renderer(theme, terminal.columns, terminal.rows);
    redraw();
  };
  const terminal = openTerminal({
    ...listeners,
    colours,
    mouse,
    probeWidth: unicode,
    onResize: (): void => refit(output.theme),
    onWideGlyphs: (): void => refit(new Theme({ colours, palette, unicode: false })),
  });
  const theme = new Theme({ colours, palette, unicode });
  const output = {
    theme,
    renderer: new Renderer(theme, terminal.columns, terminal.rows),
    show(session: Session): Grid {
      const frame = output.renderer.draw(session.picture());
      terminal.draw(frame, output.renderer.layers);
      return frame;
    },
    close: (): void => terminal.close(),
  };
  return output;
}

export function openReader(listeners: Listeners): Output {
  const terminal = openLineTerminal(listeners);
  const speech = new Speech();
  const theme = new Theme({ colours: 256, palette: "default", unicode: false });
  const renderer = new Renderer(theme);
  return {
    theme,
    renderer,
    show(session: Session, inputs: readonly Input[]): Grid {
      const picture = session.picture();
      // What passes on the way is not worth hearing: a trip is told when it stops.
      if (!session.autoTravel.isUnderWay)
        for (const line of speech.linesFor(picture, inputs.length > 0)) terminal.say(line);
      return renderer.draw(picture);
    },
    hear: (message: string): void => terminal.say(message),
    close: (): void => terminal.close(),
  };
}
