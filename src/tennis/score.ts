import { tieBreakInPlay, type FinishedSet, type State } from './state.js';
import { sum } from './tally.js';

/** The score as it is written: side 1 first, and a set only once it has begun. */
export function score(state: State): string {
  const { sets, games, points, winner } = state;
  const written = sets.map(writeSet);
  if (!winner && sum(games) + sum(points) > 0) {
    written.push(tieBreakInPlay(state)?.at === 0 ? `[${points.join('-')}]` : games.join('-'));
  }
  return written.join(' ') || '0-0';
}

function writeSet({ games, tieBreak }: FinishedSet): string {
  if (!tieBreak) return games.join('-');
  const inPlaceOfSet = sum(games) === 1;
  return inPlaceOfSet ? `[${tieBreak.join('-')}]` : `${games.join('-')}(${Math.min(...tieBreak)})`;
}
