import type { Scoring } from './setup.js';
import { FRAMES, PINS } from './state.js';

// Each scoring gives a frame's worth from its first ball and the two after it. While a ball that
// it needs is still to come, the worth is null.

function traditional(first: number, second?: number, third?: number): number | null {
  if (second === undefined) return null;
  // A strike is worth ten plus the next two balls.
  if (first === PINS) return third === undefined ? null : PINS + second + third;
  // A spare is worth ten plus the next ball.
  if (first + second === PINS) return third === undefined ? null : PINS + third;
  // An open frame earns no bonus.
  return first + second;
}

/** A strike is thirty, and a spare is ten plus the frame's first ball. */
function currentFrame(first: number, second?: number): number | null {
  if (first === PINS) return 30;
  if (second === undefined) return null;
  return first + second === PINS ? PINS + first : first + second;
}

/** The running total under each frame, as far as one player's balls make it known. */
export function runningTotals(balls: readonly number[], scoring: Scoring): number[] {
  const worthOf = scoring === 'traditional' ? traditional : currentFrame;
  const totals: number[] = [];
  let total = 0;
  // Only ten frames are scored, so fill balls complete a bonus and earn none of their own.
  for (let first = 0; totals.length < FRAMES; first += balls[first] === PINS ? 1 : 2) {
    const worth = worthOf(balls[first], balls[first + 1], balls[first + 2]);
    if (worth === null) break;
    total += worth;
    totals.push(total);
  }
  return totals;
}

/** The highest score still possible assumes that every ball from now on clears the rack. */
export function highestPossible(balls: number[], standing: number, scoring: Scoring): number {
  const strikes = Array<number>(FRAMES + 1).fill(PINS);
  return runningTotals([...balls, standing, ...strikes], scoring)[FRAMES - 1];
}
