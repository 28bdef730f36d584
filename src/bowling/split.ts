/** The pins as the bowler sees them, in columns from left to right. */
const COLUMNS = [[7], [4], [2, 8], [1, 5], [3, 9], [6], [10]];

/** Pins side by side, and the pin just ahead. In the back row, that pin down is already a gap. */
const NEIGHBORS = [
  { left: 2, right: 3, ahead: 1 },
  { left: 4, right: 5, ahead: 2 },
  { left: 5, right: 6, ahead: 3 },
];

/** A split has the head pin down, and a gap between the standing pins or just ahead of two. */
export function isSplit(standing: readonly number[]): boolean {
  const stands = (pin: number): boolean => standing.includes(pin);
  if (stands(1)) return false;
  const occupied = COLUMNS.map((column) => column.some(stands));
  const gapBetween = occupied
    .slice(occupied.indexOf(true), occupied.lastIndexOf(true))
    .includes(false);
  return (
    gapBetween ||
    NEIGHBORS.some(({ left, right, ahead }) => stands(left) && stands(right) && !stands(ahead))
  );
}
