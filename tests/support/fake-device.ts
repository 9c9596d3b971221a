import {
  type Capabilities,
  type Device,
  type DeviceListeners,
  type EndReason,
  FULL_CAPABILITIES,
} from "../../src/terminal/device";

/** A terminal that is only memory, with a clock that moves when it is told to. */
export class FakeDevice implements Device {
  readonly capabilities: Capabilities;
  /** Emptied by whoever reads it. */
  readonly written: string[] = [];
  private window = { columns: 80, rows: 24 };
  private listeners: DeviceListeners | undefined;
  private time = 0;
  private readonly timers = new Set<{ due: number; work: () => void }>();

  constructor(capabilities: Partial<Capabilities> = {}) {
    this.capabilities = { ...FULL_CAPABILITIES, ...capabilities };
  }

  get isOpen(): boolean {
    return this.listeners !== undefined;
  }

  send(bytes: string | Uint8Array): void {
    this.listeners?.onBytes(Buffer.from(bytes));
  }

  resize(columns: number, rows: number): void {
    this.window = { columns, rows };
    this.listeners?.onResize();
  }

  end(reason: EndReason): void {
    this.listeners?.onEnd(reason);
  }

  /** Moves the clock on, and runs each timer as it falls due. */
  pass(ms: number): void {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.timers.delete(next);
      this.time = next.due;
      next.work();
    }
    this.time = end;
  }

  /** Drops what a process would take with it as it ends. */
  reset(): void {
    this.close();
    this.timers.clear();
    this.written.length = 0;
  }

  now(): number {
    return this.time;
  }

  date(): number {
    return Date.UTC(2027, 0, 1) + this.time;
  }

  after(ms: number, work: () => void): () => void {
    // As with `setTimeout`, no wait is shorter than a millisecond.
    const timer = { due: this.time + Math.max(ms, 1), work };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  size() {
    return this.window;
  }

  open(listeners: DeviceListeners): void {
    this.listeners = listeners;
    listeners.onTake();
  }

  write(text: string): void {
    if (this.isOpen && text !== "") this.written.push(text);
  }

  /** As if `fg` came at once. */
  suspend(): void {
    for (const step of ["onRelease", "onSuspend", "onTake", "onResize"]) this.listeners?.[step]();
  }

  close(): void {
    this.listeners?.onRelease();
    this.listeners = undefined;
  }
}
