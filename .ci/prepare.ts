// Mends `npm install --global GIT_URL`. For a package with a `prepack` script, npm first runs a second install in its
// temporary clone. That one is global too, so it replaces the folder being installed with a link to the clone, which
// is then deleted. This runs between the two, and puts the folder back. Anywhere else it does nothing.

import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInner } = process.env;
if (isGlobal && prefix && !isInner && process.cwd().includes("git-clone")) {
  const installed = join(prefix, "lib/node_modules/hollowdeep");
  if (lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(installed) === process.cwd()) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
