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

const FRAME_INDEXES = [...Array(FRAMES).keys()];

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
    standing: rack.standing && rack.standing.slice(),
    players,
  };
}

function leaders(players: PlayerView[]): number[] {
  const best = players.reduce((most, player) => Math.max(most, player.totalWithHandicap), 0);
  return players
    .map((_, index) => index)
    .filter((index) => players[index].totalWithHandicap === best);
}

function sheet(state: State, player: number): PlayerView {
  const { players, scoring, handicaps } = state.setup;
  const frames = FRAME_INDEXES.map((): FrameView => ({
    marks: '',
    split: false,
    splitBalls: [],
    total: null,
  }));
  const pins: number[] = [];
  enter(state.last, player, frames, pins);
  const totals = runningTotals(pins, scoring);
  totals.forEach((total, index) => (frames[index].total = total));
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

/** Enters a player's balls up to this one, oldest first, in their frames and in the list of pins. */
function enter(ball: Ball | null, player: number, frames: FrameView[], pins: number[]): void {
  if (ball === null) return;
  enter(ball.previous, player, frames, pins);
  if (ball.player !== player) return;
  const frame = frames[ball.frame - 1];
  pins.push(ball.pins);
  frame.marks += ball.mark;
  frame.split ||= ball.split;
  if (ball.split) frame.splitBalls.push(frame.marks.length);
}
