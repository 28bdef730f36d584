import { highestPossible, runningTotals } from './score.js';
import { FRAMES, PINS, type State } from './state.js';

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
  const pins = enterBalls(state, player, frames);
  const totals = runningTotals(pins, scoring);
  let total = 0;
  for (let index = 0; index < totals.length; index++) frames[index].total = total = totals[index];
  const standing = player === state.turn ? state.rack.count : PINS;

  return {
    name: players[player],
    total,
    max: totals[FRAMES - 1] ?? highestPossible(pins, standing, scoring),
    handicap: handicaps[player],
    totalWithHandicap: total + handicaps[player],
    frames,
  };
}

/** Marks a player's balls in their frames, working back from the last. Gives their pins in order. */
function enterBalls({ last }: State, player: number, frames: FrameView[]): number[] {
  const pins: number[] = [];
  for (let ball = last; ball !== null; ball = ball.previous) {
    if (ball.player !== player) continue;
    const frame = frames[ball.frame - 1];
    pins.push(ball.pins);
    frame.marks = ball.mark + frame.marks;
    if (!ball.split) continue;
    frame.split = true;
    frame.splitBalls.unshift(ball.place);
  }
  return pins.reverse();
}
