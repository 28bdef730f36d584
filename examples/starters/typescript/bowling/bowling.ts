import { Refusal } from './protocol.js';

/** One player's game of ten-pin bowling. Frames are numbered from 1. */
export class BowlingGame {
  /** To refuse the ball, throw new Refusal('the-code'). */
  roll(pins: number): void {}

  /** The last running total that is known. */
  score(): number {
    return 0;
  }

  isOver(): boolean {
    return false;
  }

  /** What is written in the frame: one character for each ball so far. */
  marks(frame: number): string {
    return '';
  }

  /** The number under the frame, or null until it is known. */
  runningTotal(frame: number): number | null {
    return null;
  }
}
