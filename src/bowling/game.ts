import { FULL_RACK, bowl, type Delivery, type Pinfall } from './rack.js';
import { setUp, type Options } from './setup.js';
import { FRAMES, refusal, type State } from './state.js';

export type Move = Delivery | 'dead';

export function start(options: Options = {}): State {
  return { setup: setUp(options), last: null, turn: 0, frame: 1, ball: 1, rack: FULL_RACK };
}

export function play(state: State, move: Move): State {
  const { setup, turn, frame, ball } = state;
  if (turn === null) throw refusal('game-over', 'the game is over', state);
  if (move === 'dead') return state;
  const pinfall = bowl(state, move);
  const { pins, mark, split } = pinfall;
  const last = { player: turn, frame, place: ball, pins, mark, split, previous: state.last };
  if (!endsFrame(state, pinfall))
    return { setup, last, turn, frame, ball: ball + 1, rack: pinfall.left };
  if (turn + 1 < setup.players.length)
    return { setup, last, turn: turn + 1, frame, ball: 1, rack: FULL_RACK };
  if (frame < FRAMES) return { setup, last, turn: 0, frame: frame + 1, ball: 1, rack: FULL_RACK };
  return { setup, last, turn: null, frame, ball: ball + 1, rack: FULL_RACK };
}

function endsFrame({ setup, frame, ball, last }: State, { mark }: Pinfall): boolean {
  if (frame < FRAMES || setup.scoring === 'current-frame') return ball === 2 || mark === 'X';
  const earnedFillBall = mark === '/' || last?.mark === 'X';
  return ball === 3 || (ball === 2 && !earnedFillBall);
}
