import type { Result } from '../../notation/tennis-result.js';
import { start } from '../../tennis/index.js';
import type { Problem } from '../auditor.js';
import { bestExplanation, type Finding } from './formats.js';
import { playSet } from './sets.js';

export const NO_ENDING = 'with no ending such as RET';

export const LOSER_FIRST = { code: 'loser-first', message: "the loser's side is written first" };

export function afterTheWin(ending: string): Problem {
  return { code: 'ending-after-win', message: `${ending} comes after the match was won` };
}

export function auditResult(result: Result, formats: readonly string[]): Finding | null {
  // A finding has reached the index of its set, plus a fraction for how much of that set made sense.
  const finding = bestExplanation(formats, (format) => tryResult(result, format));
  if (finding?.code !== 'impossible-set' || finding.reached < 1) return finding;
  // A set that is sound by itself is at odds with those before it, which is another matter.
  const index = Math.floor(finding.reached);
  const set = result.sets[index];
  const isSoundAlone = formats
    .map((format) => playSet(start({ format }), set))
    .some(({ state, fault }) => !fault && state.sets.length === 1);
  return isSoundAlone
    ? {
        ...finding,
        message: `set ${index + 1} is ${set.text}, which does not fit the format of the sets before`,
      }
    : finding;
}

function tryResult({ sets, ending }: Result, format: string): Finding | null {
  let state = start({ format });
  for (const [index, set] of sets.entries()) {
    const found = (code: string, message: string, progress: number): Finding => ({
      code,
      message: `set ${index + 1} ${message}`,
      reached: index + progress,
    });
    // That the first set could have been a pro set is the weakest explanation of a second one.
    if (state.winner)
      return found('match-over', 'is played after the match was won', index > 1 ? 0.5 : 0);
    const played = playSet(state, set);
    if (played.fault)
      return found(
        'impossible-set',
        played.fault,
        played.state.sets.length > index && set.points.length > 0 ? 0.1 : 0,
      );
    state = played.state;
    if (state.sets.length > index) continue;
    if (index < sets.length - 1) return found('impossible-set', `cannot end ${set.text}`, 0);
    if (!ending) return found('unfinished-match', `stops at ${set.text}, ${NO_ENDING}`, 0.2);
  }
  const reached = sets.length + 1;
  if (ending) return state.winner && { ...afterTheWin(ending), reached };
  if (state.winner === 1) return null;
  if (state.winner === 2) return { ...LOSER_FIRST, reached };
  return {
    code: 'unfinished-match',
    message: `the match stops at ${state.setsWon.join('-')} in sets, ${NO_ENDING}`,
    reached: sets.length,
  };
}
