import { test } from 'node:test';
import { expect } from 'chai';
import { answer, MOST_MOVES } from '../src/protocol/answer.js';
import { Program } from '../src/protocol/program.js';
import { script } from './support/processes.js';

const REQUEST = { game: 'tennis', moves: [] };
const REPLY = JSON.stringify({ state: { call: 'love-all' } });
const onRequest = (source) => script(`process.stdin.on('data', () => { ${source} })`);

/** Asks until the program fails, and gives the report on it. */
async function reportOn(command, timeout = 30) {
  const program = new Program(command, '.', timeout);
  for (let asked = 0; asked < 50 && !program.failure; asked++)
    await program.ask(REQUEST).catch(() => {});
  await program.stop();
  expect(program.failure, 'a failure').not.to.equal(null);
  return program.report();
}

const FAILURES = {
  'cannot start': [['./no-such-program'], /could not be started: there is no such program/],
  'is not executable': [['./package.json'], /could not be started: .*EACCES/],
  exits: [
    onRequest(`console.error('KeyError: moves'); process.exit(3)`),
    /exited with code 3[^]*last request: {"game"[^]*error:\nKeyError: moves/,
  ],
  'logs to standard output': [onRequest(`console.log('debug')`), /not a reply: "debug"/],
  'prints JSON that is no reply': [onRequest(`console.log('{"call":"deuce"}')`), /not a reply/],
  'prints a line without end': [
    onRequest(`process.stdout.write('x'.repeat(3e6))`),
    /flooded its output with a line/,
  ],
  'replies twice': [onRequest(`console.log('${REPLY}\\n${REPLY}')`), /more replies than/],
};

for (const [behavior, [command, cause]] of Object.entries(FAILURES)) {
  test(`the cause is named when a program ${behavior}`, async () => {
    expect(await reportOn(command)).to.match(cause);
  });
}

test('a program that hangs is told to flush', async () => {
  expect(await reportOn(onRequest(''), 0.2)).to.match(/no reply in 0.2 s.*flush/);
});

test('only the end of a long standard error is kept', async () => {
  const report = await reportOn(
    onRequest(
      `process.stderr.write('noise '.repeat(1e5) + 'last ' + 'words', () => process.exit(1))`,
    ),
  );
  expect(report).to.match(/last words$/);
  expect(report.length).to.be.below(3000);
});

test('a reply may come in pieces, with a byte-order mark, CRLF, blank lines and null keys', async () => {
  const pieces = ['\ufeff{"error":null,"sta', 'te":{"call":"égalité"}}\r\n\r\n'];
  const [first, second] = pieces.map((piece) => `process.stdout.write(${JSON.stringify(piece)})`);
  const program = new Program(onRequest(`${first}; setTimeout(() => ${second}, 20)`), '.', 30);
  const reply = await program.ask(REQUEST);
  await program.stop();
  expect(reply).to.deep.equal({ state: { call: 'égalité' } });
});

test('arguments reach the program as typed, with no shell', async () => {
  const echo = onRequest(`console.log(JSON.stringify({ unsupported: process.argv[1] }))`);
  const program = new Program([...echo, '$HOME; *'], '.', 30);
  const reply = await program.ask(REQUEST);
  await program.stop();
  expect(reply).to.deep.equal({ unsupported: '$HOME; *' });
});

test('the built-in games take moves up to their limit, and no more', () => {
  const deuces = (length) => ({
    game: 'tennis',
    moves: Array.from({ length }, (_, point) => 1 + (point % 2)),
  });
  expect(answer(deuces(MOST_MOVES)).state.call).to.equal('deuce');
  expect(answer(deuces(MOST_MOVES + 1))).to.deep.equal({
    error: 'a request may hold at most 10000 moves',
  });
});
