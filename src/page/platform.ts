import { SaveError, tooLarge } from "../save/files/errors";
import type { PickedFile, Platform } from "../ui/platform";

/** Longer than a browser takes to begin a download. */
const DOWNLOAD_MS = 60_000;

function offerFile(name: string, bytes: Uint8Array): string {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return `The browser is saving ${name} with your downloads.`;
}

async function pickFile(limit: number): Promise<PickedFile | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  await new Promise((resolve) => {
    [input.onchange, input.oncancel] = [resolve, resolve];
    input.click();
  });
  const file = input.files?.[0];
  if (!file) return undefined;
  if (file.size > limit) throw tooLarge(file.name, limit);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new SaveError("The browser could not read that file. Choose it again.");
  });
  return { name: file.name, bytes: new Uint8Array(buffer) };
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // It is refused, or missing, as it is without HTTPS.
    return false;
  }
}

/** The code in the address, or else the one that this copy of the page was saved on. */
export function wantedCode(): string | undefined {
  if (location.hash) return location.hash.slice(1);
  return history.state?.isOnRun ? undefined : document.documentElement.dataset.code;
}

/** Call it before anything is added to the document, which it keeps to make copies from. */
export function pagePlatform(isTouch: boolean): Platform {
  const blank = document.documentElement.cloneNode(true) as HTMLElement;
  return {
    staysOpen: true,
    address: location.protocol.startsWith("http") ? location.origin + location.pathname : undefined,
    copy,
    offerFile,
    pickFile,
    askText: isTouch ? (question, draft) => prompt(question, draft) ?? undefined : undefined,
    setTitle(title: string): void {
      if (document.title !== title) document.title = title;
    },
    pageOpeningOn(code: string): Uint8Array {
      blank.dataset.code = code;
      return new TextEncoder().encode(`<!doctype html>\n${blank.outerHTML}`);
    },
    forgetCode(): void {
      if (wantedCode()) history.pushState({ isOnRun: true }, "", location.href.replace(/#.*/s, ""));
    },
  };
}
