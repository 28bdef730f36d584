// Runs the built `rulebook` in a process of its own, which starts far sooner than the sources do.
import { execSync, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { PACKAGE } from '../../src/package-paths.js';

export interface Outcome {
  exitCode: number;
  stdout: string;
  stderr: string;
}

/** The command line for `rulebook`. The first call builds it, unless `npm test` already has. */
export function builtCommand(): string[] {
  if (!process.env.RULEBOOK_BUILT) execSync('npm run --silent build', { cwd: PACKAGE });
  process.env.RULEBOOK_BUILT = '1';
  return [process.execPath, path.join(PACKAGE, 'dist/src/cli/main.js')];
}

export function startBuilt(cwd: string, args: string[]): ChildProcessWithoutNullStreams {
  const [node, main] = builtCommand();
  return spawn(node, [main, ...args], { cwd });
}

export async function runBuilt(cwd: string, args: string[], input = ''): Promise<Outcome> {
  const child = startBuilt(cwd, args);
  child.stdin.end(input);
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, exitCode };
}
