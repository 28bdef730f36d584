import { isBroken, readBook, runsIn } from '../book/index.js';
import type { Check } from '../protocol/expectations.js';
import { runFeatures, THE_RULES } from './cucumber.js';

/** One example, or one row of an outline, as the requests that it makes and what it expects. */
export interface Example {
  /** Its anchor in the book and, in an outline, its row from 1. */
  anchor: string;
  row: number | null;
  rule: { anchor: string; title: string; prose: string };
  title: string;
  tags: string[];
  checks: Check[];
}

/** Runs the rules on the model, and gives each example's checks in the book's order. */
export async function examplesAsData(tags?: string): Promise<Example[]> {
  const { chapters } = readBook(await runFeatures({ paths: THE_RULES, tags }));
  return runsIn(chapters).flatMap(({ section, example, line, tags, result }) => {
    if (isBroken(result))
      throw new Error(`"${example.title}" fails on the model: ${result.message}`);
    if (result.checks.length === 0) return [];
    const row =
      example.tables.length > 0 ? example.rows.findIndex((one) => one.line === line) + 1 : null;
    const rule = { anchor: section.id, title: section.title, prose: section.prose };
    return { anchor: example.id, row, rule, title: example.title, tags, checks: result.checks };
  });
}
