import { server } from './service.js';
import { tieBreakInPlay, type State } from './state.js';
import { other, sum } from './tally.js';

const WORDS = ['love', 'fifteen', 'thirty', 'forty'];
const FORTY = 3;

/** What is said aloud now. The server's score is called first. */
export function call(state: State): string {
  const { points, held, winner } = state;
  if (held !== null && (winner || sum(points) === 0)) return held ? 'game in' : 'game out';
  const serving = points[server(state) - 1];
  const receiving = points[other(server(state)) - 1];
  const inNumerals = tieBreakInPlay(state) && sum(points) > 0;
  return inNumerals ? tieBreakCall(serving, receiving) : gameCall(serving, receiving);
}

function gameCall(serving: number, receiving: number): string {
  // Three points each is deuce, and the point after deuce gives its winner the advantage.
  if (Math.min(serving, receiving) >= FORTY) {
    if (serving === receiving) return 'deuce';
    return serving > receiving ? 'advantage in' : 'advantage out';
  }
  if (serving === receiving) return `${WORDS[serving]}-all`;
  return `${WORDS[serving]}-${WORDS[receiving]}`;
}

function tieBreakCall(serving: number, receiving: number): string {
  return serving === receiving ? `${serving}-all` : `${serving}-${receiving}`;
}
