// A quote at the start of a cell runs on to the next quote, so ditto marks join rows into one.
import { isFilled } from './cells.js';
import { LINE_BREAKS, type Row } from './csv.js';
import type { Table } from './table.js';

/** The lines of a row, if a cell runs over lines that look like rows of this table; else null. */
export function joinedRows(row: Row, delimiter: string, table: Table): Row[] | null {
  const spanning = row.cells.filter((cell) => /[\r\n]/.test(cell));
  if (spanning.length === 0) return null;
  // In a table of several columns, a line without the separator is no row.
  const width = table.header.names.length;
  if (!spanning.some((cell) => cell.includes(delimiter))) return null;
  const lines = linesOf(row, delimiter).filter(({ cells }) => cells.some(isFilled));
  const games = lines.filter(({ cells }) => table.holdsGame(cells));
  const quoteStoodAlone = spanning.some((cell) => `\r\n${delimiter}`.includes(cell[0]));
  const areRows =
    games.length > 1 || (quoteStoodAlone && lines.every(({ cells }) => cells.length === width));
  return areRows && lines.length > 1 ? lines : null;
}

function linesOf({ line, cells }: Row, delimiter: string): Row[] {
  const lines: string[][] = [[]];
  for (const cell of cells) {
    const pieces = cell.split(LINE_BREAKS);
    const [first, ...rest] =
      pieces.length === 1
        ? [[cell]]
        : pieces.map((piece) => piece.replaceAll('"', '').split(delimiter));
    lines[lines.length - 1].push(...first);
    for (const next of rest) lines.push(next);
  }
  return lines.map((own, index) => ({ line: line + index, cells: own }));
}
