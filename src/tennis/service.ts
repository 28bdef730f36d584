import { tieBreakInPlay, type State } from './state.js';
import { other, sum, type Side } from './tally.js';

export type Court = 'right' | 'left';

/** The turn of service, from 0, that a point of this game falls in. An ordinary game is one turn. */
export function turnOfService(state: State, point: number): number {
  return tieBreakInPlay(state) ? Math.ceil(point / 2) : 0;
}

export function server(state: State): Side {
  const turn = turnOfService(state, sum(state.points));
  return turn % 2 === 0 ? state.firstServer : other(state.firstServer);
}

export function court(state: State): Court {
  return sum(state.points) % 2 === 0 ? 'right' : 'left';
}
