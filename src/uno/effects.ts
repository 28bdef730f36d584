// What each legal move does to a round.
import type { Card, Color } from './cards.js';
import { takeCard, takeCards } from './piles.js';
import { fits, type Round } from './state.js';

export function playCard(round: Round, card: Card, color?: Color): void {
  const hand = round.hands[round.turn];
  hand.splice(hand.lastIndexOf(card), 1);
  round.discards.push(card);
  round.color = color ?? card.color;
  takeEffect(round, card);
  if (hand.length === 0) round.phase = 'over';
}

/** Moves the turn on from the player of this card, as the card directs. */
export function takeEffect(round: Round, { face }: Card): void {
  if (face === 'reverse') round.direction = round.direction === 1 ? -1 : 1;
  endTurn(round);
  if (face === 'skip' || (face === 'reverse' && round.hands.length === 2)) endTurn(round);
  if (face === 'draw two') {
    takeCards(round, round.turn, 2);
    endTurn(round);
  }
}

export function draw(round: Round): void {
  const card = takeCard(round, round.turn);
  if (card && fits(round, card)) round.phase = 'drawn';
  else endTurn(round);
}

export function endTurn(round: Round): void {
  const players = round.hands.length;
  round.turn = (round.turn + round.direction + players) % players;
  round.phase = 'turn';
}
