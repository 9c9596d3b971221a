export const STYLES = ["careful", "bump", "dancer", "runner", "flat", "looper", "casual", "random"] as const;
export type Style = (typeof STYLES)[number];
