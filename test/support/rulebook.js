import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';

/** The command line that runs the sources as `rulebook`, from any folder. */
export const RULEBOOK = [
  process.execPath,
  '--no-warnings',
  `--loader=${pathToFileURL('node_modules/ts-node/esm.mjs')}`,
  path.resolve('src/cli/main.ts'),
];

export function startRulebook(cwd, args) {
  const env = { ...process.env, TS_NODE_PROJECT: path.resolve('tsconfig.json') };
  return spawn(RULEBOOK[0], [...RULEBOOK.slice(1), ...args], { cwd, env });
}

/** Runs `rulebook` in a process of its own. */
export async function rulebook(cwd, args, input = '') {
  const child = startRulebook(cwd, args);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}
