import { FRAMES, PINS, type State } from './state.js';

export function start(): State {
  return { last: null, turn: 0, frame: 1, ball: 1 };
}

export function play(state: State, pins: number): State {
  const { turn, frame, ball } = state;
  const last = { frame, pins, mark: markFor(state, pins), previous: state.last };
  if (ball === 1 && pins < PINS) return { last, turn, frame, ball: ball + 1 };
  if (frame < FRAMES) return { last, turn, frame: frame + 1, ball: 1 };
  return { last, turn: null, frame, ball: ball + 1 };
}

function markFor({ ball, last }: State, pins: number): string {
  if (ball === 2 && last && last.pins + pins === PINS) return '/';
  if (pins === PINS) return 'X';
  return pins === 0 ? '-' : String(pins);
}
