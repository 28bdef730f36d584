/** Side 1 is the server, and side 2 is the receiver. */
export type Side = 1 | 2;

/** One game of tennis. */
export class TennisGame {
  winPoint(side: Side): void {}

  /** The score as it is called aloud. */
  call(): string {
    return '';
  }
}
