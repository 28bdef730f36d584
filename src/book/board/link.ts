// A position on a board, kept in the URL as "#try/1/" and its JSON in base64.
import type { Exchange } from '../../protocol/messages.js';

const GAME_NAMES = ['tennis', 'bowling', 'uno'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export interface Saved {
  game: GameName;
  /** Tennis keeps no names for its sides, so they are kept here. */
  names?: string[];
  options: object;
  moves: unknown[];
  /** How many of the moves have been made. The rest are still to be stepped through. */
  at: number;
}

export const PREFIX = '#try/';
const VERSION = '1/';

export function linkTo(saved: Saved): string {
  const ascii = JSON.stringify(saved).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return PREFIX + VERSION + btoa(ascii).replace(/=+$/, '');
}

/** Null for a link that is damaged. */
export function readLink(hash: string): Saved | null {
  if (!hash.startsWith(PREFIX + VERSION)) return null;
  try {
    const saved = JSON.parse(
      atob(decodeURIComponent(hash.slice((PREFIX + VERSION).length))),
    ) as Saved;
    const { game, names = [], moves, at } = saved;
    const isWhole =
      GAME_NAMES.includes(game) &&
      Array.isArray(moves) &&
      Number.isInteger(at) &&
      at >= 0 &&
      at <= moves.length;
    return isWhole && names.every((name) => typeof name === 'string') ? saved : null;
  } catch {
    return null;
  }
}

/** The address of a new game. */
export function newGameLink(game: string): string {
  return PREFIX + game;
}

export interface Trial {
  /** The example's anchor. */
  example: string;
  /** Its last exchange, and how many of those moves the Givens made. */
  last: Exchange;
  given: number;
  failed: boolean;
}

/** The address of an example's "Try it". */
export function tryLink({ last: { names, request }, given }: Trial): string {
  const { game, options = {}, moves } = request;
  return linkTo({
    game: game as GameName,
    names,
    options,
    moves,
    at: Math.min(given, moves.length),
  });
}
