import path from 'node:path';
import { PassThrough } from 'node:stream';
import { loadConfiguration, runCucumber } from '@cucumber/cucumber/api';
import type { Envelope } from '@cucumber/messages';
import { GAME_NAMES } from '../games.js';
import { InputError } from '../input-error.js';
import { CODE, EXTENSION, PACKAGE } from '../package-paths.js';

export const THE_RULES = GAME_NAMES.map((game) => `features/${game}/*.feature`);

/** Runs from the package's own folder, so that nothing in the user's folder can steer Cucumber. */
export async function runFeatures(
  settings: object,
  follow?: (envelope: Envelope) => void,
): Promise<Envelope[]> {
  const silence = new PassThrough().resume();
  const environment = { cwd: PACKAGE, stdout: silence, stderr: silence, env: {} };
  const steps = path.join(path.relative(PACKAGE, CODE), `step_definitions/*${EXTENSION}`);
  const { runConfiguration } = await loadConfiguration(
    { file: false, provided: { ...settings, import: [steps] } },
    environment,
  );
  const envelopes: Envelope[] = [];
  try {
    await runCucumber(runConfiguration, environment, (envelope) => {
      envelopes.push(envelope);
      follow?.(envelope);
    });
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw message.startsWith('Tag expression') ? new InputError(message) : error;
  }
  return envelopes;
}
