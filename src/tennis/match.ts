import { isWon, NIL, plusOne, type Side, type Tally } from './tally.js';

export interface State {
  readonly points: Tally;
  readonly winner: Side | null;
}

export function start(): State {
  return { points: NIL, winner: null };
}

export function play(state: State, side: Side): State {
  const points = plusOne(state.points, side);
  return { points, winner: isWon(points, { to: 4, by: 2 }) ? side : null };
}
