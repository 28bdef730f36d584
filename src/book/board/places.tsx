// The places in the page that the script fills.
import type { JSX } from 'preact';
import type { Check } from '../../protocol/expectations.js';
import type { Board } from './controls.js';

/** One run of an example that stands under a Rule. */
export interface RuleRun {
  /** The Rule's anchor. */
  rule: string;
  tags: readonly string[];
  checks: readonly Check[];
}

export const BoardDialog: (props: {
  boards: Record<string, Board>;
  runs: readonly RuleRun[];
}) => JSX.Element = () => <dialog id="board" aria-labelledby="board-title" />;

export function ResumePlace(): JSX.Element {
  return <div id="resume" />;
}
