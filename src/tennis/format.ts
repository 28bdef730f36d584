import type { Race } from './tally.js';

export interface TieBreak extends Race {
  /** It is played at this many games all. */
  readonly at: number;
}

export interface SetFormat {
  /** The games that win the set. */
  readonly games: Race;
  /** The points that win one of its games. */
  readonly points: Race;
  /** Null in an advantage set. */
  readonly tieBreak: TieBreak | null;
}

export interface Format {
  readonly bestOf: number;
  readonly set: SetFormat;
}

const STANDARD_GAME: Race = { to: 4, by: 2 };

/** The kata: a match of one set, of one game. */
export const SINGLE_GAME: Format = {
  bestOf: 1,
  set: { games: { to: 1, by: 1 }, points: STANDARD_GAME, tieBreak: null },
};

export function parseFormat(name: string): Format {
  if (name === 'game') return SINGLE_GAME;
  return {
    bestOf: name === 'best-of-5' ? 5 : 3,
    set: {
      games: { to: 6, by: 2 },
      points: STANDARD_GAME,
      tieBreak: name === 'SET3-S:6' ? null : { at: 6, to: 7, by: 2 },
    },
  };
}
