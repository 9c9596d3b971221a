import type { Replay } from "../../save/replay/decode";
import type { Listeners } from "../../terminal/connection";
import type { Device } from "../../terminal/device";
import type { Grid } from "../../terminal/grid";
import type { Input } from "../../terminal/input";
import { openLineTerminal } from "../../terminal/lines";
import { openTerminal } from "../../terminal/terminal";
import type { Preferences } from "../../ui/preferences";
import { Renderer } from "../../ui/renderer";
import type { Session } from "../../ui/session";
import { Speech } from "../../ui/speech";
import { lookFor } from "../../ui/theme/look";
import { type Look, Theme } from "../../ui/theme/theme";
import { Viewing } from "../commands/replay/viewing";

/** Where play is shown: a screen, or plain lines. */
export interface Output {
  readonly theme: Theme;
  /** Draws the frames that replays keep, and says what the mouse is on. */
  readonly renderer: Renderer;
  /** Shows the session as it is now, and gives the frame as it is at rest. */
  show(session: Session, inputs: readonly Input[]): Grid;
  /** Shows the next instant of its motion. */
  animate?(session: Session): void;
  /** Takes up a change to the preferences. */
  restyle?(): void;
  /** Gives the screen over to a replay. */
  view?(replay: Replay): Viewing;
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
  let isAscii = ascii;
  const lookNow = (): Look => lookFor(preferences, isAscii, device.capabilities);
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
      isAscii = true;
      refit(new Theme(lookNow()));
    },
  });
  const theme = new Theme(look);
  const output = {
    theme,
    renderer: new Renderer(theme, terminal.columns, terminal.rows),
    show(session: Session): Grid {
      const { renderer } = output;
      const [picture, effects] = [session.picture(), session.motion?.at(performance.now())];
      const frame = renderer.draw(picture, effects);
      terminal.draw(frame, renderer.layers);
      return effects ? renderer.draw(picture) : frame;
    },
    animate(session: Session): void {
      terminal.draw(
        output.renderer.draw(session.picture(), session.motion?.at(performance.now())),
        output.renderer.layers,
      );
    },
    restyle(): void {
      output.theme = new Theme(lookNow());
      terminal.change({ colours: output.theme.look.colours, mouse: preferences.mouse });
      refit(output.theme);
    },
    view: (replay: Replay): Viewing => new Viewing(replay, terminal, lookNow),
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
