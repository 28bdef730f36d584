// What happened to each example, read from Cucumber's messages.
import type { Pickle, TestCaseStarted } from '@cucumber/messages';
import type { Query } from '@cucumber/query';
import type { Check, Expectation } from '../protocol/expectations.js';
import type { Exchange } from '../protocol/messages.js';

export const STATUSES = ['passed', 'failed', 'undefined', 'skipped', 'not run'] as const;
export type Status = (typeof STATUSES)[number];

export interface Result {
  status: Status;
  /** For anything but a pass: why, and the step where it stopped. */
  message?: string;
  step?: { text: string; line: number };
  /** The last request and reply. */
  last?: Exchange;
  /** The last reply that held a state: what the table looked like when a move was refused. */
  lastAccepted?: Exchange;
  /** How many moves the Givens made. */
  given: number;
  /** What the steps expected of each reply. */
  checks: Check[];
  /** What the program wrote to standard error during an example that failed. */
  logs?: string;
}

export const NOT_RUN: Result = { status: 'not run', given: 0, checks: [] };

export const isBroken = ({ status }: Result): boolean =>
  status === 'failed' || status === 'undefined';

/** Results by the id of their example or, in an outline, of their row. */
export function resultsIn(query: Query): Map<string | undefined, Result> {
  return new Map(
    query.findAllTestCaseStarted().map((started) => {
      const pickle = query.findPickleBy(started) as Pickle;
      return [pickle.astNodeIds.at(-1), resultOf(query, started)];
    }),
  );
}

function resultOf(query: Query, started: TestCaseStarted): Result {
  const result: Result = { status: 'passed', given: 0, checks: [] };
  let acted = false;
  let excuse: string | undefined;
  for (const [finished, testStep] of query.findTestStepFinishedAndTestStepBy(started)) {
    const step = query.findPickleStepBy(testStep);
    acted ||= step?.type === 'Action';
    for (const { fileName, body } of query.findAttachmentsBy(finished)) {
      if (fileName === 'expected.json') addChecks(result, JSON.parse(body));
      if (fileName === 'stderr.txt') result.logs = body;
      if (fileName === 'skipped.txt') excuse = body;
      if (fileName !== 'exchange.json') continue;
      result.last = JSON.parse(body) as Exchange;
      if ('state' in result.last.reply) result.lastAccepted = result.last;
      if (!acted) result.given = result.last.request.moves.length;
    }

    const { status, exception } = finished.testStepResult;
    // A step that nobody defined must show even when an earlier one was skipped.
    if (
      status === 'PASSED' ||
      isBroken(result) ||
      (status === 'SKIPPED' && result.status === 'skipped')
    )
      continue;
    result.step = step && { text: step.text, line: query.findStepBy(step)?.location.line ?? 0 };
    result.status =
      status === 'SKIPPED' ? 'skipped' : status === 'UNDEFINED' ? 'undefined' : 'failed';
    result.message = exception?.message ?? excuse ?? explain(status, result.last);
  }
  if (query.findPickleBy(started)?.steps.length === 0) {
    return { ...result, status: 'undefined', message: 'this example has no steps' };
  }
  return result;
}

function addChecks({ checks, last, lastAccepted }: Result, expectations: Expectation[]): void {
  for (const expectation of expectations) {
    const { request } = (expectation.path.startsWith('refused.') ? last : lastAccepted) as Exchange;
    if (checks.at(-1)?.request !== request) checks.push({ request, expectations: [] });
    checks.at(-1)?.expectations.push(expectation);
  }
}

function explain(status: string, last?: Exchange): string {
  if (status === 'UNDEFINED')
    return 'no step is defined with these words; the glossary lists those that are';
  if (status === 'AMBIGUOUS') return 'more than one step is defined with these words';
  if (status === 'PENDING') return 'this step is not written yet';
  return last && 'unsupported' in last.reply
    ? `unsupported: ${last.reply.unsupported}`
    : 'it was not tried';
}
