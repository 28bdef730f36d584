import { bigPoints, type BigPoint } from './big-points.js';
import { call } from './call.js';
import { receivingPlayer, servingPlayer } from './doubles.js';
import { score } from './score.js';
import { changeEnds, court, server, type Court } from './service.js';
import { tieBreakInPlay, type State } from './state.js';
import { type Side, type Tally } from './tally.js';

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
  /** In doubles, who serves and who receives it; otherwise null. */
  servingPlayer: string | null;
  receivingPlayer: string | null;
  court: Court;
  changeEnds: boolean;
  /** What side 1, then side 2, would win with the next point. */
  bigPoints: [BigPoint[], BigPoint[]];
  winner: Side | null;
}

export function view(state: State): View {
  const { points, games } = state;
  return {
    call: call(state),
    points: [...points],
    games: [...games],
    tieBreak: !state.winner && tieBreakInPlay(state) !== null,
    setsWon: [...state.setsWon],
    score: score(state),
    server: server(state),
    servingPlayer: servingPlayer(state),
    receivingPlayer: receivingPlayer(state),
    court: court(state),
    changeEnds: changeEnds(state),
    bigPoints: [bigPoints(state, 1), bigPoints(state, 2)],
    winner: state.winner,
  };
}
