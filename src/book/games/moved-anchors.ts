// Anchors are made from titles. When a released title changes or goes, its anchor is listed here.

/** Each former anchor, and the one that took its place. A Rule takes its examples along. */
export const MOVED: Readonly<Record<string, string>> = {
  'bowling/each-ball-is-marked-and-a-frames-pins-are-added-to-the/a-game-in-the-gutter':
    'bowling/a-frame-that-leaves-a-pin-standing-is-open-and-earns-no/a-whole-game-of-open-frames',
  'bowling/the-first-strike-of-a-triple-is-worth-thirty':
    'bowling/the-first-strike-of-a-double-is-worth-twenty-plus-the-next',
  'bowling/the-first-strike-of-a-triple-is-worth-thirty/the-first-is-totaled-and-the-other-two-wait':
    'bowling/the-first-strike-of-a-double-is-worth-twenty-plus-the-next/the-first-of-a-triple-is-totaled-and-the-other-two-wait',
  'bowling/a-spare-is-worth-ten-plus-the-next-ball/a-spare-a-strike-and-a-six':
    'bowling/a-strike-is-worth-ten-plus-the-next-two-balls/a-spare-a-strike-and-a-six',
  'bowling/fill-balls-complete-a-bonus-and-earn-none-of-their-own/a-spare-in-every-frame':
    'bowling/fill-balls-complete-a-bonus-and-earn-none-of-their-own/a-whole-game-with-fill-balls',
};
