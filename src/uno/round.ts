import { COLORS, type Color } from './cards.js';
import { draw, endTurn, playCard } from './effects.js';
import type { Fault } from './refusals.js';
import { fits, type Decision, type Round } from './state.js';

/** Why this move is illegal now, or null. Both `apply` and the list of legal moves ask here. */
export function faultIn(round: Round, move: Decision): Fault | null {
  if (round.phase === 'over') return 'round-over';
  if (move.player !== round.turn) return 'not-your-turn';
  if (move.action === (round.phase === 'drawn' ? 'draw' : 'pass')) return 'move-not-open';
  if (move.action !== 'play') return null;
  if (!round.hands[move.player].includes(move.card)) return 'card-not-held';
  if (round.phase === 'drawn' && move.card !== round.hands[move.player].at(-1))
    return 'not-the-drawn-card';
  if (!fits(round, move.card)) return 'no-match';
  if (move.card.color === null) return colorFault(move.color);
  return move.color ? 'not-a-wild' : null;
}

function colorFault(color?: Color): Fault | null {
  return COLORS.includes(color as Color) ? null : 'color-required';
}

/** Makes a legal move. An illegal one changes nothing, and its fault is returned. */
export function apply(round: Round, move: Decision): Fault | null {
  const fault = faultIn(round, move);
  if (fault) return fault;
  if (move.action === 'play') playCard(round, move.card, move.color);
  else if (move.action === 'draw') draw(round);
  else endTurn(round);
  return null;
}
