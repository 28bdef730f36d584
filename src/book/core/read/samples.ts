// An example that ran, written out again as a feature file that needs no other.
import type * as messages from '@cucumber/messages';
import type { Query } from '@cucumber/query';

export function sampleOf(
  query: Query,
  { pickle, testCase }: { pickle: messages.Pickle; testCase: messages.TestCase },
): string {
  const { feature, scenario } = query.findLineageBy(pickle) ?? {};
  const isEnglish = pickle.language === 'en';
  const needsTags = testCase.testSteps.some((one) => query.findHookBy(one)?.tagExpression);
  const lines = [
    ...(isEnglish ? [] : [`# language: ${pickle.language}`]),
    ...(needsTags ? [pickle.tags.map(({ name }) => name).join(' ')] : []),
    `${feature?.keyword}: ${feature?.name}`,
    `  ${isEnglish ? 'Example' : scenario?.keyword}: ${pickle.name.replaceAll('\n', ' ')}`,
    ...pickle.steps.flatMap((step) => [
      `    ${query.findStepBy(step)?.keyword}${step.text}`,
      ...argumentLines(step.argument).map((line) => `      ${line}`),
    ]),
  ];
  return lines.join('\n');
}

function argumentLines({ dataTable, docString }: messages.PickleStepArgument = {}): string[] {
  if (dataTable) return tableLines(dataTable);
  if (!docString) return [];
  const content = docString.content.replaceAll('"""', '\\"\\"\\"');
  return [`"""${docString.mediaType ?? ''}`, ...content.split('\n'), '"""'];
}

function tableLines({ rows }: messages.PickleTable): string[] {
  const table = rows.map(({ cells }) =>
    cells.map(({ value }) => value.replace(/[\\|]/g, '\\$&').replaceAll('\n', '\\n')),
  );
  const widths = table[0].map((_, at) => Math.max(...table.map((cells) => cells[at].length)));
  return table.map(
    (cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`,
  );
}
