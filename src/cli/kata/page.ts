// Fitting text to one screen, by shortening the parts that matter least.
import { printable } from '../../printable.js';

export interface Page {
  rows: number;
  /** Where the terminal folds a line, and where we wrap prose. */
  columns: number;
  width: number;
}

const LONGEST_LINE = 400;

/** Gives `room` lines in place of these, of which there are more. */
type Shorten = (lines: string[], room: number) => string[];

export const keepStart: Shorten = (lines, room) => [
  ...lines.slice(0, room - 1),
  leftOut(lines, room),
];

export const keepEnds = (lines: string[], room: number, mostAtEnd = Infinity): string[] => {
  const last = Math.min(Math.floor(room / 2), mostAtEnd);
  const [start, end] = [lines.slice(0, room - 1 - last), lines.slice(lines.length - last)];
  return [...start, leftOut(lines, room), ...end];
};

const leftOut = (lines: string[], room: number): string =>
  `    ... ${lines.length - room + 1} more lines`;

export class Passage {
  room: number;
  private readonly whole: string[];
  private readonly shorten: Shorten;

  constructor(lines: string[], shorten = keepStart) {
    this.whole = lines.map((line) => clipped(printable(line), LONGEST_LINE));
    this.room = lines.length;
    this.shorten = shorten;
  }

  get lines(): string[] {
    if (this.room === this.whole.length) return this.whole;
    return this.room === 0 ? [] : this.shorten(this.whole, this.room);
  }
}

/** A passage, and the fewest lines that this cut may leave it. */
export type Cut = [Passage, number];

/** Makes the cuts in order, each only as far as is needed. */
export function fitted(passages: Passage[], cuts: Cut[], { rows, columns }: Page): string[] {
  const lines = (): string[] => passages.flatMap((passage) => passage.lines);
  const height = (): number =>
    lines().reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / columns)), 0);
  for (const [passage, least] of cuts) {
    passage.room = Math.min(passage.room, Math.max(rows, least));
    while (passage.room > least && height() > rows) passage.room--;
  }
  return lines();
}

export function clipped(line: string, width: number): string {
  return line.length > width ? `${line.slice(0, width - 3)}...` : line;
}

/** Words as lines, the first after `lead` and the others after as many spaces. */
export function wrapped(lead: string, text: string, width: number): string[] {
  const room = Math.max(width - lead.length, 20);
  const lines = text.replace(/\s+/g, ' ').match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, 'g'));
  return (lines ?? []).map((line, index) => (index ? ' '.repeat(lead.length) : lead) + line);
}
