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
  readonly winner: Side | null;
}
