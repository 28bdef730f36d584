import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { expect } from 'chai';
import { runInResident as rulebook } from '../../step_definitions/commands/built.js';
import { scratchFolder } from '../support/scratch.js';
import { expectGreen, expectRedOnFirstRule, solve, STARTERS } from './starters.js';

/** The TypeScript starter borrows our compiler, so that these tests need no network. */
async function made({ game, language }) {
  const folder = scratchFolder({}, 'rulebook (é) ');
  await rulebook(folder, ['init', game, '--language', language]);
  symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'), 'junction');
  return folder;
}

/** What to put for the empty call of the tennis starter, and what the learner is then shown. */
const SLIPS = {
  java: {
    throws: 'System.out.println("here"); return "".substring(1);',
    error: 'java.lang.StringIndexOutOfBoundsException',
    miswritten: ['return ""', /TennisGame.java:\d+: error: ';' expected\n +return ""\n +\^\n/],
  },
  typescript: {
    throws: 'console.log("here"); return "".repeat(-1);',
    error: 'RangeError',
    miswritten: ['return 1;', /\ntennis.ts\(\d+,5\): error TS2322: Type 'number' is not/],
  },
  python: {
    throws: 'print("here"); return ""[1]',
    error: 'IndexError',
    miswritten: ['return (', /tennis.py", line \d+\n[^]*\nSyntaxError: /],
  },
};

for (const starter of STARTERS) {
  const { game, language, file, skip } = starter;
  test(`the ${game} starter in ${language}`, { skip }, async (t) => {
    const folder = await made(starter);
    const kata = () => rulebook(folder, ['kata']);

    await t.test('is red on the first Rule', async () =>
      expectRedOnFirstRule(starter, await kata()),
    );

    if (game === 'tennis') {
      const { throws, error, miswritten } = SLIPS[language];
      const lines = readFileSync(path.join(folder, file), 'utf8').split('\n');
      const index = lines.findIndex((line) => line.includes('return'));
      const kataWith = (code) => {
        const changed = lines.with(index, lines[index].replace(/return.*/, code));
        writeFileSync(path.join(folder, file), changed.join('\r\n'));
        return kata();
      };

      await t.test("names the learner's line for an exception, and shows a print", async () => {
        const { stdout, exitCode } = await kataWith(throws);
        expect(stdout.replace(/\s+/g, ' ')).to.include(`an error: ${file}:${index + 1}: ${error}`);
        expect(stdout).to.include('printed: here');
        expect(exitCode).to.equal(1);
      });

      await t.test('shows a compile error as the compiler gave it', async () => {
        const { stdout, exitCode } = await kataWith(miswritten[0]);
        expect(stdout).to.match(miswritten[1]);
        expect(exitCode).to.equal(2);
      });
    }

    await t.test('is green with a solution', async () => {
      solve(starter, folder);
      expectGreen(await kata());
    });
  });
}
