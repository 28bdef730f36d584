import { server } from './service.js';
import { tieBreakInPlay, type State } from './state.js';
import { other, sum } from './tally.js';

const WORDS = ['love', 'fifteen', 'thirty', 'forty'];
const FORTY = 3;

/** What is said aloud now: the server's score first. */
export function call(state: State): string {
  const { points, held, winner } = state;
  if (held !== null && (winner || sum(points) === 0)) return held ? 'game in' : 'game out';
  const serving = points[server(state) - 1];
  const receiving = points[other(server(state)) - 1];
  if (!tieBreakInPlay(state) || sum(points) === 0) return gameCall(serving, receiving);
  return `${serving}-${serving === receiving ? 'all' : receiving}`;
}

function gameCall(serving: number, receiving: number): string {
  if (serving === receiving) return serving >= FORTY ? 'deuce' : `${WORDS[serving]}-all`;
  if (serving <= FORTY && receiving <= FORTY) return `${WORDS[serving]}-${WORDS[receiving]}`;
  return serving === receiving + 1 ? 'advantage in' : 'advantage out';
}
