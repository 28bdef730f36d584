import { spawnSync } from 'node:child_process';

const { stdout } = spawnSync('javac', ['-version'], { encoding: 'utf8' });
const hasJdk = Number(/javac (\d+)/.exec(stdout)?.[1]) >= 17;

if (!hasJdk && process.env.REQUIRE_JAVA)
  throw new Error('REQUIRE_JAVA is set, but there is no javac 17 or later on PATH');

export const NO_JAVA =
  !hasJdk && 'the Java starters were skipped: there is no javac 17 or later on PATH';
