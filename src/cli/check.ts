import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadConfiguration, runCucumber } from '@cucumber/cucumber/api';
import { InputError } from '../input-error.js';
import { EXIT, type Io } from './io.js';

// The same code runs as TypeScript in a checkout and as JavaScript under dist/ when installed.
const EXTENSION = path.extname(import.meta.url);
const CODE = fileURLToPath(new URL('../..', import.meta.url));
const PACKAGE = EXTENSION === '.ts' ? CODE : path.dirname(CODE);

export async function check(options: { tags?: string; out: string }, io: Io): Promise<number> {
  const book = path.resolve(io.cwd, options.out, 'index.html');
  const environment = { cwd: PACKAGE, stdout: io.stdout, stderr: io.stderr };
  const provided = {
    paths: ['features/{tennis,bowling,uno}/*.feature'],
    import: [path.join(path.relative(PACKAGE, CODE), `step_definitions/!(commands)${EXTENSION}`)],
    tags: options.tags,
    format: ['summary', ['html', book] as [string, string]],
  };
  const { runConfiguration } = await loadConfiguration({ file: false, provided }, environment);
  let examples = 0;
  const { success } = await runCucumber(runConfiguration, environment, (message) => {
    if (message.testCase) examples++;
  });
  if (examples === 0) throw new InputError('no example ran');
  io.stdout.write(`The book: ${book}\n`);
  return success ? EXIT.ok : EXIT.ruleBroken;
}
