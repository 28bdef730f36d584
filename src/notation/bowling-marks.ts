import { play, start, type Move, type Options, type State } from '../bowling/index.js';
import { FRAMES, PINS, refusal } from '../bowling/state.js';

/** One ball: a split in brackets or with a star, or any single character. */
const MARK = /\(\d\)|\d\*|\S/gu;
const CIRCLED = '⓪①②③④⑤⑥⑦⑧⑨';
const MISSES = '-0Gg–—−';

const PLAIN_COUNTS = /^[\s,]*(?:(?:10|\d)(?:[\s,]+|$))*$/;
// Numbers with commas are meant as counts even when one is impossible, such as 11 or -1.
const COUNTS_WITH_COMMAS = /^(?=[^,]*,)[\s,]*(?:-?\d+(?:\.\d+)?(?:[\s,]+|$))*$/;

/** Reads one bowler's game, as marks ("X 7/ 9-") or as pin counts ("10, 7, 3"). It may be unfinished. */
export function readMarks(text: string, options?: Options): { moves: Move[]; state: State } {
  const moves: Move[] = [];
  let state = start(options);
  const bowl = (move: Move): void => {
    state = play(state, move);
    moves.push(move);
  };

  if (PLAIN_COUNTS.test(text) || COUNTS_WITH_COMMAS.test(text)) {
    for (const count of text.match(/[^\s,]+/g) ?? []) bowl(Number(count));
    return { moves, state };
  }

  const { groups, framesApart } = groupMarks(text);
  for (const [index, marks] of groups.entries()) {
    const { frame } = state;
    for (const [ball, mark] of marks.entries()) {
      const frameEnded = framesApart && (state.frame > frame || state.turn === null);
      if (frameEnded && ball === 1 && state.last?.mark === 'X' && MISSES.includes(mark)) continue;
      if (frameEnded && frame < FRAMES) {
        throw refusal('extra-ball', 'the frame is already complete', {
          ...state,
          frame,
          ball: ball + 1,
        });
      }
      bowl(moveFor(mark, state));
    }
    // The tenth frame's fill balls may be set apart from it.
    if (framesApart && frame < FRAMES && state.frame === frame && index < groups.length - 1) {
      throw refusal('missing-ball', 'this ball is missing', state);
    }
  }
  return { moves, state };
}

function groupMarks(text: string): { groups: string[][]; framesApart: boolean } {
  const bars = text.includes('|');
  const groups = text
    .split(bars ? '|' : /[\s,]+/)
    .map((group): string[] => group.match(MARK) ?? []);
  const first = groups.findIndex((marks) => marks.length > 0);
  const last = groups.findLastIndex((marks) => marks.length > 0);
  return {
    groups: groups.slice(first, last + 1),
    framesApart: bars || groups.some((marks) => marks.length === 2),
  };
}

function moveFor(mark: string, state: State): Move {
  const { rack } = state;
  if (state.turn === null) return 0; // whatever it is, the game will refuse it
  if (MISSES.includes(mark)) return 0;
  if (mark === 'F' || mark === 'f') return 'foul';
  if (mark === 'X' || mark === 'x') {
    if (rack.fresh) return rack.count;
    throw refusal(
      'invalid-mark',
      'a strike needs a new rack; clearing the rest is a spare, /',
      state,
    );
  }
  if (mark === '/') {
    if (!rack.fresh) return rack.count;
    throw refusal('invalid-mark', 'a spare needs a ball before it at the same rack', state);
  }
  if (/^\d$/.test(mark)) return Number(mark);
  const split = /\d/.exec(mark)?.[0] ?? CIRCLED.indexOf(mark);
  // Scorers also circle a split-shaped leave after a miss or a foul. It counts, but is no split.
  if (split !== -1) return { pins: Number(split), split: rack.fresh || rack.count < PINS };
  throw refusal('invalid-mark', `'${mark}' is not a mark; use X, /, -, F or a digit`, state);
}
