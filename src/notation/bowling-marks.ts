import { play, start, type Move, type Options, type State } from '../bowling/index.js';
import { FRAMES, PINS, refusal } from '../bowling/state.js';

const CIRCLED = '⓪①②③④⑤⑥⑦⑧⑨';
const MISSES = '-0Gg–—−';

/** One ball: a split in brackets or with a star, or any single character. */
const MARK = /\(\d\)|\d\*|./suy;
const GROUP_OF_TWO = /(?:^|[\s,])(?:\(\d\)|\d\*|(?!\(\d\)|\d\*)[^\s,]){2}(?![^\s,])/u;

const PLAIN_COUNTS = /^[\s,]*(?:(?:10|\d)(?:[\s,]+|$))*$/;
// Numbers with commas are meant as counts even when one is impossible, such as 11 or -1.
const COUNTS_WITH_COMMAS = /^[\s,]*(?:-?\d+(?:\.\d+)?(?:[\s,]+|$))*$/;

const USUAL_GAME = start();

interface Reading {
  moves: Move[];
  state: State;
}

/** Reads one bowler's game, as marks ("X 7/ 9-") or as pin counts ("10, 7, 3"). It may be unfinished. */
export function readMarks(text: string, options?: Options): Reading {
  const reading: Reading = {
    moves: [],
    state: options === undefined ? USUAL_GAME : start(options),
  };
  if ((text.includes(',') ? COUNTS_WITH_COMMAS : PLAIN_COUNTS).test(text)) {
    for (const count of text.match(/[^\s,]+/g) ?? []) bowl(reading, Number(count));
  } else bowlMarks(reading, text);
  return reading;
}

function bowl(reading: Reading, move: Move): void {
  reading.state = play(reading.state, move);
  reading.moves.push(move);
}

/** Where frames are set apart, each group of marks must be one whole frame. */
function bowlMarks(reading: Reading, text: string): void {
  const bars = text.includes('|');
  const framesApart = bars || GROUP_OF_TWO.test(text);
  // The frame that this group began in, its marks so far, and the separators since the last one.
  let frame = 1;
  let ball = 0;
  let gaps = 0;
  for (let index = 0, mark; index < text.length; index += mark.length) {
    mark = markAt(text, index);
    const blank = isBlank(text.charCodeAt(index));
    if (bars ? mark === '|' : blank || mark === ',') gaps++;
    else if (!blank) {
      const { state } = reading;
      if (gaps > 0 && ball > 0) {
        // The tenth frame's fill balls may be set apart from it.
        const isShort = state.frame === frame || (bars && gaps > 1);
        if (framesApart && isShort && state.frame < FRAMES)
          throw refusal('missing-ball', 'this ball is missing', state);
        frame = state.frame;
        ball = 0;
      }
      gaps = 0;
      ball++;
      const frameEnded = framesApart && (state.frame > frame || state.turn === null);
      if (frameEnded && ball === 2 && state.balls.at(-1)?.mark === 'X' && MISSES.includes(mark)) continue;
      if (frameEnded && frame < FRAMES)
        throw refusal('extra-ball', 'the frame is already complete', { ...state, frame, ball });
      bowl(reading, moveFor(mark, state));
    }
  }
}

function markAt(text: string, index: number): string {
  const character = text[index];
  // Nearly every mark is one plain character, and the pattern is slow beside this test.
  if (
    character !== '(' &&
    text.charCodeAt(index) < 128 &&
    (index + 1 === text.length || text[index + 1] !== '*')
  )
    return character;
  MARK.lastIndex = index;
  return (MARK.exec(text) as string[])[0];
}

function isBlank(code: number): boolean {
  return code === 32 || ((code < 32 || code > 127) && String.fromCharCode(code).trim() === '');
}

function moveFor(mark: string, state: State): Move {
  const { rack } = state;
  if (state.turn === null) return 0; // whatever it is, the game will refuse it
  const digit = mark.charCodeAt(0) - 48;
  if (mark.length === 1 && digit >= 0 && digit <= 9) return digit;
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
  if (MISSES.includes(mark)) return 0;
  if (mark === 'F' || mark === 'f') return 'foul';
  const split = /\d/.exec(mark)?.[0] ?? CIRCLED.indexOf(mark);
  // Scorers also circle a split-shaped leave after a miss or a foul. It counts, but is no split.
  if (split !== -1) return { pins: Number(split), split: rack.fresh || rack.count < PINS };
  throw refusal('invalid-mark', `'${mark}' is not a mark; use X, /, -, F or a digit`, state);
}
