import { boardCells, situation } from '../notation/tennis-board.js';
import { readPoints } from '../notation/tennis-points.js';
import { play, start, view, type Side, type View } from '../tennis/index.js';
import { EXIT, typedText, type Io } from './io.js';

const NAMES = ['Player 1', 'Player 2'];

interface Options {
  format: string;
  json?: boolean;
  each?: boolean;
}

export async function tennisScore(
  words: string[],
  { format, json, each }: Options,
  io: Io,
): Promise<number> {
  const { moves, state } = readPoints(await typedText(words, io), { format });
  const views = each ? viewsAfter(moves, format) : [view(state)];
  const lines = json
    ? views.map((one) => JSON.stringify(one))
    : [...(each ? [...pointLines(moves, views), ''] : []), ...scoreboard(view(state))];
  io.stdout.write(lines.map((line) => `${line}\n`).join(''));
  return EXIT.ok;
}

function viewsAfter(moves: Side[], format: string): View[] {
  let state = start({ format });
  return moves.map((move) => view((state = play(state, move))));
}

function pointLines(moves: Side[], views: View[]): string[] {
  const width = String(moves.length).length;
  return views.map(({ score, call }, index) =>
    [String(index + 1).padStart(width), NAMES[moves[index] - 1], score, call].join('  '),
  );
}

function scoreboard(match: View): string[] {
  const cells = boardCells(match);
  const labels = [
    '',
    ...NAMES.map(
      (name, side) => `${!match.winner && match.server === side + 1 ? '*' : ' '} ${name}`,
    ),
  ];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const rows = cells.map(
    (row, index) =>
      `${labels[index].padEnd(10)} ${row.map((cell, column) => cell.padStart(widths[column])).join('  ')}`,
  );
  return [...rows, '', `Score: ${match.score}`, `Call: ${match.call}`, situation(match, NAMES)];
}
