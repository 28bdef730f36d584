import type { Tally } from './tally.js';

const WORDS = ['love', 'fifteen', 'thirty', 'forty'];
const FORTY = 3;

/** The call for a game in progress, from the server's points and then the receiver's. */
export function gameCall([server, receiver]: Tally): string {
  if (Math.min(server, receiver) >= FORTY) {
    if (server === receiver) return 'deuce';
    return server > receiver ? 'advantage in' : 'advantage out';
  }
  if (server === receiver) return `${WORDS[server]}-all`;
  return `${WORDS[server]}-${WORDS[receiver]}`;
}
