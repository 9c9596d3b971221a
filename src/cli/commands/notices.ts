/** The build of an executable defines this. */
declare const BUNDLED_NOTICES: string | undefined;

const UNBUNDLED =
  "This copy is not a single executable. Bun and each package that it uses were installed with their own notices, and each frozen engine has its own at the top of its file.";

/** The terms of other people's code that this copy carries. */
export function noticesText(): string {
  return typeof BUNDLED_NOTICES === "string" ? BUNDLED_NOTICES.trimEnd() : UNBUNDLED;
}
