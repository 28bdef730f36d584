export type Side = 1 | 2;

/** A count of points, games or sets: side 1, then side 2. */
export type Tally = readonly [number, number];

export const NIL: Tally = [0, 0];

export function plusOne(tally: Tally, side: Side): Tally {
  return side === 1 ? [tally[0] + 1, tally[1]] : [tally[0], tally[1] + 1];
}

/** Games, tie-breaks and sets are all races: first to a count, by a lead. */
export interface Race {
  readonly to: number;
  readonly by: number;
}

export function isWon(tally: Tally, race: Race): boolean {
  return Math.max(tally[0], tally[1]) >= race.to && Math.abs(tally[0] - tally[1]) >= race.by;
}

/** Both sides are one short, and no lead of two is needed: the next point decides. */
export function isDecidingPoint(tally: Tally, race: Race): boolean {
  return race.by === 1 && tally.every((count) => count === race.to - 1);
}

export function sum(tally: Tally): number {
  return tally[0] + tally[1];
}

export function other(side: Side): Side {
  return side === 1 ? 2 : 1;
}
