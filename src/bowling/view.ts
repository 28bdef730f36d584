import { highestPossible, runningTotals } from './score.js';
import { FRAMES, PINS, type Ball, type State } from './state.js';

export interface FrameView {
  marks: string;
  split: boolean;
  /** Which of the frame's balls left a split, from 1. */
  splitBalls: number[];
  /** The running total; null until it is known. */
  total: number | null;
}

export interface PlayerView {
  name: string;
  /** The last known running total. */
  total: number;
  /** The highest final score still possible. */
  max: number;
  handicap: number;
  totalWithHandicap: number;
  frames: FrameView[];
}

export interface View {
  over: boolean;
  turn: number | null;
  /** Empty until the game is over; more than one is a tie. */
  winners: number[];
  /** The next ball's frame and its place in it, from 1, and the pins that it faces. */
  frame: number;
  ball: number;
  pinsStanding: number;
  /** Which pins those are; null after a ball that was given only as a count. */
  standing: number[] | null;
  players: PlayerView[];
}

export function view(state: State): View {
  const { turn, frame, ball, rack } = state;
  const over = turn === null;
  const players = state.setup.players.map((_, player) => sheet(state, player));
  return {
    over,
    turn,
    winners: over ? leaders(players) : [],
    frame,
    ball,
    pinsStanding: rack.count,
    standing: rack.standing && [...rack.standing],
    players,
  };
}

function leaders(players: PlayerView[]): number[] {
  const best = Math.max(...players.map((player) => player.totalWithHandicap));
  return players
    .map((_, index) => index)
    .filter((index) => players[index].totalWithHandicap === best);
}

function sheet(state: State, player: number): PlayerView {
  const { players, scoring, handicaps } = state.setup;
  const balls = ballsOf(state, player);
  const pins = balls.map((ball) => ball.pins);
  const totals = runningTotals(pins, scoring);
  const frames: FrameView[] = [];
  while (frames.length < FRAMES)
    frames.push({ marks: '', split: false, splitBalls: [], total: totals[frames.length] ?? null });
  for (const ball of balls) {
    const frame = frames[ball.frame - 1];
    frame.marks += ball.mark;
    frame.split ||= ball.split;
    if (ball.split) frame.splitBalls.push(frame.marks.length);
  }
  const standing = player === state.turn ? state.rack.count : PINS;
  const total = totals.at(-1) ?? 0;
  return {
    name: players[player],
    total,
    max: totals[FRAMES - 1] ?? highestPossible(pins, standing, scoring),
    handicap: handicaps[player],
    totalWithHandicap: total + handicaps[player],
    frames,
  };
}

function ballsOf(state: State, player: number): Ball[] {
  const balls: Ball[] = [];
  for (let ball = state.last; ball; ball = ball.previous) {
    if (ball.player === player) balls.push(ball);
  }
  return balls.reverse();
}
