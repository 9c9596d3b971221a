export const STYLES = ["careful", "bump", "dancer", "runner", "casual", "random"] as const;
export type Style = (typeof STYLES)[number];
