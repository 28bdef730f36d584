import type { Format, SetFormat, TieBreak } from './format.js';
import type { Race, Side, Tally } from './tally.js';

export interface FinishedSet {
  readonly games: Tally;
  /** The points of its tie-break, if it had one. */
  readonly tieBreak: Tally | null;
}

/** Side 1's two players, then side 2's. */
export type Teams = readonly (readonly string[])[];

/** In doubles, each team with the partner who goes first in this set named first. */
export interface Order {
  readonly serving: Teams;
  readonly receiving: Teams;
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
  /** Null in singles. */
  readonly order: Order | null;
  readonly winner: Side | null;
}

export function setInPlay({ format, sets }: State): SetFormat {
  return sets.length === format.bestOf - 1 ? format.decidingSet : format.set;
}

/** The tie-break being played, or null in an ordinary game. */
export function tieBreakInPlay(state: State): TieBreak | null {
  const { tieBreak } = setInPlay(state);
  return tieBreak && state.games[0] === tieBreak.at && state.games[1] === tieBreak.at
    ? tieBreak
    : null;
}

/** The points that win the game, or the tie-break, being played. */
export function gameInPlay(state: State): Race {
  return tieBreakInPlay(state) ?? setInPlay(state).points;
}
