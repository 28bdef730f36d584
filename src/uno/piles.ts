import type { Card } from './cards.js';
import type { Round } from './state.js';

/** Moves the top of the draw pile to a player's hand. */
export function takeCard(round: Round, player: number): Card | undefined {
  const card = round.drawPile.pop() as Card;
  round.hands[player].push(card);
  return card;
}
