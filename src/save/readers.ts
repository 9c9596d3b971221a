// Reading needs valibot, which takes milliseconds to load, and a new run has nothing to read. These are loaded with
// `require` because their callers cannot wait for a promise.

export function saveReader(): typeof import("./read-save") {
  return require("./read-save");
}

export function replayReader(): typeof import("./read-replay") {
  return require("./read-replay");
}
