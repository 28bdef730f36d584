import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { expect } from 'chai';
import { OWN_EXAMPLE } from '../src/book/parts/glossary.js';
import { always, eventually, isRunning, script } from './support/processes.js';
import { RULEBOOK, rulebook, startRulebook } from './support/rulebook.js';
import { scratchFolder } from './support/scratch.js';

const TENNIS_KATA = ['--tags', '@tennis and @kata'];

async function check(args, files) {
  const folder = scratchFolder(files, 'rulebook [a] {b} ');
  const read = (file) => readFileSync(path.join(folder, file), 'utf8');
  return { ...(await rulebook(folder, ['check', ...args])), read };
}

describe('rulebook check', { concurrency: 2 }, () => {
  test('every rule holds through rulebook serve', async () => {
    const { stdout, status, read } = await check([
      '--junit',
      'ci/junit.xml',
      '--',
      ...RULEBOOK,
      'serve',
    ]);
    const [, count] = /^(\d+) examples: \1 passed$/m.exec(stdout);
    expect(status).to.equal(0);
    expect(read('ci/junit.xml').match(/<testcase /g)).to.have.length(Number(count));
    expect(read('reports/index.html')).to.include(`All ${count} examples passed against`);
  });

  test('the Python solution passes the tennis and bowling katas', async () => {
    const { stdout, status } = await check([
      '--tags',
      '@kata and not @uno',
      '--',
      'python3',
      path.resolve('examples/katas.py'),
    ]);
    expect(stdout).to.match(/^(\d+) examples: \1 passed$/m);
    expect(status).to.equal(0);
  });

  test("the book's own example runs from any folder, however it was saved", async () => {
    const saved = `\ufeff${OWN_EXAMPLE.replaceAll('\n', '\r\n')}`;
    const { stdout, status, read } = await check(['my (1).feature', '--out', 'book'], {
      'my (1).feature': saved,
    });
    expect(stdout).to.include('1 example: 1 passed');
    expect(status).to.equal(0);
    expect(read('book/index.html')).to.include('Who serves after a tie-break?');
  });

  test('failures are grouped by Rule, with expected, got and the request', async () => {
    const { stdout, status, read } = await check([
      ...TENNIS_KATA,
      '--',
      ...always({ state: { call: 'love-all' } }),
    ]);
    expect(stdout).to.match(
      /^Rule: Points are called love, fifteen, thirty and forty\n {2}✗ .*feature:\d+\)$/m,
    );
    expect(stdout).to.include(
      'call: expected "fifteen-love", got "love-all"\n      request: {"game":"tennis","options":{"format":"game"},"moves":[1]}',
    );
    expect(status).to.equal(1);
    expect(read('reports/index.html')).to.include('What went wrong');
  });

  test('a missing field fails the example that names it', async () => {
    const { stdout, status } = await check([...TENNIS_KATA, '--', ...always({ state: {} })]);
    expect(stdout).to.include('call: expected "love-all", got nothing');
    expect(status).to.equal(1);
  });

  test('what is unsupported is skipped, and skipping everything is no success', async () => {
    const { stdout, stderr, status, read } = await check([
      ...TENNIS_KATA,
      '--',
      ...always({ unsupported: 'golf only' }),
    ]);
    expect(stdout).to.match(/\d+ skipped, unsupported: golf only/);
    expect(stderr).to.include('nothing passed');
    expect(status).to.equal(2);
    expect(read('reports/index.html')).not.to.include('✓');
  });

  test('a program that fails gives exit 2, its last words, and still a book', async () => {
    const { stderr, status, read } = await check([
      ...TENNIS_KATA,
      '--',
      ...script(`console.error('\\x1b[2J' + 'oops'); process.exit(1)`),
    ]);
    expect(stderr).to.match(/exited with code 1[^]*\\u001b\[2Joops/);
    expect(status).to.equal(2);
    expect(read('reports/index.html')).not.to.include('✓');
  });

  test('an undefined step fails the run', async () => {
    const { stdout, status } = await check(['a.feature'], {
      'a.feature': 'Feature: A\nExample: B\nGiven rain',
    });
    expect(stdout).to.include('no step is defined with these words');
    expect(status).to.equal(1);
  });

  test('a Gherkin syntax error is named, in the book too', async () => {
    const { stderr, status, read } = await check(['a.feature'], {
      'a.feature': 'Feature: A\nExample: B\nGiven x\nOops',
    });
    expect(stderr).to.match(/a\.feature is not Gherkin \(4:1\)/);
    expect(status).to.equal(2);
    expect(read('reports/index.html')).to.match(/Nothing ran[^]*got 'Oops'/);
  });

  for (const [args, message] of [
    [['--tags', '@cricket'], 'no example ran'],
    [['--tags', '@a and'], 'Tag expression'],
    [['lost.feature'], 'lost.feature: no such file'],
  ]) {
    test(`check ${args.join(' ')} is exit 2`, async () => {
      const { stderr, status } = await check(args);
      expect(stderr)
        .to.include(message)
        .and.not.match(/^\s+at /m);
      expect(status).to.equal(2);
    });
  }

  const STUBBORN = script(`
    process.on('SIGINT', () => {}).on('SIGTERM', () => {});
    const { pid } = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 90000)']);
    fs.writeFileSync('pids.part', process.pid + ' ' + pid);
    fs.renameSync('pids.part', 'pids');`);

  for (const [ending, timeout, end] of [
    ['a timeout', '4', () => {}],
    ['Ctrl-C', '80', (child) => child.kill('SIGINT')],
  ]) {
    test(`after ${ending}, neither the program nor its own child is left running`, async () => {
      const folder = scratchFolder();
      const child = startRulebook(folder, [
        'check',
        ...TENNIS_KATA,
        '--timeout',
        timeout,
        '--',
        ...STUBBORN,
      ]);
      const exited = once(child, 'exit');
      await eventually(() => existsSync(path.join(folder, 'pids')), 'the program has started');
      const pids = readFileSync(path.join(folder, 'pids'), 'utf8').split(' ');
      end(child);
      expect(await exited).to.deep.equal(ending === 'Ctrl-C' ? [null, 'SIGINT'] : [2, null]);
      await eventually(() => !pids.some(isRunning), 'both have ended');
    });
  }
});
