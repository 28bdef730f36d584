import { cardNamed, type CardName } from './cards.js';
import { newRound, topCard, type Round, type Table } from './state.js';

/** A round already under way. Only the cards named are in play. */
export interface Position {
  hands: CardName[][];
  /** The last is on top. */
  discards: CardName[];
  /** The first is drawn first. */
  drawPile: CardName[];
  scores?: number[];
}

export function roundAt(table: Table, position: Position): Round {
  const hands = position.hands.map((hand) => hand.map(cardNamed));
  const round = newRound(
    table,
    hands,
    position.discards.map(cardNamed),
    position.drawPile.map(cardNamed).reverse(),
    0,
  );
  round.color = topCard(round).color;
  if (round.color === null) round.phase = 'color';
  return round;
}
