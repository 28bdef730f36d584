// What the commands do as real processes, with real pipes.
import { once } from 'node:events';
import { test } from 'node:test';
import { expect } from 'chai';
import { rulebook, startRulebook } from './support/rulebook.js';
import { scratchFolder } from './support/scratch.js';

test('an audit whose reader leaves early does not exit as a success', async () => {
  const folder = scratchFolder({ 'a.csv': `score\n${'?\n'.repeat(50_000)}` });
  const child = startRulebook(folder, ['tennis', 'audit', 'a.csv']);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'exit')).to.deep.equal([141, null]);
});

test('what a strategy logs on another thread is printed before its failure', async () => {
  const folder = scratchFolder({
    'a.mjs': `export default { choose() { for (const n of [1, 2, 3]) console.log('note', n);\nthrow new Error('lost') } }`,
  });
  const { stdout, stderr, status } = await rulebook(folder, [
    'uno',
    'simulate',
    '--players',
    './a.mjs,simple',
    '--rounds',
    '1',
    '--threads',
    '2',
  ]);
  expect(stdout).to.equal('note 1\nnote 2\nnote 3\n');
  expect(stderr).to.equal('rulebook: seed 1, round 1: ./a.mjs failed on line 2: lost\n');
  expect(status).to.equal(2);
});
