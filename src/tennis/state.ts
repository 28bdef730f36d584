import type { Format } from './format.js';
import type { Side, Tally } from './tally.js';

export interface FinishedSet {
  readonly games: Tally;
}

export interface State {
  readonly format: Format;
  readonly sets: readonly FinishedSet[];
  readonly setsWon: Tally;
  readonly games: Tally;
  readonly points: Tally;
  /** The side that serves the first point of this game. */
  readonly firstServer: Side;
  /** Whether the last game ended with a point to its server; null until a game has ended. */
  readonly held: boolean | null;
  readonly winner: Side | null;
}
