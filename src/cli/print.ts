import { Failure } from "./failure";

/** Writes a line to standard output, and waits until it is taken. Says false once the reader has gone, as `head` does. */
export function print(line: string): Promise<boolean> {
  // The error also goes to the write's callback, and with no listener it would end the program with a trace.
  if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => {});
  return new Promise((resolve, reject) => {
    process.stdout.write(`${line}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === "EPIPE") resolve(!error);
      else
        reject(
          new Failure(`Standard output could not be written (${error.code ?? error.message}). Send it somewhere else.`),
        );
    });
  });
}

const PROGRESS_MS = 3000;

/** Gives a way to say how long work is going. It writes to standard error, every few seconds at most. */
export function progress(): (line: string) => void {
  // Progress is a courtesy: the work goes on if nobody is reading it.
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  let last = performance.now();
  return (line: string): void => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    process.stderr.write(`${line}\n`);
  };
}
