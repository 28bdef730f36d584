// Installs the package outside the checkout, both ways, and uses it there as a stranger would.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { scratchFolder } from '../test/support/scratch.js';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8' });

const PROGRAM = `
import * as tennis from 'game-rulebook/tennis';
const call: string = tennis.view(tennis.play(tennis.start(), 1)).call;
// @ts-expect-error: the types know that there are two sides
void (() => tennis.play(tennis.start(), 3));
console.log(call);
`;

const packed = scratchFolder();
const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', packed).trim();

for (const source of [path.join(packed, tarball), `git+${pathToFileURL('.')}`]) {
  const files = {
    'package.json': '{ "type": "module" }',
    'cucumber.js': 'export default { paths: ["their-own/*.feature"] };',
    'program.ts': PROGRAM,
  };
  const folder = scratchFolder(files, 'rulebook [glob] ');
  run(folder, 'npm', 'install', '--silent', '--prefer-offline', source);

  expect(run(folder, 'node_modules/.bin/rulebook', 'check')).to.match(/\d+ passed/);
  expect(readFileSync(path.join(folder, 'reports/index.html'), 'utf8')).to.include(
    'Deuce and advantage',
  );

  run(
    folder,
    path.resolve('node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    'program.ts',
  );
  expect(run(folder, 'node', 'program.js')).to.equal('fifteen-love\n');
  console.log(`Installed and used from ${source.startsWith('git') ? 'a git URL' : 'npm pack'}`);
}
