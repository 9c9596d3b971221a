import type { BunPlugin } from "bun";

/** Its colour tables take milliseconds to build, and only a replay on a poorer terminal reads them. */
const LAZY_COLOURS = "new Proxy({}, { get: (_, name) => require('../colors')[name] })";

/** blessed's screen loads its terminfo reader, its widgets and more, none of which `terminal/` calls. */
export const leanBlessed: BunPlugin = {
  name: "lean-blessed",
  setup(build): void {
    build.onLoad({ filter: /blessed\/lib\/(program|unicode|widgets\/(log|element|box))\.js$/ }, () => ({
      contents: "module.exports = function () {};",
    }));
    build.onLoad({ filter: /blessed\/lib\/(helpers|widgets\/screen)\.js$/ }, async ({ path }) => ({
      contents: (await Bun.file(path).text())
        .replace(/require\('(path|fs|child_process)'\)/g, "{}")
        .replace("require('../colors')", LAZY_COLOURS),
    }));
  },
};
