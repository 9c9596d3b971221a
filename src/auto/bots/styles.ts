export const STYLES = ["careful", "bump", "dancer", "runner", "random"] as const;
export type Style = (typeof STYLES)[number];
