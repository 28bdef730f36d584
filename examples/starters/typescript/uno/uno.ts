import { Refusal } from './protocol.js';

/** A card is text, such as "red 7". */
export type Card = string;

export interface Position {
  hands: Card[][];
  discards: Card[];
  drawPile: Card[];
}

/**
 * A round of Uno. A player is an index into the names.
 * To refuse a move, or a table that cannot play, throw new Refusal('the-code').
 */
export class UnoGame {
  hands: Card[][] = [];
  /** The last is on top. */
  discards: Card[] = [];
  /** The first is on top. */
  drawPile: Card[] = [];
  turn: number | null = null;
  winner: number | null = null;

  /**
   * Takes up a position. With no position it deals, and `pack` is then the top of the pack. The
   * other cards follow as red, yellow, green and blue, each from 0 to 9 and skip, reverse and
   * draw two; then wild and wild draw four.
   */
  constructor(names: string[], position?: Position, pack: Card[] = []) {}

  /** `color` is the one that the player names, if any. */
  play(player: number, card: Card, color?: string): void {}

  draw(player: number): void {}

  pass(player: number): void {}

  top(): Card | null {
    return null;
  }

  /** The color to match. */
  color(): string | null {
    return null;
  }

  winnerName(): string | null {
    return null;
  }
}
