// Preloaded into the game. On SIGUSR2 it prints how many timers the game has waiting.

const waiting = new Set();
const real = { setTimeout, setInterval, clearTimeout };

globalThis.setTimeout = (work, ...rest) => {
  const timer = real.setTimeout(
    (...args) => {
      waiting.delete(timer);
      work(...args);
    },
    ...rest,
  );
  waiting.add(timer);
  return timer;
};

globalThis.setInterval = (...args) => {
  const timer = real.setInterval(...args);
  waiting.add(timer);
  return timer;
};

globalThis.clearTimeout = globalThis.clearInterval = (timer) => {
  waiting.delete(timer);
  real.clearTimeout(timer);
};

process.on("SIGUSR2", () => console.log(`${waiting.size} timers`));
