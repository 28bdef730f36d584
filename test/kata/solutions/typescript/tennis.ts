export type Side = 1 | 2;

const WORDS = ['love', 'fifteen', 'thirty', 'forty'];

export class TennisGame {
  private readonly points = { 1: 0, 2: 0 };

  winPoint(side: Side): void {
    this.points[side]++;
  }

  call(): string {
    const { 1: server, 2: receiver } = this.points;
    if (server === receiver) return server >= 3 ? 'deuce' : `${WORDS[server]}-all`;
    if (server < 4 && receiver < 4) return `${WORDS[server]}-${WORDS[receiver]}`;
    const stake = Math.abs(server - receiver) === 1 ? 'advantage' : 'game';
    return `${stake} ${server > receiver ? 'in' : 'out'}`;
  }
}
