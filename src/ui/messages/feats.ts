import type { FeatRow } from "../../content/feats";

export function featText({ name, about }: FeatRow): string {
  return `Feat earned: ${name} (${about.charAt(0).toLowerCase()}${about.slice(1, about.indexOf("."))}).`;
}
