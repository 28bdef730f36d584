import type { Card } from './cards.js';
import { endTurn } from './effects.js';
import { takeCard } from './piles.js';
import { newRound, type Round, type Shuffler } from './state.js';

const HAND_SIZE = 7;

/** Deals from a pack whose top card is last, and turns up the first discard. */
export function deal(shuffler: Shuffler, players: number, dealer: number, pack: Card[]): Round {
  const hands: Card[][] = [];
  while (hands.length < players) hands.push([]);
  const round = newRound(shuffler, hands, [], pack, dealer);
  for (let dealt = 1; dealt <= HAND_SIZE * players; dealt++)
    takeCard(round, (dealer + dealt) % players);
  turnUp(round);
  return round;
}

function turnUp(round: Round): void {
  const card = round.drawPile.pop() as Card;
  round.discards.push(card);
  round.color = card.color;
  endTurn(round);
}
