// Reading needs valibot, which takes milliseconds to load, and a new run has nothing to read. These are loaded with
// `require` because their callers cannot wait for a promise.

export function saveReader(): typeof import("./run/decode") {
  return require("./run/decode");
}

export function replayReader(): typeof import("./replay/decode") {
  return require("./replay/decode");
}
