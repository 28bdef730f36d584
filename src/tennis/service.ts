import type { State } from './state.js';
import { sum, type Side } from './tally.js';

export type Court = 'right' | 'left';

export function server(state: State): Side {
  return state.firstServer;
}

export function court(state: State): Court {
  return sum(state.points) % 2 === 0 ? 'right' : 'left';
}
