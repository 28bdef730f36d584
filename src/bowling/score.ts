import { FRAMES, PINS } from './state.js';

/** The running total under each frame, as far as these pin counts make it known. */
export function runningTotals(pins: readonly number[]): number[] {
  const totals: number[] = [];
  let total = 0;
  let ball = 0;
  while (totals.length < FRAMES) {
    const strike = pins[ball] === PINS;
    // A ball that is still to come makes the sum NaN: not yet known.
    total += pins[ball] + pins[ball + 1] + (strike ? pins[ball + 2] : 0);
    if (Number.isNaN(total)) break;
    totals.push(total);
    ball += strike ? 1 : 2;
  }
  return totals;
}
