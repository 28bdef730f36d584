import { cardNamed, PACK, type CardName } from './cards.js';
import type { State } from './state.js';

export interface Position {
  hands: CardName[][];
  /** The last is on top. */
  discards: CardName[];
  /** The first is drawn first. */
  drawPile: CardName[];
}

export interface Options {
  /** Names, in order to the left. */
  players: readonly string[];
  position?: Position;
}

export function start({ players, position }: Options): State {
  if (!position)
    return {
      players,
      round: {
        hands: [],
        discards: [PACK[0]],
        drawPile: PACK.slice(1),
        color: null,
        turn: 0,
        phase: 'turn',
      },
    };
  const { color } = cardNamed(position.discards.at(-1));
  return {
    players,
    round: {
      hands: position.hands.map((hand) => hand.map(cardNamed)),
      discards: position.discards.map(cardNamed),
      drawPile: position.drawPile.map(cardNamed).reverse(),
      color,
      turn: 0,
      phase: 'turn',
    },
  };
}
