import type { Move, Options } from '../../bowling/index.js';
import { ballsOf, type Ball } from '../../notation/gherkin/bowling-balls.js';
import type { BowlingPosition } from '../../notation/gherkin/bowling.js';
import { STOCK_NAMES } from '../../notation/gherkin/words.js';
import { withGaps, withMoves, withoutEach } from '../explorer.js';

const MISSED_FRAME = [0, 0];

/** Options count the most, then each ball that is not a miss. */
export function weight({ options, moves }: BowlingPosition): number {
  const ofBall = (move: Move): number =>
    typeof move === 'number'
      ? 10 + (move && 30 + Math.abs(move))
      : 60 + JSON.stringify(move).length;
  return moves.reduce<number>(
    (sum, move) => sum + ofBall(move),
    JSON.stringify(options).length * 500,
  );
}

export function* cuts(position: BowlingPosition): Generator<BowlingPosition> {
  const { options, moves } = position;
  if (moves.length === 0) return yield* withFewerPlayers(position, []);
  const balls = ballsOf(position);
  const only = (kept: Ball[][]): BowlingPosition =>
    withMoves(
      position,
      kept.flat().map(({ move }) => move),
    );
  yield withMoves(position, []);
  yield* withFewerPlayers(position, balls);
  for (const fewer of withoutEach(options, ['handicap', 'scoring']))
    yield { ...position, options: fewer };

  for (const fewer of withGaps(grouped(balls, ({ frame }) => frame))) yield only(fewer);
  const turns = grouped(balls, ({ frame, player }) => `${frame} ${player}`).map((turn) =>
    turn.map(({ move }) => move),
  );
  for (const kept of withGaps([...turns.keys()])) {
    const missed = turns.map((turn, index) => (kept.includes(index) ? turn : MISSED_FRAME));
    yield withMoves(position, missed.flat());
  }
  for (const [index, move] of moves.entries()) {
    yield withMoves(position, moves.toSpliced(index, 1));
    yield withMoves(position, moves.toSpliced(index, 2, 0, 10));
    for (const plainer of plainerBalls(move)) yield withMoves(position, moves.with(index, plainer));
  }
  // Where players must stay level, they can only miss a frame together.
  for (const { frame } of balls.filter((ball) => ball.player === 1)) {
    const others = balls.filter((ball) => ball.frame !== frame).map(({ move }) => move);
    const missed = (options.players ?? []).flatMap(() => MISSED_FRAME);
    const start = balls.findIndex((ball) => ball.frame === frame);
    yield withMoves(position, others.toSpliced(start, 0, ...missed));
  }
}

function* withFewerPlayers(position: BowlingPosition, balls: Ball[]): Generator<BowlingPosition> {
  const { players = [], handicap } = position.options;
  if (players.length > STOCK_NAMES.length) return;
  if (players.length === 1 && !handicap)
    for (const options of withoutEach(position.options, ['players']))
      yield { ...position, options };
  for (const gone of players.length > 1 ? players.keys() : []) {
    const options: Options = {
      ...position.options,
      players: players.slice(0, -1),
      ...(handicap && {
        handicap: { ...handicap, averages: handicap.averages.toSpliced(gone, 1) },
      }),
    };
    const moves = balls.filter(({ player }) => player !== gone).map(({ move }) => move);
    yield { ...position, options, moves };
  }
}

function plainerBalls(move: Move): Move[] {
  if (typeof move === 'number') return [0, 1];
  if (typeof move === 'string') return [0];
  if ('pins' in move) return [0, move.pins - (move.illegal ?? 0)];
  const fewer = move.standing.map((_, index) => ({ standing: move.standing.toSpliced(index, 1) }));
  return [...Array(11).keys(), ...fewer];
}

function grouped(balls: Ball[], keyOf: (ball: Ball) => unknown): Ball[][] {
  return [...new Set(balls.map(keyOf))].map((key) => balls.filter((ball) => keyOf(ball) === key));
}
