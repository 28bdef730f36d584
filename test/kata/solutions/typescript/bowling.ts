import { Refusal } from './protocol.js';

const sum = (balls: number[]): number => balls.reduce((total, pins) => total + pins, 0);
const ballsCounted = (balls: number[]): number => (sum(balls.slice(0, 2)) >= 10 ? 3 : 2);
const standingAfter = (balls: number[]): number => balls.reduce((up, pins) => up - pins || 10, 10);

export class BowlingGame {
  private readonly frames: number[][] = Array.from({ length: 10 }, () => []);

  roll(pins: number): void {
    const balls = this.frames.find((_, index) => !this.isComplete(index + 1));
    if (!balls) throw new Refusal('game-over');
    if (!Number.isInteger(pins) || pins < 0) throw new Refusal('invalid-pins');
    if (pins > standingAfter(balls)) throw new Refusal('too-many-pins');
    balls.push(pins);
  }

  score(): number {
    return Math.max(...this.frames.map((_, index) => this.runningTotal(index + 1) ?? 0));
  }

  isOver(): boolean {
    return this.isComplete(10);
  }

  marks(frame: number): string {
    return this.frames[frame - 1].reduce((marks, pins, index, balls) => {
      if (pins < standingAfter(balls.slice(0, index))) return marks + (pins || '-');
      return marks + (/[\d-]$/.test(marks) ? '/' : 'X');
    }, '');
  }

  runningTotal(frame: number): number | null {
    const before = frame === 1 ? 0 : this.runningTotal(frame - 1);
    const onward = this.frames.slice(frame - 1).flat();
    const counted = ballsCounted(onward);
    return before === null || onward.length < counted
      ? null
      : before + sum(onward.slice(0, counted));
  }

  private isComplete(frame: number): boolean {
    const balls = this.frames[frame - 1];
    if (frame === 10) return balls.length === ballsCounted(balls);
    return balls[0] === 10 || balls.length === 2;
  }
}
