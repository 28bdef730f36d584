// Makes every starter with an installed rulebook, and does its kata as its README says.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { expectGreen, expectRedOnFirstRule, solve, STARTERS } from '../test/kata/starters.js';

export function tryStarters(installation) {
  const rulebook = path.join(installation, 'node_modules/.bin/rulebook');
  const env = { ...process.env, npm_config_prefer_offline: 'true' };
  const run = (cwd, command, ...args) => {
    const { stdout, stderr, status } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
    return { stdout, stderr, exitCode: status };
  };

  for (const starter of STARTERS) {
    const { game, language, skip } = starter;
    if (skip) {
      console.log(`Note: ${skip}.`);
      continue;
    }
    const folder = path.join(installation, `${game}-${language}`);
    const made = run(installation, rulebook, 'init', game, '--language', language, folder);
    expect(made.exitCode, made.stderr).to.equal(0);
    const [, ownTests] = /Run them with `(.*?)`/.exec(readFileSync(`${folder}/README.md`, 'utf8'));

    expectRedOnFirstRule(starter, run(folder, rulebook, 'kata'));
    const red = run(folder, 'sh', '-c', ownTests);
    expect(red.stdout + red.stderr).to.include('AssertionError');
    expect(red.exitCode).to.equal(1);

    solve(starter, folder);
    expectGreen(run(folder, rulebook, 'kata'));
    const green = run(folder, 'sh', '-c', ownTests);
    expect(green.exitCode, green.stdout + green.stderr).to.equal(0);
    console.log(`The ${game} starter in ${language} went from red to green`);
  }
}
