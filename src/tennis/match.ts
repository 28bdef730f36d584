import { parseFormat, SINGLE_GAME } from './format.js';
import type { State } from './state.js';
import { isWon, NIL, other, plusOne, type Side } from './tally.js';

export interface Options {
  /** A preset such as "best-of-5", or a TODS code such as "SET3-S:6/TB7". */
  format?: string;
}

export function start({ format = 'best-of-3' }: Options = {}): State {
  return {
    format: parseFormat(format),
    sets: [],
    setsWon: NIL,
    games: NIL,
    points: NIL,
    firstServer: 1,
    held: null,
    winner: null,
  };
}

export function play(state: State, side: Side): State {
  const next = { ...state, points: plusOne(state.points, side) };
  return isWon(next.points, state.format.set.points) ? endGame(next, side) : next;
}

function endGame(state: State, side: Side): State {
  const next = {
    ...state,
    games: plusOne(state.games, side),
    points: state.format === SINGLE_GAME ? state.points : NIL,
    firstServer: other(state.firstServer),
    held: side === state.firstServer,
  };
  return isWon(next.games, state.format.set.games) ? endSet(next, side) : next;
}

function endSet(state: State, side: Side): State {
  const setsWon = plusOne(state.setsWon, side);
  return {
    ...state,
    sets: [...state.sets, { games: state.games }],
    setsWon,
    games: NIL,
    winner: setsWon[side - 1] > state.format.bestOf / 2 ? side : null,
  };
}
