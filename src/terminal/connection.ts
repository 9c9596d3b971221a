import type { Device, DeviceListeners, EndReason } from "./device";
import { type Input, Tokeniser } from "./input";

export interface Listeners {
  /** Called once for each read, so that a burst of keys costs one frame. */
  onInput(inputs: Input[]): void;
  /** Called before the program is stopped. It may be killed there, and is then not told. */
  onSuspend?(): void;
  /** Called at most once. The terminal is still open: save, then `close`. */
  onEnd(reason: EndReason): void;
}

interface ScreenListeners extends Pick<DeviceListeners, "onTake" | "onRelease"> {
  onResize?(): void;
  /** The terminal has answered a question. */
  onReply?(reply: string): void;
}

/** Opens a device, and turns what it reads into inputs. Gives the way to close it. */
export function connect(device: Device, listeners: Listeners, screen: ScreenListeners): () => void {
  const tokeniser = new Tokeniser(screen.onReply);
  let stopWaiting: (() => void) | undefined;

  function deliver(inputs: Input[]): void {
    stopWaiting?.();
    const { patience } = tokeniser;
    if (patience !== undefined) awaitRest(patience);
    // Raw mode turns Ctrl-Z into a plain key. As in a shell, what was typed after it is discarded.
    const stop = inputs.findIndex((input) => input.kind === "key" && input.name === "ctrl-z");
    const wanted = stop < 0 ? inputs : inputs.slice(0, stop);
    if (wanted.length > 0) listeners.onInput(wanted);
    if (stop >= 0) device.suspend();
  }

  function awaitRest(patience: number): void {
    // After a slow frame the wait may be over while the rest lies unread, so reading gets one more turn first.
    stopWaiting = device.after(patience, () => {
      stopWaiting = device.after(1, () => deliver(tokeniser.giveUp()));
    });
  }

  device.open({
    onTake: screen.onTake,
    onRelease: screen.onRelease,
    onBytes: (bytes: Uint8Array): void => deliver(tokeniser.read(bytes)),
    onResize: (): void => screen.onResize?.(),
    onSuspend: (): void => listeners.onSuspend?.(),
    onEnd: (reason: EndReason): void => listeners.onEnd(reason),
  });
  return (): void => {
    stopWaiting?.();
    device.close();
  };
}
