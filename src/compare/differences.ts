// A view taken apart into the pieces that one step can ask about.
import { comparable, difference } from '../protocol/expectations.js';

/** One piece of the model's reply, beside the same piece of the program's. */
export interface Piece {
  /** As in "players.0.total". */
  path: string;
  /** As `--fields` names it: "players.total". */
  field: string;
  expected: unknown;
  got: unknown;
}

const TAKEN_APART = ['bigPoints', 'hands', 'players', 'players.frames'];

/** More cards than this are not spelled out, if a shorter step can show the difference. */
const SHORT_PILE = 8;

export function piecesOf(expected: object, got: unknown, path = '', field = ''): Piece[] {
  const isList = Array.isArray(expected);
  const pieces = Object.entries(expected).flatMap(([key, value]): Piece | Piece[] => {
    const [innerPath, innerGot] = [joined(path, key), Object(got)[key]];
    const innerField = isList ? field : joined(field, key);
    const isWhole = isList ? !field.startsWith('players') : !TAKEN_APART.includes(innerField);
    return isWhole
      ? { path: innerPath, field: innerField, expected: value, got: innerGot }
      : piecesOf(value, innerGot, innerPath, innerField);
  });
  // A sheet or a frame too many is no piece of the model's, so it is counted with their totals.
  if (isList && field.startsWith('players') && Array.isArray(got) && got.length > expected.length) {
    const lengths = { expected: expected.length, got: got.length };
    pieces.push({ path: `${path}.length`, field: `${field}.total`, ...lengths });
  }
  return pieces;
}

export function differs({ path, expected, got }: Piece): boolean {
  if (got === expected || JSON.stringify(got) === JSON.stringify(expected)) return false;
  return difference(path, comparable(path, got), comparable(path, expected)) !== null;
}

/** Of a long draw pile, only a part that differs: its size, its top card or its bottom. */
export function narrowed(piece: Piece): Piece {
  const { path, expected, got } = piece;
  if (path !== 'drawPile' || !Array.isArray(expected) || !Array.isArray(got)) return piece;
  if (expected.length <= SHORT_PILE) return piece;
  const part = (key: number | 'length'): Piece => ({
    ...piece,
    path: `${path}.${key}`,
    expected: expected[key],
    got: got[key],
  });
  if (expected.length !== got.length) return part('length');
  if (expected[0] !== got[0]) return part(0);
  return part(expected.findLastIndex((card, place) => card !== got[place]));
}

function joined(outer: string, key: string): string {
  return outer ? `${outer}.${key}` : key;
}
