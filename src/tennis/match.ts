import { checkOptions } from '../options.js';
import { RuleError } from '../rule-error.js';
import { choose, openingOrder, type Choice } from './doubles.js';
import { parseFormat } from './format.js';
import { server } from './service.js';
import { setInPlay, tieBreakInPlay, type State, type Teams } from './state.js';
import { isWon, NIL, other, plusOne, type Side, type Tally } from './tally.js';

export interface Options {
  /** A preset such as "best-of-5", or a TODS code such as "SET3-S:6/TB7". */
  format?: string;
  /** For doubles: two teams of two names. */
  teams?: Teams;
}

/** The side that won a point or, in doubles, a team's choice of order. */
export type Move = Side | Choice;

export function start(options: Options = {}): State {
  checkOptions(options, ['format', 'teams']);
  const { format = 'best-of-3', teams } = options;
  return {
    format: parseFormat(format),
    sets: [],
    setsWon: NIL,
    games: NIL,
    points: NIL,
    firstServer: 1,
    held: null,
    order: teams === undefined ? null : openingOrder(teams),
    winner: null,
  };
}

export function play(state: State, move: Move): State {
  if (state.winner) throw new RuleError('match-over', 'the match is over');
  if (move === 1 || move === 2) return winPoint(state, move);
  if ('serveFirst' in Object(move) || 'receiveFirst' in Object(move)) return choose(state, move);
  throw new RuleError(
    'invalid-side',
    `a point goes to side 1 or side 2, not ${JSON.stringify(move)}`,
  );
}

/** The next state while it is being worked out. */
type Draft = { -readonly [Field in keyof State]: State[Field] };

function winPoint(state: State, side: Side): State {
  // Field by field, because a spread here makes scoring ten times slower.
  const { format, sets, setsWon, games, firstServer, held, order, winner } = state;
  const points = plusOne(state.points, side);
  const next = { format, sets, setsWon, games, points, firstServer, held, order, winner };
  if (isWon(points, tieBreakInPlay(state) ?? setInPlay(state).points)) endGame(state, next, side);
  return next;
}

function endGame(state: State, next: Draft, side: Side): void {
  const { points } = next;
  next.games = plusOne(state.games, side);
  next.points = state.format.singleGame ? points : NIL;
  next.firstServer = other(state.firstServer);
  next.held = side === server(state);
  if (tieBreakInPlay(state)) endSet(next, side, points);
  else if (isWon(next.games, setInPlay(state).games)) endSet(next, side, null);
}

function endSet(next: Draft, side: Side, tieBreak: Tally | null): void {
  next.sets = [...next.sets, { games: next.games, tieBreak }];
  next.setsWon = plusOne(next.setsWon, side);
  next.games = NIL;
  next.winner = next.setsWon[side - 1] > next.format.bestOf / 2 ? side : null;
}
