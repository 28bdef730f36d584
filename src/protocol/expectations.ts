// What an example expects of a reply, and the one way in which the two are compared.
import { isObject, type Reply, type Request } from './messages.js';

export interface Expectation {
  /** A field of the state, such as "call" or "players.0.total", or of the refusal: "refused.code". */
  path: string;
  expected: unknown;
  /** What a reader would call that field. */
  subject: string;
}

export interface Check {
  request: Request;
  expectations: Expectation[];
}

/** Every card of an Uno round. A path with "+" pours several lists into one. */
export const CARDS_IN_PLAY = 'hands+drawPile+discards';

/** Whether the list at this path may come in any order. */
export function isInAnyOrder(path: string): boolean {
  return /^(hands\.\d+|legalMoves|.*\+.*)$/.test(path);
}

/** The value at a path such as "scores.0"; undefined where any part of it is missing. */
export function valueAt(root: unknown, path: string): unknown {
  if (path.includes('+'))
    return path
      .split('+')
      .map((part) => valueAt(root, part) ?? [])
      .flat(2);
  return path.split('.').reduce((value, key) => Object(value)[key], root);
}

/** Why this reply does not meet the expectation, or null if it does. */
export function shortfall(reply: Reply, { path, expected, subject }: Expectation): string | null {
  const wantsRefusal = path.startsWith('refused.');
  if ('error' in reply) return `the program answered with an error: ${reply.error}`;
  if ('unsupported' in reply) return `unsupported: ${reply.unsupported}`;
  if ('refused' in reply && !wantsRefusal)
    return `expected no refusal, got ${show(reply.refused.code)}`;
  if ('state' in reply && wantsRefusal)
    return `expected the refusal ${show(expected)}, got no refusal`;
  const got = valueAt('state' in reply ? reply.state : reply, path);
  return difference(subject, comparable(path, got), comparable(path, expected));
}

/** Every failure reads the same way: what was looked at, expected X, got Y. */
export function difference(subject: string, got: unknown, expected: unknown): string | null {
  return show(got) === show(expected)
    ? null
    : `${subject}: expected ${show(expected)}, got ${show(got)}`;
}

/** A field's value with all that does not matter taken out: the order of a hand, an `uno: false`. */
export function comparable(path: string, value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  if (path === 'hands') return value.map((hand) => comparable('hands.0', hand));
  if (!isInAnyOrder(path)) return value;
  const items = path === 'legalMoves' ? value.map(bareMove) : value;
  return items.toSorted((a, b) => (show(a) < show(b) ? -1 : 1));
}

function bareMove(move: unknown): object {
  const { player, action, card, color, uno } = Object(move);
  if (action === 'play')
    return { player, action, card, color: color || undefined, uno: uno || undefined };
  return action === 'color' ? { player, action, color } : { player, action };
}

/** Whether a list such as ["call", "players.total"] takes in this path. No list takes in all. */
export function isAmong(fields: readonly string[] | null, path: string): boolean {
  const isListed = (part: string): boolean => {
    const name = `${part.replace(/\.\d+/g, '')}.`;
    return fields === null || fields.some((field) => name.startsWith(`${field}.`));
  };
  return path.split('+').every(isListed);
}

/** As JSON, with an object's keys in a fixed order. */
function show(value: unknown): string {
  const inOrder = (_: string, part: unknown): unknown =>
    isObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return JSON.stringify(value, inOrder) ?? 'nothing';
}
