import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { exportAll, Import } from "../../app/transfer";
import { EXPORT_LIMITS } from "../../save/export/format";
import { exists } from "../../save/files/storage";
import { printable } from "../../terminal/harmless";
import { DEFAULT_PREFERENCES } from "../../ui/preferences";
import type { TransferCall } from "../args/call";
import { archiveIn } from "../disk";
import { neededDataDir } from "../folders";
import { writeOutput } from "../output-file";
import { readFile } from "../platform";
import { print } from "../print";
import { loadSettings, settingsFileOf } from "../settings-file";

/** Only a person at a terminal can say yes. */
async function isAgreed(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await lines.question(`${question}\nTake the file's run? Only y does: `).catch(() => "");
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}

export async function runTransfer({ do: does, file, dataDir, config }: TransferCall): Promise<unknown> {
  const archive = archiveIn(neededDataDir(dataDir));
  const settings = settingsFileOf(config, process.env);
  if (does === "export") {
    loadSettings(config, process.env);
    const bytes = exportAll(archive, settings);
    writeOutput(file, "export", "Give another path.", () => writeFileSync(file, bytes));
    return print(printable(`Exported to ${file}. To take it in, use the menu or "hollowdeep import FILE".`));
  }
  // The import may be what makes that file.
  const hasSettings = settings && exists(settings.storage, settings.path);
  const configured = hasSettings ? loadSettings(config, process.env) : DEFAULT_PREFERENCES;
  const arriving = new Import(archive, settings, readFile(file, EXPORT_LIMITS.bytes));
  const { question } = arriving;
  const lines = arriving.apply(configured, question !== undefined && (await isAgreed(question)));
  if (question && !process.stdin.isTTY) lines.push("To be asked which run to keep, import it in a terminal.");
  return print(lines.join("\n"));
}
