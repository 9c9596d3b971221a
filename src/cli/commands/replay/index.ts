// `hollowdeep replay`: watching a run again, checking it against the rules, and exporting it.

import { withChoices } from "../../../app/settings/chosen";
import { ProfileStore } from "../../../save/profile/store";
import { readReplay } from "../../../save/replay/decode";
import { verifyReplay } from "../../../save/replay/verify";
import { FULL_CAPABILITIES } from "../../../terminal/device";
import { printable } from "../../../terminal/harmless";
import { DEFAULT_PREFERENCES } from "../../../ui/preferences";
import { lookFor } from "../../../ui/theme/look";
import type { ReplayCall } from "../../args/call";
import { Failure } from "../../failure";
import { print } from "../../print";
import { loadSettings } from "../../settings-file";
import { Tty } from "../../tty";
import { writeCast } from "./cast";
import { watch } from "./viewer";

/** A cast is watched elsewhere, so this terminal has no say in it. */
const CAST_TERMINAL = FULL_CAPABILITIES;

export async function runReplay({ file, verify, cast, ascii, config, dataDir }: ReplayCall): Promise<void> {
  // Verifying draws nothing, so only a file that was asked for can stop it.
  const isDrawn = !verify || cast !== undefined || config !== undefined;
  const preferences = isDrawn ? loadSettings(config, process.env) : DEFAULT_PREFERENCES;
  const replay = readReplay(file);
  if (verify) {
    const { ok, text } = verifyReplay(replay);
    if (!ok) throw new Failure(text);
    await print(text);
    if (cast === undefined) return;
  }
  if (replay.frames.length === 0) {
    throw new Failure(printable(`The replay ${file} has no frames to show. Choose another.`));
  }
  const tty = new Tty();
  if (cast === undefined)
    return watch(
      tty,
      replay,
      lookFor(withChoices(preferences, new ProfileStore(dataDir).profile), ascii, tty.capabilities),
    );
  writeCast(replay, cast, lookFor(preferences, ascii, CAST_TERMINAL));
  const damage = replay.damaged ? " The replay is damaged after that." : "";
  await print(printable(`Wrote ${cast}, to turn ${replay.frames.at(-1)?.turn}.${damage}`));
}
