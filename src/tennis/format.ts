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

const PRESETS = new Map([
  ['best-of-3', 'SET3-S:6/TB7'],
  ['best-of-5', 'SET5-S:6/TB7'],
]);

const CODE = /^SET(\d)-S:(.+)$/;
const SET = /^(\d+)(NOAD)?(?:\/TB(\d+)(NOAD)?(?:@(\d+))?)?$/;

const STANDARD_GAME: Race = { to: 4, by: 2 };
const NO_AD_GAME: Race = { to: 4, by: 1 };

/** The kata: a match of one set, of one game. */
export const SINGLE_GAME: Format = {
  bestOf: 1,
  set: { games: { to: 1, by: 1 }, points: STANDARD_GAME, tieBreak: null },
};

export function parseFormat(name: string): Format {
  if (name === 'game') return SINGLE_GAME;
  const [, bestOf, set] = CODE.exec(PRESETS.get(name) ?? name) as string[];
  return { bestOf: Number(bestOf), set: parseSet(set) };
}

function parseSet(code: string): SetFormat {
  const [, games, noAd, tieBreakTo, byOne, at = games] = SET.exec(code) as string[];
  return {
    games: { to: Number(games), by: 2 },
    points: noAd ? NO_AD_GAME : STANDARD_GAME,
    tieBreak: tieBreakTo ? { at: Number(at), to: Number(tieBreakTo), by: byOne ? 1 : 2 } : null,
  };
}

/** The short-set tie-break has its own order of service and change of ends. */
export function isShort(tieBreak: TieBreak): boolean {
  return tieBreak.to === 5 && tieBreak.by === 1;
}
