import type { CardName, Color } from './cards.js';
import { gameWinners, pointsIn, scores } from './scoring.js';
import { topCard, winnerOf, type State } from './state.js';

export interface View {
  /** Whose decision it is; null between rounds. */
  turn: number | null;
  hands: CardName[][];
  top: CardName;
  color: Color | null;
  direction: 1 | -1;
  dealer: number;
  /** Cards that the player to move must take or answer for. */
  penalty: number;
  /** From the top. */
  drawPile: CardName[];
  /** The last is on top. */
  discards: CardName[];
  /** The winner of the round. */
  winner: number | null;
  winnerName: string | null;
  /** What the round was worth; 0 until it is over. */
  points: number;
  scores: number[];
  /** Whether the whole game is over, and who won it. */
  over: boolean;
  winners: number[];
}

export function view(state: State): View {
  const { players, round } = state;
  const winner = winnerOf(round);
  const winners = gameWinners(state);
  return {
    turn: round.phase === 'over' ? null : round.turn,
    hands: round.hands.map((hand) => hand.map((card) => card.name)),
    top: topCard(round).name,
    color: round.color,
    direction: round.direction,
    dealer: state.dealer,
    penalty: round.penalty,
    discards: round.discards.map((card) => card.name),
    drawPile: round.drawPile.map((card) => card.name).reverse(),
    winner,
    winnerName: winner === null ? null : players[winner],
    points: winner === null ? 0 : pointsIn(round.hands.flat()),
    scores: scores(state),
    over: winners.length > 0,
    winners,
  };
}
