import { checkOptions } from '../options.js';
import { RuleError } from '../rule-error.js';
import { choose, openingOrder, type Choice } from './doubles.js';
import { parseFormat } from './format.js';
import { server } from './service.js';
import { setInPlay, tieBreakInPlay, type FinishedSet, type State, type Teams } from './state.js';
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

function winPoint(state: State, side: Side): State {
  const points = plusOne(state.points, side);
  const race = tieBreakInPlay(state) ?? setInPlay(state).points;
  return isWon(points, race) ? endGame(state, points, side) : { ...state, points };
}

function endGame(state: State, points: Tally, side: Side): State {
  const games = plusOne(state.games, side);
  const next = {
    ...state,
    games,
    points: state.format.singleGame ? points : NIL,
    firstServer: other(state.firstServer),
    held: side === server(state),
  };
  if (tieBreakInPlay(state)) return endSet(next, { games, tieBreak: points }, side);
  return isWon(games, setInPlay(state).games)
    ? endSet(next, { games, tieBreak: null }, side)
    : next;
}

function endSet(state: State, set: FinishedSet, side: Side): State {
  const setsWon = plusOne(state.setsWon, side);
  return {
    ...state,
    sets: [...state.sets, set],
    setsWon,
    games: NIL,
    winner: setsWon[side - 1] > state.format.bestOf / 2 ? side : null,
  };
}
