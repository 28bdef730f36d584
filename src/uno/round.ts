import { playCard } from './effects.js';
import type { Fault } from './refusals.js';
import { fits, type Decision, type Round } from './state.js';

/** Why this move is illegal now, or null. Both `apply` and the list of legal moves ask here. */
export function faultIn(round: Round, move: Decision): Fault | null {
  if (round.phase === 'over') return 'round-over';
  if (move.player !== round.turn) return 'not-your-turn';
  if (!round.hands[move.player].includes(move.card)) return 'card-not-held';
  return fits(round, move.card) ? null : 'no-match';
}

/** Makes a legal move. An illegal one changes nothing, and its fault is returned. */
export function apply(round: Round, move: Decision): Fault | null {
  const fault = faultIn(round, move);
  if (fault) return fault;
  playCard(round, move.card);
  return null;
}
