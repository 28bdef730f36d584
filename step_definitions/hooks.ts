// What happens around every step and every example.
import {
  After,
  setDefaultTimeout,
  setDefinitionFunctionWrapper,
  setWorldConstructor,
} from '@cucumber/cucumber';
import { underTest } from '../src/protocol/under-test.js';
import { GameWorld, Skip } from './world.js';

setWorldConstructor(GameWorld);

// A program under test has its own time limit, which `rulebook check --timeout` sets.
setDefaultTimeout(-1);

setDefinitionFunctionWrapper(
  (step: (...values: unknown[]) => unknown) =>
    async function (this: unknown, ...values: unknown[]) {
      try {
        const outcome = await step.apply(this, values);
        if (this instanceof GameWorld) await this.compareWhatIsDue();
        return outcome;
      } catch (error) {
        if (error instanceof Skip) return 'skipped';
        throw error;
      }
    },
);

After(async function (this: GameWorld, { result }) {
  const logs = await underTest.takeLogs();
  let passed = false;
  try {
    if (result?.status !== 'PASSED') return;
    this.expectNothingLeftOver();
    passed = true;
  } finally {
    if (logs && !passed) this.attach(logs, { mediaType: 'text/plain', fileName: 'stderr.txt' });
  }
  if (!underTest.fields || this.hasCompared) return;
  const excuse = 'it asks for none of the fields listed';
  this.attach(excuse, { mediaType: 'text/plain', fileName: 'skipped.txt' });
  return 'skipped';
});
