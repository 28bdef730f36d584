// Anchors are made from titles. When a released title changes or goes, its anchor is listed here.

/** Each former anchor, and the one that took its place. A Rule takes its examples along. */
export const MOVED: Readonly<Record<string, string>> = {};
