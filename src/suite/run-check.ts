import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Envelope } from '@cucumber/messages';
import { readBook, runsIn, type Run } from '../book/index.js';
import type { Program } from '../protocol/program.js';
import { underTest } from '../protocol/under-test.js';
import { runFeatures } from './cucumber.js';
import type { Selection } from './selection.js';
import { Trial } from './trial.js';

export interface Outcome {
  envelopes: Envelope[];
  /** The JUnit report, if one was asked for. */
  junit: string;
  /** Every run in the files that were read, and those of them that were chosen. */
  read: Run[];
  chosen: Run[];
  syntaxErrors: { file: string; message: string }[];
  /** What went wrong with the program itself, if anything did. */
  failure: string | undefined;
}

/** Runs the chosen examples on a program, which it then stops, or else on the built-in games. */
export async function runCheck(
  selection: Selection,
  program: Program | null,
  { fields, wantsJunit }: { fields: string[] | null; wantsJunit: boolean },
): Promise<Outcome> {
  const trial = program && new Trial(program);
  const before = { ...underTest };
  underTest.fields = fields;
  if (trial)
    Object.assign(underTest, { ask: trial.ask, takeLogs: program.takeLogs, builtIn: false });
  const stdout = new PassThrough();
  const formatted = text(stdout);
  const settings = { ...selection.settings, format: wantsJunit ? ['junit'] : [] };
  const envelopes = await runFeatures(settings, { follow: trial?.follow, stdout }).finally(() => {
    Object.assign(underTest, before);
    return program?.stop();
  });
  stdout.end();
  const { chapters, syntaxErrors } = readBook(envelopes);
  const read = runsIn(chapters);
  return {
    envelopes,
    junit: wantsJunit ? await formatted : '',
    read,
    chosen: read.filter(({ chapter, line }) => selection.has(chapter.file, line)),
    syntaxErrors,
    failure: trial?.report(),
  };
}
