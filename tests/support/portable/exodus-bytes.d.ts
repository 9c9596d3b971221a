// The package's own types would bring all of Node's with them.
export function legacyHookDecode(bytes: Uint8Array, fallbackEncoding?: string): string;
