import type { Card, CardName, Color } from './cards.js';
import { checkPlayer, type Move } from './game.js';
import { legalMoves } from './round.js';
import { gameWinners, pointsIn, scores } from './scoring.js';
import { topCard, winnerOf, type Decision, type State } from './state.js';

export interface View {
  /** Whose decision it is; null between rounds. */
  turn: number | null;
  /** A card that the viewer cannot see is null. */
  hands: (CardName | null)[][];
  top: CardName;
  color: Color | null;
  direction: 1 | -1;
  dealer: number;
  /** Cards that the player to move must take or answer for. */
  penalty: number;
  /** From the top. */
  drawPile: (CardName | null)[];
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
  legalMoves: Move[];
}

/** The whole table or, given a viewer, only what that player can see and do. */
export function view(state: State, viewer?: number): View {
  const seesAll = viewer === undefined;
  if (!seesAll) checkPlayer(state, viewer);
  const { players, round } = state;
  const winner = winnerOf(round);
  const winners = gameWinners(state);
  const movers = seesAll ? [...players.keys()] : [viewer];
  return {
    turn: round.phase === 'over' ? null : round.turn,
    hands: round.hands.map((hand, player) => shown(hand, seesAll || player === viewer)),
    top: topCard(round).name,
    color: round.color,
    direction: round.direction,
    dealer: state.dealer,
    penalty: round.penalty,
    discards: round.discards.map((card) => card.name),
    drawPile: shown(round.drawPile, seesAll).reverse(),
    winner,
    winnerName: winner === null ? null : players[winner],
    points: winner === null ? 0 : pointsIn(round.hands.flat()),
    scores: scores(state),
    over: winners.length > 0,
    winners,
    legalMoves:
      winners.length > 0 ? [] : movers.flatMap((player) => legalMoves(round, player)).map(asMove),
  };
}

function shown(cards: Card[], faceUp: boolean): (CardName | null)[] {
  return cards.map((card) => (faceUp ? card.name : null));
}

export function asMove(decision: Decision): Move {
  return decision.action === 'play' ? { ...decision, card: decision.card.name } : decision;
}
