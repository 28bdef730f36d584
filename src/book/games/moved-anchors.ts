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
  'tennis/the-usual-formats-have-names/each-preset-at-its-last-tie-break':
    'tennis/the-usual-formats-have-names/each-format-at-its-last-tie-break',
  'tennis/the-usual-formats-have-names/the-presets-that-play-no-ad':
    'tennis/the-usual-formats-have-names/the-formats-that-play-no-ad',
  'tennis/no-point-is-played-after-the-match-is-won/the-last-score-of-a-single-game-is-kept':
    'tennis/every-point-goes-to-one-of-the-two-sides/the-last-score-of-a-single-game-is-kept',
  'tennis/the-deciding-set-may-have-a-tie-break-of-its-own-or/the-deciding-set-is-described-whole-so-no-ad-does-not-carry':
    'tennis/a-format-must-describe-a-match-that-can-be-played/the-deciding-set-is-described-whole-so-no-ad-does-not-carry',
  'tennis/the-deciding-set-may-have-a-tie-break-of-its-own-or/a-deciding-set-that-makes-no-sense-is-refused-before-the-match':
    'tennis/a-format-must-describe-a-match-that-can-be-played/a-deciding-set-that-makes-no-sense-is-refused-before-the-match',
  'tennis/the-usual-formats-have-names/a-setting-that-tennis-does-not-have-is-refused-and-not-ignored':
    'tennis/a-format-must-describe-a-match-that-can-be-played/a-setting-that-tennis-does-not-have-is-refused-and-not-ignored',
  'bowling/the-sheet-always-knows-the-next-ball-and-the-pins-that-it/a-refusal-names-the-frame-and-the-ball':
    'bowling/a-refused-ball-is-named-by-its-frame-and-its-place-in/a-refusal-names-the-frame-and-the-ball',
  'bowling/the-sheet-always-knows-the-next-ball-and-the-pins-that-it/so-does-the-refusal-of-a-ball-after-the-end':
    'bowling/a-refused-ball-is-named-by-its-frame-and-its-place-in/so-does-the-refusal-of-a-ball-after-the-end',
  'bowling/with-illegal-pinfall-the-ball-counts-but-those-pins-do-not/no-more-can-fall-illegally-than-fell':
    'bowling/a-move-must-describe-one-ball-that-could-be-bowled/no-more-can-fall-illegally-than-fell',
  'bowling/with-illegal-pinfall-the-ball-counts-but-those-pins-do-not/no-more-can-fall-than-were-standing':
    'bowling/a-move-must-describe-one-ball-that-could-be-bowled/no-more-can-fall-than-were-standing',
  'bowling/a-ball-can-be-given-as-the-pins-that-it-leaves-standing/pins-that-no-rack-has':
    'bowling/a-move-must-describe-one-ball-that-could-be-bowled/pins-that-no-rack-has',
  'bowling/a-handicap-is-a-percentage-of-the-gap-between-the-leagues-basis/figures-that-no-league-can-have':
    'bowling/a-handicap-takes-whole-numbers-that-a-league-could-have/figures-that-no-league-can-have',
  'uno/draw-two-makes-the-next-player-take-two-cards-and-miss-a/her-own-draw-two-does-not-save-her':
    'uno/a-draw-two-or-wild-draw-four-cannot-be-stacked-unless-that/her-own-draw-two-does-not-save-her',
  'uno/everyone-draws-a-card-and-the-highest-number-deals/where-this-book-shows-no-draw-the-player-named-last-has-won':
    'uno/a-seed-decides-the-dealer-and-every-shuffle-that-is-not-stated/where-this-book-shows-no-draw-the-player-named-last-has-won',
  'uno/players-who-tie-for-the-deal-draw-again/a-tie-cannot-be-left-unsettled':
    'uno/a-seed-decides-the-dealer-and-every-shuffle-that-is-not-stated/a-tie-cannot-be-left-unsettled',
  'uno/a-player-sees-their-own-hand-and-the-discards-and-only-the/only-the-players-have-a-place-at-the-table':
    'uno/only-the-players-have-a-place-at-the-table',
  'uno/setting-up-a-game': 'uno/uno-for-implementers',
  'uno/a-round-can-be-taken-up-from-any-position-that-could-stand/positions-that-cannot-be':
    'uno/a-round-can-be-taken-up-from-any-position-that-could-stand/scores-that-cannot-be',
  'tennis/a-match-tie-break-is-played-in-place-of-the-deciding-set/a-match-that-is-one-tie-break-starts-like-any-other':
    'tennis/a-tie-break-is-called-in-numerals-the-next-servers-first/a-match-that-is-one-tie-break-starts-like-any-other',
  'tennis/in-each-set-a-team-chooses-who-receives-first-and-the-partners/either-may-take-a-deciding-point':
    'tennis/at-a-no-ad-deciding-point-the-receivers-choose-the-half-and/either-may-take-a-deciding-point',
};
