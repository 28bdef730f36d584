import { FRAMES, PINS } from './state.js';

/** The running total under each frame, as far as these pin counts make it known. */
export function runningTotals(pins: readonly number[]): number[] {
  const totals: number[] = [];
  let total = 0;
  let ball = 0;
  while (totals.length < FRAMES) {
    const strike = pins[ball] === PINS;
    const twoBalls = pins[ball] + pins[ball + 1];
    // A ball that is still to come makes the sum NaN: not yet known.
    total += twoBalls >= PINS ? twoBalls + pins[ball + 2] : twoBalls;
    if (Number.isNaN(total)) break;
    totals.push(total);
    ball += strike ? 1 : 2;
  }
  return totals;
}

/** The final score if the next ball takes the pins standing and every later one is a strike. */
export function highestPossible(pins: readonly number[], standing: number): number {
  const strikes = Array<number>(FRAMES + 1).fill(PINS);
  return runningTotals([...pins, standing, ...strikes])[FRAMES - 1];
}
