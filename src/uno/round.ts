import type { Decision, Round } from './state.js';

export function apply(round: Round, { player, card }: Decision): void {
  const hand = round.hands[player];
  hand.splice(hand.lastIndexOf(card), 1);
}
