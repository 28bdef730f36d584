import { isBroken, tally, type Run } from '../book/index.js';
import { printable } from '../printable.js';

/** One mistake breaks many examples of a Rule in the same way; the book has them all. */
const SHOWN_PER_RULE = 3;

/** The failures under their Rules, the reasons for any skips, and the count. */
export function summaryLines(runs: readonly Run[]): string[] {
  const broken = runs.filter(({ result }) => isBroken(result));
  const failures = [...new Set(broken.map((run) => run.section))].flatMap((section) => {
    const own = broken.filter((run) => run.section === section);
    const more = own.length > SHOWN_PER_RULE ? [`  and ${own.length - SHOWN_PER_RULE} more`] : [];
    const kind = section === own[0].chapter ? 'Feature' : 'Rule';
    return [
      `${kind}: ${section.title}`,
      ...own.slice(0, SHOWN_PER_RULE).flatMap(failureLines),
      ...more,
      '',
    ];
  });
  const skips = runs.flatMap(({ result }) =>
    result.status === 'skipped' ? `${result.message}` : [],
  );
  const reasons = [...new Set(skips)]
    .slice(0, 10)
    .map(
      (reason) =>
        `${skips.filter((one) => one === reason).length} skipped, ${reason.slice(0, 200)}`,
    );
  return [
    ...failures,
    ...reasons,
    `${runs.length} example${runs.length === 1 ? '' : 's'}: ${tally(runs)}`,
  ].map(printable);
}

function failureLines({ example, chapter, line, result }: Run): string[] {
  return [
    `  ✗ ${example.title} (${chapter.file}:${line})`,
    ...(result.step ? [`      at: ${result.step.text}`] : []),
    `      ${result.message?.slice(0, 2000)}`,
    ...(result.last ? [`      request: ${JSON.stringify(result.last.request)}`] : []),
  ];
}
