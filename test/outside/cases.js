// Small files in other people's layouts and spellings, in cases/audit beside the data.
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { expect } from 'chai';
import { rulebook } from '../support/rulebook.js';

const SPANISH = ['player1=2', 'player2=3', 'winner=Ganador', 'score=Marcador'];

/** Each file, its count of rows, the start of each problem, and the options that it needs. */
const CASES = [
  ['bowling-fouls-among-counts.csv', 4, []],
  ['bowling-ball-per-column.csv', 2, ['3 wrong-total the total after frame 10 is 111']],
  ['bowling-frame-per-column.csv', 2, ['3 wrong-total the total after frame 10 is 121']],
  ['bowling-marks-is-a-count.csv', 1, []],
  ['bowling-no-header.txt', 2, ['2 too-many-pins frame 2'], ['--no-header', '--column=marks=2-']],
  ['bowling-split-letter.csv', 1, []],
  ['tennis-set-per-column.csv', 4, ['5 impossible-set']],
  ['tennis-result-header.csv', 1, []],
  ['tennis-spellings.csv', 8, []],
  ['tennis-first-player-first.csv', 3, ['4 wrong-winner']],
  [
    'tennis-bars-and-spanish.csv',
    2,
    ['3 unfinished-match'],
    SPANISH.map((one) => `--column=${one}`),
  ],
  ['tennis-club-formats.csv', 2, []],
  ['tennis-quoted-name.csv', 1, []],
  ['tennis-ditto-marks.csv', 5, ['4 impossible-set', '6 impossible-set']],
  ['tennis-joined-exports.csv', 3, ['2 impossible-set', '3 impossible-set']],
];

export function caseChecks(pathTo) {
  const folder = pathTo('../cases/audit');
  const skip = !existsSync(folder) && 'there is no cases/audit beside the data';
  for (const [file, rows, expected, options = []] of CASES) {
    test(`${file}: ${expected.length} of ${rows} rows are reported`, { skip }, async () => {
      const [game] = file.split('-');
      const { stdout } = await rulebook(folder, [game, 'audit', '--json', ...options, file]);
      const found = JSON.parse(stdout);
      const starts = found.problems.map(({ line, code, message }, index) =>
        `${line} ${code} ${message}`.slice(0, expected[index]?.length),
      );
      expect([found.rows, starts]).to.deep.equal([rows, expected]);
    });
  }
}
