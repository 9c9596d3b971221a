import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";
import {
  type Capabilities,
  type Device,
  type DeviceListeners,
  FULL_CAPABILITIES,
  SystemClock,
} from "../terminal/device";
import { fitsTouch } from "../ui/touch/layout";
import { fits } from "../ui/widgets/layout";
import { FONT, fitInto } from "./fit";
import { reportTouches } from "./touches";

interface PageOptions {
  readonly screenReader: boolean;
  readonly touch: boolean;
  /** While this gives a promise, nothing new is shown. */
  pending(): Promise<void> | undefined;
}

const THEMES = {
  dark: { background: "#000000", foreground: "#dddddd", cursor: "#ffffff" },
  light: { background: "#ffffff", foreground: "#111111", cursor: "#000000" },
};
const LABEL = "Hollowdeep. The button before this turns screen reader mode on or off.";

/** These belong to the browser: reloading, zooming, going back, finding, copying and pasting. */
function isShortcut({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  // AltGr, which is Ctrl with Alt, and Option on a Mac type characters.
  if (altKey && key.length === 1 && (ctrlKey || !/[a-z0-9]/i.test(key))) return metaKey;
  return ctrlKey || metaKey || altKey || /^F\d+$/.test(key);
}

/** xterm.js, filling an element. */
export class PageDevice extends SystemClock implements Device {
  readonly capabilities: Capabilities;
  private readonly terminal: Terminal;
  private listeners: DeviceListeners | undefined;
  private unshown = "";

  constructor(
    private readonly element: HTMLElement,
    private readonly options: PageOptions,
  ) {
    super();
    const { screenReader, touch } = options;
    this.capabilities = { ...FULL_CAPABILITIES, touch };
    this.terminal = new Terminal({
      fontFamily: FONT,
      theme: THEMES.dark,
      screenReaderMode: screenReader,
      convertEol: screenReader,
      scrollback: screenReader ? 1000 : 0,
      cursorStyle: "underline",
      cursorInactiveStyle: "underline",
      drawBoldTextInBrightColors: false,
    });
    // For scripts and tests, which cannot read a canvas.
    Object.assign(element, { terminal: this.terminal });
  }

  size(): { columns: number; rows: number } {
    return { columns: this.terminal.cols, rows: this.terminal.rows };
  }

  open(listeners: DeviceListeners): void {
    const { terminal, element } = this;
    const { touch, screenReader } = this.options;
    // A screen reader's lines wrap, so any size will do.
    const fit = (): void => fitInto(terminal, element, screenReader ? () => true : touch ? fitsTouch : fits);
    const send = (text: string): void => this.listeners?.onBytes(new TextEncoder().encode(text));
    terminal.open(element);
    if (touch) reportTouches(terminal, element, send);
    this.drawWithWebgl();
    fit();
    terminal.textarea?.setAttribute("aria-label", LABEL);
    // With nothing to copy, Ctrl-C is the way out that a terminal's player reaches for.
    const isWayOut = ({ ctrlKey, key }: KeyboardEvent): boolean => ctrlKey && key === "c" && !terminal.hasSelection();
    terminal.attachCustomKeyEventHandler((event) => isWayOut(event) || !isShortcut(event));
    element.addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
    // The right button closes a panel.
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    terminal.onData(send);
    addEventListener("resize", () => {
      fit();
      this.listeners?.onResize();
    });
    // A phone may discard a tab that is out of sight, and tells it nothing.
    document.addEventListener("visibilitychange", () => document.hidden && this.listeners?.onSuspend());
    element.addEventListener("click", () => terminal.focus());
    terminal.focus();
    this.listeners = listeners;
    listeners.onTake();
  }

  /** A tab that is closed or reloaded cannot finish a commit, so a turn is shown only once it is kept. */
  write(text: string): void {
    if (!this.unshown) queueMicrotask(() => void this.showOnceKept());
    this.unshown += text;
  }

  setLight(isLight: boolean): void {
    const theme = isLight ? THEMES.light : THEMES.dark;
    if (this.terminal.options.theme?.background === theme.background) return;
    this.terminal.options.theme = theme;
    document.documentElement.style.background = theme.background;
    document.documentElement.style.color = theme.foreground;
  }

  suspend(): void {}

  close(): void {
    this.listeners?.onRelease();
    this.listeners = undefined;
  }

  /** By now the key's save, which follows its frame, has been handed to the storage. */
  private async showOnceKept(): Promise<void> {
    for (let commit = this.options.pending(); commit; commit = this.options.pending()) await commit;
    if (this.unshown) this.terminal.write(this.unshown);
    this.unshown = "";
  }

  /** Elements are several times slower, and leave hairlines in pictures. */
  private drawWithWebgl(): void {
    try {
      const webgl = new WebglAddon();
      webgl.onContextLoss(() => webgl.dispose());
      this.terminal.loadAddon(webgl);
    } catch {
      // Without WebGL, xterm.js goes on drawing with elements.
    }
  }
}
