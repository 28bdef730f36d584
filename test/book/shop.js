// Runs of the project in shop/, which has nothing to do with games.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const SHOP = fileURLToPath(new URL('shop', import.meta.url));
const CUCUMBER = fileURLToPath(new URL('../../node_modules/.bin/cucumber-js', import.meta.url));

/** What Cucumber prints, given these further arguments. */
export function runShop(args, env = {}) {
  const always = ['--import', 'steps/*.js', '--retry', '1', '--retry-tag-filter', '@flaky'];
  const options = { cwd: SHOP, encoding: 'utf8', env: { ...process.env, ...env } };
  return spawnSync(process.execPath, [CUCUMBER, ...always, ...args], options).stdout;
}
