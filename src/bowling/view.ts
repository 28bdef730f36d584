import { highestPossible, runningTotals } from './score.js';
import { FRAMES, type Ball, type State } from './state.js';

export interface FrameView {
  marks: string;
  /** The running total; null until it is known. */
  total: number | null;
}

export interface PlayerView {
  /** The last known running total. */
  total: number;
  /** The highest final score still possible. */
  max: number;
  frames: FrameView[];
}

export interface View {
  over: boolean;
  /** The next ball's frame and its place in it, from 1, and the pins that it faces. */
  frame: number;
  ball: number;
  pinsStanding: number;
  players: PlayerView[];
}

export function view(state: State): View {
  return {
    over: state.turn === null,
    frame: state.frame,
    ball: state.ball,
    pinsStanding: state.rack.count,
    players: [sheet(state)],
  };
}

function sheet(state: State): PlayerView {
  const balls = ballsOf(state);
  const pins = balls.map((ball) => ball.pins);
  const totals = runningTotals(pins);
  const frames: FrameView[] = [];
  while (frames.length < FRAMES) frames.push({ marks: '', total: totals[frames.length] ?? null });
  for (const ball of balls) frames[ball.frame - 1].marks += ball.mark;
  return {
    total: totals.at(-1) ?? 0,
    max: totals[FRAMES - 1] ?? highestPossible(pins, state.rack.count),
    frames,
  };
}

function ballsOf(state: State): Ball[] {
  const balls: Ball[] = [];
  for (let ball = state.last; ball; ball = ball.previous) balls.push(ball);
  return balls.reverse();
}
