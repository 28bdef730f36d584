import type { Tally } from './tally.js';

const WORDS = ['love', 'fifteen', 'thirty', 'forty'];

/** The call for a game in progress, from the server's points and then the receiver's. */
export function gameCall([server, receiver]: Tally): string {
  if (server >= 3 && server === receiver) return 'deuce';
  if (server > 3 && server > receiver) return 'advantage in';
  if (receiver > 3) return 'advantage out';
  if (server === receiver) return `${WORDS[server]}-all`;
  return `${WORDS[server]}-${WORDS[receiver]}`;
}
