import type { Card } from './cards.js';
import type { Round } from './state.js';

/** Moves the top of the draw pile to a player's hand. */
export function takeCard(round: Round, player: number): Card | undefined {
  const card = round.drawPile.pop();
  if (card) round.hands[player].push(card);
  return card;
}

export function takeCards(round: Round, player: number, count: number): void {
  for (let taken = 0; taken < count; taken++) takeCard(round, player);
}

/** A pile of these cards, with the stated ones on top and the rest below in the order given. */
export function stack(cards: readonly Card[], stated: readonly Card[]): Card[] {
  const rest = [...cards];
  for (const card of stated) rest.splice(rest.indexOf(card), 1);
  return [...stated, ...rest].reverse();
}
