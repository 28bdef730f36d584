import { call } from './call.js';
import { changeEnds, court, server, type Court } from './service.js';
import { tieBreakInPlay, type FinishedSet, type State } from './state.js';
import { sum, type Side, type Tally } from './tally.js';

export interface View {
  /** What is said now. */
  call: string;
  points: Tally;
  games: Tally;
  tieBreak: boolean;
  setsWon: Tally;
  /** Every set so far, side 1 first: "7-6(5) 3-2". */
  score: string;
  /** The side that serves the next point. */
  server: Side;
  court: Court;
  changeEnds: boolean;
  winner: Side | null;
}

export function view(state: State): View {
  const { points, games } = state;
  return {
    call: call(state),
    points: [...points],
    games: [...games],
    tieBreak: tieBreakInPlay(state) !== null,
    setsWon: [...state.setsWon],
    score: score(state),
    server: server(state),
    court: court(state),
    changeEnds: changeEnds(state),
    winner: state.winner,
  };
}

function score({ sets, games, points }: State): string {
  const written = sets.map(writeSet);
  if (sets.length === 0 || sum(games) + sum(points) > 0) written.push(games.join('-'));
  return written.join(' ');
}

function writeSet({ games, tieBreak }: FinishedSet): string {
  return tieBreak ? `${games.join('-')}(${Math.min(...tieBreak)})` : games.join('-');
}
