/** A mishap with the player's files. Its message is a whole sentence for the player. */
export class SaveError extends Error {}

/** What is wrong with a file's bytes. Its message completes "The file ...", and is put in a `SaveError` with the path. */
export class Flaw extends Error {
  constructor(
    message: string,
    /** Damage can be got round by using another copy. A newer release's file must be left to that release. */
    readonly kind: "damaged" | "newer" = "damaged",
  ) {
    super(message);
  }
}

/** The run in progress cannot be loaded. The `trouble` is the message without its advice on folders. */
export class UnusableSave extends SaveError {
  constructor(
    readonly trouble: string,
    advice: string,
  ) {
    super(`${trouble} ${advice}`);
  }
}

export class FolderInUse extends SaveError {}

export function tooLarge(name: string, limit: number): SaveError {
  const size = limit < 2 ** 20 ? `${limit / 2 ** 10} KB` : `${limit / 2 ** 20} MB`;
  return new SaveError(plainText(`${name} is larger than the limit of ${size}. Check that it is the file you meant.`));
}

const REASONS: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file size limit is reached",
  EROFS: "the disk is read-only",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOENT: "the folder is missing",
  ENOTDIR: "a file is where a folder should be",
  EEXIST: "a file is where a folder should be",
  EISDIR: "a folder is where a file should be",
  EIO: "the disk reports an error",
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** A few words on why a file could not be read or written. */
export function reasonOf(error: unknown): string {
  const code = codeOf(error);
  if (code) return REASONS[code] ?? `error ${code}`;
  return plainText(error instanceof Error ? error.message : String(error));
}

/** Seeds and paths come from outside: this spells out whatever could break a line or steer a terminal. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
}
