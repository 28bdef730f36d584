import type { Tally } from './tally.js';

const WORDS = ['love', 'fifteen', 'thirty', 'forty'];
const FORTY = 3;

/** The call for a game in progress, from the server's points and then the receiver's. */
export function gameCall([server, receiver]: Tally): string {
  if (server >= 4 && server - receiver >= 2) return 'game in';
  if (receiver >= 4 && receiver - server >= 2) return 'game out';
  if (Math.min(server, receiver) >= FORTY) {
    if (server === receiver) return 'deuce';
    return server > receiver ? 'advantage in' : 'advantage out';
  }
  if (server === receiver) return `${WORDS[server]}-all`;
  return `${WORDS[server]}-${WORDS[receiver]}`;
}
