import { gameHasEnded, play } from './match.js';
import { tieBreakInPlay, type State } from './state.js';
import type { Side } from './tally.js';

export type BigPoint = 'game' | 'break' | 'set' | 'match';

/** What this side would win with the next point, smallest first. */
export function bigPoints(state: State, side: Side): BigPoint[] {
  if (state.winner) return [];
  const next = play(state, side);
  if (!gameHasEnded(state, next)) return [];
  const stakes: BigPoint[] = ['game'];
  if (side !== state.firstServer && !tieBreakInPlay(state)) stakes.push('break');
  if (state.format.singleGame) return stakes;
  if (next.sets.length > state.sets.length) stakes.push('set');
  if (next.winner) stakes.push('match');
  return stakes;
}
