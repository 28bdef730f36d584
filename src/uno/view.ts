import type { CardName } from './cards.js';
import { winnerOf, type State } from './state.js';

export interface View {
  hands: CardName[][];
  /** The winner of the round. */
  winner: number | null;
  winnerName: string | null;
}

export function view(state: State): View {
  const { players, round } = state;
  const winner = winnerOf(round);
  return {
    hands: round.hands.map((hand) => hand.map((card) => card.name)),
    winner,
    winnerName: winner === null ? null : players[winner],
  };
}
