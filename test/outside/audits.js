import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { expect } from 'chai';
import { rulebook } from '../support/rulebook.js';

const POINT_FILES = ['main_archive', 'main_current', 'qual_current'].map(
  (name) => `tennis/pbp_matches_atp_${name}.csv`,
);

export function auditChecks(pathTo) {
  const audit = async (game, files) =>
    JSON.parse((await rulebook('.', [game, 'audit', '--json', ...files.map(pathTo)])).stdout);

  test('of 13,990 matches point by point, exactly the seven bad ones are reported', async () => {
    const { rows, problems } = await audit('tennis', POINT_FILES);
    const idOf = ({ file, line }) => readFileSync(file, 'utf8').split('\n')[line - 1].split(',')[0];
    expect(rows).to.equal(13_990);
    expect(problems.map((problem) => `${idOf(problem)} ${problem.code}`)).to.deep.equal([
      ...[3028950, 3043395, 3143977].map((id) => `${id} unfinished-match`),
      ...[3225622, 3318022, 3383371, 4056547].map((id) => `${id} game-overrun`),
    ]);
  });

  for (const [file, rows, reported] of [
    ['tennis/results-legal.csv', 30_210, 0],
    ['tennis/results-impossible.csv', 519, 519],
    ['bowling/games-right.csv', 213, 0],
    ['bowling/games-wrong.csv', 47, 47],
  ]) {
    test(`${file}: ${reported} of ${rows} rows are reported`, async () => {
      const found = await audit(file.split('/')[0], [file]);
      expect([found.rows, found.problems.length]).to.deep.equal([rows, reported]);
    });
  }
}
