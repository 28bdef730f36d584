import { start, view, type Scoring } from '../../bowling/index.js';
import { readMarks } from '../../notation/bowling-marks.js';
import { numberIn, quoted, type Auditor, type Problem } from '../auditor.js';

export function bowlingAuditor(scoring?: Scoring): Auditor {
  start({ scoring }); // refuses a scoring that there is not
  return {
    needs: ['marks'],
    uses: ['total', 'running'],
    withoutThem: 'there is no total or running column, so no sums are checked',
    check({ marks = '', total, running }) {
      const { over, frame, ball, players } = view(readMarks(marks, { scoring }).state);
      if (!over)
        return {
          code: 'unfinished-game',
          message: `the game stops before frame ${frame}, ball ${ball}`,
        };
      const totals = players[0].frames.map((one) => one.total);
      const problem = running ? runningProblem(running.match(/[^\s,;|]+/g) ?? [], totals) : null;
      if (problem || !total || numberIn(total) === players[0].total) return problem;
      return { code: 'wrong-total', message: correction(totals, totals.length - 1, total) };
    },
  };
}

function runningProblem(written: string[], totals: (number | null)[]): Problem | null {
  const code = 'wrong-running-total';
  const wrong = totals.findIndex((total, index) => numberIn(written[index]) !== total);
  if (wrong !== -1) return { code, message: correction(totals, wrong, written[wrong]) };
  return written.length > totals.length
    ? { code, message: `there are ${written.length} running totals for ${totals.length} frames` }
    : null;
}

function correction(totals: (number | null)[], index: number, written?: string): string {
  return `the total after frame ${index + 1} is ${totals[index]}, ${written ? `not ${quoted(written)}` : 'but none is given'}`;
}
