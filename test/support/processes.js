import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

/** A program under test, written in place. */
export const script = (source) => [process.execPath, '-e', source];

/** A program that answers every request with this reply. */
export const always = (reply) =>
  script(
    `require('readline').createInterface({ input: process.stdin }).on('line', () => console.log(${JSON.stringify(JSON.stringify(reply))}))`,
  );

/** Waits for something that another process will bring about. */
export async function eventually(holds, what) {
  for (let tries = 0; !holds(); tries++) {
    if (tries === 600) throw new Error(`gave up waiting until ${what}`);
    await sleep(100);
  }
}

/** A zombie has ended, and only waits to be collected. */
export function isRunning(pid) {
  const { stdout, error } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], {
    encoding: 'utf8',
  });
  if (error) throw error;
  return /^\s*[^Z\s]/.test(stdout);
}
