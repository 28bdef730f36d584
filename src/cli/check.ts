import { appendFileSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { fileNameFrom, isBroken, readBook, runsIn } from '../book/index.js';
import { InputError, usingFile } from '../input-error.js';
import { CODE, EXTENSION, PACKAGE } from '../package-paths.js';
import { parseFields } from '../protocol/fields.js';
import { Program } from '../protocol/program.js';
import { underTest } from '../protocol/under-test.js';
import { runFeatures, THE_RULES } from '../suite/cucumber.js';
import { Trial } from '../suite/trial.js';
import { summaryLines } from './check-summary.js';
import { EXIT, type Io } from './io.js';

interface Options {
  tags?: string;
  fields?: string;
  out: string;
  junit?: string;
  timeout: number;
  linkCoverage?: boolean;
}

export async function check(
  features: string[],
  command: string[],
  options: Options,
  io: Io,
): Promise<number> {
  if (options.fields !== undefined) underTest.fields = parseFields(options.fields);
  const paths =
    features.length > 0 ? features.flatMap((name) => featureFiles(name, io.cwd)) : THE_RULES;
  const book = writable(io.cwd, options.out, 'index.html');
  const ours = (name: string): string =>
    pathToFileURL(path.join(CODE, 'src/book', name + EXTENSION)).href;
  const format: [string, string][] = [
    [ours('formatter'), book],
    [ours('cucumber-report'), writable(io.cwd, options.out, 'cucumber.html')],
  ];
  if (options.junit) format.push(['junit', writable(io.cwd, options.junit)]);

  const program = command.length > 0 ? new Program(command, io.cwd, options.timeout) : null;
  const trial = program && new Trial(program);
  const formatOptions = { book: { program: command.join(' '), coverage: options.linkCoverage } };
  const envelopes = await runFeatures(
    { paths, format, formatOptions, tags: options.tags },
    trial?.follow,
  ).finally(() => program?.stop());

  const { chapters, syntaxErrors } = readBook(envelopes, fileNameFrom(PACKAGE, io.cwd));
  const runs = runsIn(chapters);
  const tried = runs.filter(({ result }) => result.status !== 'not run');
  const summary = tried.length === 0 ? [] : summaryLines(tried);
  const reports = [`The book: ${book}`, `Cucumber's report: ${format[1][1]}`];
  if (options.linkCoverage) reports.push(`Coverage: ${path.join(book, '../coverage/index.html')}`);
  io.stdout.write([...summary, ...reports, ''].join('\n'));

  if (syntaxErrors.length > 0)
    throw new InputError(
      syntaxErrors
        .map(({ file, message }) => `${file} is not Gherkin ${message.slice(0, 300)}`)
        .slice(0, 5)
        .join('\n'),
    );
  const failure = trial?.report();
  if (failure) throw new InputError(failure);
  if (runs.some(({ result }) => isBroken(result))) return EXIT.ruleBroken;
  if (runs.some(({ result }) => result.status === 'passed')) return EXIT.ok;
  throw new InputError(
    runs.some(({ result }) => result.status === 'skipped')
      ? 'nothing passed: every example was skipped'
      : 'no example ran: check the files and the tags',
  );
}

/** A file, "FILE:LINE" or a folder of files, as globs that match nothing else. */
function featureFiles(name: string, cwd: string): string[] {
  const [, file, lines] = /^(.*?)((?::\d+)*)$/s.exec(name) as string[];
  const given = path.resolve(cwd, file);
  const files = usingFile(file, () =>
    statSync(given).isDirectory()
      ? readdirSync(given, { recursive: true, encoding: 'utf8' })
          .sort()
          .map((inner) => path.join(given, inner))
      : [given],
  ).filter((one) => one.endsWith('.feature'));
  if (files.length === 0)
    throw new InputError(`${file}: expected a .feature file, or a folder that holds some`);
  return files.map((one) => {
    usingFile(file, () => readFileSync(one));
    // Cucumber's globs have no escape character. A class does for most; braces need a wildcard.
    return (
      path
        .relative(PACKAGE, one)
        .replace(/[[*?()]|(?<=^|\/)@/g, '[$&]')
        .replace(/[{}]/g, '?') + lines
    );
  });
}

function writable(...segments: string[]): string {
  const file = path.resolve(...segments);
  usingFile(file, () => {
    mkdirSync(path.dirname(file), { recursive: true });
    appendFileSync(file, '');
  });
  return file;
}
