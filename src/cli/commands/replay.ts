// `hollowdeep replay`: watching a run again, checking it against the rules, and exporting it.

import { closeSync, openSync, writeFileSync } from "node:fs";
import { castLines } from "../../app/replay/cast";
import { Recording } from "../../app/replay/recording";
import { watch } from "../../app/replay/viewer";
import { withChoices } from "../../app/settings/chosen";
import { linkTo } from "../../save/code/text";
import { ProfileStore } from "../../save/profile/store";
import { verifyReplay } from "../../save/replay/verify";
import { FULL_CAPABILITIES } from "../../terminal/device";
import { printable } from "../../terminal/harmless";
import { DEFAULT_PREFERENCES, type Preferences } from "../../ui/preferences";
import { lookFor } from "../../ui/theme/look";
import type { CastCall, ReplayCall } from "../args/call";
import { archiveIn, readReplayFile } from "../disk";
import { Failure } from "../failure";
import { writeOutput } from "../output-file";
import { print, progress } from "../print";
import { loadSettings } from "../settings-file";
import { Tty, terminalProblem } from "../tty";

const MOST_TURNS_CAST = 10_000;

/** Gives what to tell the player. */
function writeCast(
  recording: Recording,
  { path, turns, size }: CastCall,
  preferences: Preferences,
  ascii: boolean,
): string {
  const { lastTurn } = recording;
  const [from, to] = [turns?.from ?? 0, turns?.to ?? Number.POSITIVE_INFINITY];
  const first = recording.indexOf(from);
  if (!recording.stopAt(first + 1) && from > (recording.stopAt(first)?.turn ?? 0))
    throw new Failure(
      `The replay ends at turn ${recording.stopAt(first)?.turn}. Give --turns a range that begins by then.`,
    );
  if (Math.min(to, lastTurn) - from > MOST_TURNS_CAST)
    throw new Failure(
      `A cast holds at most 10,000 turns, and this replay has ${lastTurn}. Choose some with --turns FROM-TO.`,
    );
  const last = recording.indexOf(to);
  const [begins, ends] = [first, last].map((index) => recording.stopAt(index)?.turn);
  const report = progress();
  const lines = castLines(recording, {
    // A cast is watched elsewhere, so this terminal has no say in it.
    look: lookFor(preferences, ascii, FULL_CAPABILITIES),
    hasMotion: preferences.animation,
    ...size,
    first,
    last,
    onTurn: (turn) => report(`Drawn to turn ${turn} of ${ends}.`),
  });
  writeOutput(path, "cast", "Give --cast another path.", () => {
    const descriptor = openSync(path, "w");
    try {
      for (const line of lines) writeFileSync(descriptor, `${line}\n`);
    } finally {
      closeSync(descriptor);
    }
  });
  const damage = recording.isDamaged && !recording.stopAt(last + 1) ? " The replay is damaged." : "";
  return printable(`Wrote ${path}, ${begins ? `from turn ${begins} ` : ""}to turn ${ends}.${damage}`);
}

export async function runReplay({ file, verify, cast, ascii, config, dataDir }: ReplayCall): Promise<void> {
  // Verifying draws nothing, so only a file that was asked for can stop it.
  const isDrawn = !verify || cast !== undefined || config !== undefined;
  const configured = isDrawn ? loadSettings(config, process.env) : DEFAULT_PREFERENCES;
  const replay = readReplayFile(file);
  if (verify) {
    const report = progress();
    const { ok, text } = verifyReplay(replay, (turn) => report(`Verified to turn ${turn} of ${replay.lastTurn}.`));
    if (!ok) throw new Failure(text);
    await print(text);
    if (!cast) return;
  }
  const recording = new Recording(replay);
  if (cast) return void (await print(writeCast(recording, cast, configured, ascii)));
  const problem = terminalProblem();
  if (problem) throw new Failure(`${problem} A replay needs no terminal with --verify or --cast.`);
  const tty = new Tty();
  const preferences = dataDir ? withChoices(configured, new ProfileStore(archiveIn(dataDir)).profile) : configured;
  const turn = await watch(tty, recording, lookFor(preferences, ascii, tty.capabilities), preferences.animation);
  if (turn !== undefined) await print(linkTo(recording.retellingWith(turn).codeAt(turn), preferences.address));
}
