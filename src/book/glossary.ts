import path from 'node:path';
import type { Envelope } from '@cucumber/messages';
import type { Query } from '@cucumber/query';

export interface Glossary {
  /** Each step's pattern, the game whose file defines it, and a use of it from this run. */
  steps: { topic: string; pattern: string; use?: string }[];
  /** What each {placeholder} stood for in this run. */
  parameters: { name: string; values: string[] }[];
}

const KEYWORDS: Record<string, string> = { Context: 'Given', Action: 'When', Outcome: 'Then' };

export function glossaryOf(query: Query, envelopes: readonly Envelope[]): Glossary {
  const uses = new Map<string, string>();
  const values = new Map(
    envelopes.flatMap(({ parameterType: type }) => (type ? [[type.name, new Set<string>()]] : [])),
  );
  for (const testStep of query.findAllTestSteps()) {
    const step = query.findPickleStepBy(testStep);
    const [id] = testStep.stepDefinitionIds ?? [];
    if (!step || !id) continue;
    if (!uses.has(id)) uses.set(id, `${KEYWORDS[step.type ?? ''] ?? '*'} ${step.text}`);
    for (const { parameterTypeName, group } of testStep.stepMatchArgumentsLists?.[0]
      .stepMatchArguments ?? []) {
      values.get(parameterTypeName ?? '')?.add(group.value ?? '');
    }
  }
  return {
    steps: query.findAllStepDefinitions().map(({ id, pattern, sourceReference }) => ({
      topic: path.basename(sourceReference.uri ?? '').split(/[-.]/)[0],
      pattern: pattern.source,
      use: uses.get(id),
    })),
    // The reasons for a refusal are a closed list, and a reader needs all of it.
    parameters: [...values].map(([name, seen]) => ({
      name,
      values: [...seen].slice(0, name === 'reason' ? undefined : 4),
    })),
  };
}
