// Runs of the rules in this process, as often as a test needs.
import { PassThrough } from 'node:stream';
import { loadConfiguration, loadSupport, runCucumber } from '@cucumber/cucumber/api';

const environment = { stdout: new PassThrough().resume() };

async function configured(settings) {
  const provided = { ...settings, import: ['step_definitions/**/*.ts'] };
  return (await loadConfiguration({ file: false, provided }, environment)).runConfiguration;
}

const support = await loadSupport(await configured({}), environment);

export async function messagesOf(settings) {
  const envelopes = [];
  await runCucumber({ ...(await configured(settings)), support }, environment, (envelope) =>
    envelopes.push(envelope),
  );
  return envelopes;
}
