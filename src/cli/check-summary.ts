// What `check` prints about the examples: their failures, the reasons for skips, and the count.
import { tally, type Run } from '../book/index.js';
import { logLines } from '../protocol/logs.js';
import { locationOf } from '../suite/locations.js';
import { counted } from './io.js';

/** One mistake breaks many examples of a Rule; the book has them all. */
const SHOWN_PER_RULE = 3;

/** How many of the examples that fail in the same way are named under the first. */
const ALIKE_NAMED = 2;

/** The failures under their Rules, the kata's first. Unless `all`, each kind is shown once. */
export function failureLines(failures: readonly Run[], cwd: string, all: boolean): string[] {
  const isKata = (run: Run): number => Number(run.tags.includes('@kata'));
  const ordered = failures.toSorted((a, b) => isKata(b) - isKata(a));
  const groups = all ? ordered.map((run) => [run]) : groupedBy(ordered, symptom);
  let shown = 0;
  const lines = groupedBy(groups, ([run]) => run.section).flatMap((own) => {
    const [[{ section, chapter }]] = own;
    const first = all ? own : own.slice(0, SHOWN_PER_RULE);
    const more = own.slice(first.length).flat().length;
    shown += first.length;
    return [
      `${section === chapter ? 'Feature' : 'Rule'}: ${section.title}`,
      ...first.flatMap((group) => groupLines(group, cwd)),
      ...(more > 0 ? [`  and ${more} more`] : []),
      '',
    ];
  });
  if (shown < failures.length) lines.push('To see every failure in full, add --all-failures.');
  if (failures.some(({ result }) => result.message?.endsWith(', got nothing')))
    lines.push('If the program gives only some of the fields, name them with --fields.');
  return lines;
}

export function countLines(runs: readonly Run[]): string[] {
  const skipped = runs.filter(({ result }) => result.status === 'skipped');
  const reasons = groupedBy(skipped, ({ result }) => result.message)
    .slice(0, 10)
    .map((alike) => `${alike.length} skipped, ${alike[0].result.message?.slice(0, 200)}`);
  return [...reasons, `${runs.length} example${runs.length === 1 ? '' : 's'}: ${tally(runs)}`];
}

/** What identical failures have in common. Two crashes differ by their logs alone. */
function symptom({ result: { status, message, step, last, logs } }: Run): string {
  const crashed = last !== undefined && 'error' in last.reply;
  return JSON.stringify([message, status !== 'failed' && step?.text, crashed && logs]);
}

function groupLines([run, ...alike]: Run[], cwd: string): string[] {
  const named = ({ example, chapter, line }: Run): string =>
    `${example.title} (${locationOf(chapter.file, line, cwd)})`;
  const { step, message = '', last, logs } = run.result;
  const details = [
    ...(step ? [`at: ${step.text}`] : []),
    ...logLines(message.slice(0, 2000)),
    ...(last ? [`request: ${JSON.stringify(last.request)}`] : []),
    ...(logs?.trim() ? ['standard error:', ...logLines(logs).map((line) => `  ${line}`)] : []),
  ];
  if (alike.length > 0) {
    const such = alike.length > ALIKE_NAMED ? ', such as' : '';
    details.push(
      `the same in ${counted(alike.length, 'more example')}${such}:`,
      ...alike.slice(0, ALIKE_NAMED).map((other) => `  ${named(other)}`),
    );
  }
  return [`  ✗ ${named(run)}`, ...details.map((line) => `      ${line}`)];
}

function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}
