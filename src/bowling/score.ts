import type { Scoring } from './setup.js';
import { FRAMES, PINS } from './state.js';

/** The running total under each frame, as far as these pin counts make it known. */
export function runningTotals(pins: readonly number[], scoring: Scoring): number[] {
  const totals: number[] = [];
  let total = 0;
  let ball = 0;
  while (totals.length < FRAMES) {
    total += frameValue(pins[ball], pins[ball + 1], pins[ball + 2], scoring);
    if (Number.isNaN(total)) break;
    totals.push(total);
    ball += pins[ball] === PINS ? 1 : 2;
  }
  return totals;
}

/** A frame's worth, from its first ball and the two after it; NaN if it needs one still to come. */
function frameValue(first: number, second: number, third: number, scoring: Scoring): number {
  const strike = first === PINS;
  const spare = first + second === PINS;
  if (!strike && !spare) return first + second;
  if (scoring === 'traditional') return first + second + third;
  return strike ? 3 * PINS : PINS + first;
}

/** The final score if the next ball takes the pins standing and every later one is a strike. */
export function highestPossible(
  pins: readonly number[],
  standing: number,
  scoring: Scoring,
): number {
  const strikes = Array<number>(FRAMES + 1).fill(PINS);
  return runningTotals([...pins, standing, ...strikes], scoring)[FRAMES - 1];
}
