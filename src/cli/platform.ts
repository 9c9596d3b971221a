import { writeFileSync } from "node:fs";
import { basename, parse, resolve } from "node:path";
import { Mistake } from "../data/typed-text";
import { codeOf, plainText, reasonOf, SaveError } from "../save/files/errors";
import type { Device } from "../terminal/device";
import type { PickedFile, Platform } from "../ui/platform";
import { pathOf } from "./args/flags";
import { Failure } from "./failure";
import { readBounded } from "./text-file";

/** In the current folder, under a name that is free. */
function offerFile(wanted: string, bytes: Uint8Array): string {
  const { name, ext } = parse(wanted);
  for (let count = 1; ; count++) {
    const path = resolve(count === 1 ? wanted : `${name}-${count}${ext}`);
    try {
      writeFileSync(path, bytes, { flag: "wx" });
      return plainText(`It is in ${path}`);
    } catch (error) {
      if (codeOf(error) === "EEXIST") continue;
      throw new SaveError(
        plainText(`${path} cannot be written: ${reasonOf(error)}. Start the game in another folder.`),
      );
    }
  }
}

export function readFile(path: string, limit: number): PickedFile {
  try {
    const bytes = readBounded(path, limit / 1024, "single");
    if (!bytes) throw new Mistake("there is no such file. Check its path.");
    return { name: basename(path), bytes };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new SaveError(plainText(`${path}: ${error.message}`));
  }
}

function readTyped(typed: string, limit: number): PickedFile {
  try {
    return readFile(pathOf(typed), limit);
  } catch (error) {
    throw error instanceof Failure ? new SaveError(error.message) : error;
  }
}

export function terminalPlatform(device: Device): Platform {
  return {
    offerFile,
    readFile: readTyped,
    /** It works over ssh. A terminal that will not copy says nothing, and the Linux console would print the code. */
    async copy(text: string): Promise<boolean> {
      if (device.capabilities.kind !== "xterm") return false;
      device.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
      return true;
    },
  };
}
