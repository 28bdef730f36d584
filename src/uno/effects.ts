// What each legal move does to a round.
import type { Card, Color } from './cards.js';
import { takeCard } from './piles.js';
import { fits, type Round } from './state.js';

export function playCard(round: Round, card: Card, color?: Color): void {
  const hand = round.hands[round.turn];
  hand.splice(hand.lastIndexOf(card), 1);
  round.discards.push(card);
  round.color = color ?? card.color;
  endTurn(round);
  if (hand.length === 0) round.phase = 'over';
}

export function draw(round: Round): void {
  const card = takeCard(round, round.turn);
  if (card && fits(round, card)) round.phase = 'drawn';
  else endTurn(round);
}

export function endTurn(round: Round): void {
  round.turn = (round.turn + 1) % round.hands.length;
  round.phase = 'turn';
}
