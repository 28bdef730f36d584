import { gameCall } from './call.js';
import type { State } from './match.js';

export interface View {
  call: string;
}

export function view({ points, winner }: State): View {
  if (winner) return { call: winner === 1 ? 'game in' : 'game out' };
  return { call: gameCall(points) };
}
