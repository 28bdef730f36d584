import { isWon, NIL, plusOne, type Side, type Tally } from './tally.js';

export interface Options {
  /** A preset such as "best-of-5", or a TODS code such as "SET3-S:6/TB7". */
  format?: string;
}

export interface FinishedSet {
  readonly games: Tally;
}

export interface State {
  readonly singleGame: boolean;
  readonly bestOf: number;
  readonly setsWon: Tally;
  readonly sets: readonly FinishedSet[];
  readonly games: Tally;
  readonly points: Tally;
  readonly winner: Side | null;
}

export function start(options: Options = {}): State {
  return {
    singleGame: options.format === 'game',
    bestOf: options.format === 'best-of-5' ? 5 : 3,
    setsWon: NIL,
    sets: [],
    games: NIL,
    points: NIL,
    winner: null,
  };
}

export function play(state: State, side: Side): State {
  const points = plusOne(state.points, side);
  if (!isWon(points, { to: 4, by: 2 })) return { ...state, points };
  if (state.singleGame) return { ...state, points, winner: side };
  const games = plusOne(state.games, side);
  if (!isWon(games, { to: 6, by: 2 })) return { ...state, points: NIL, games };
  const setsWon = plusOne(state.setsWon, side);
  const winner = 2 * setsWon[side - 1] > state.bestOf ? side : null;
  return { ...state, points: NIL, games: NIL, sets: [...state.sets, { games }], setsWon, winner };
}
