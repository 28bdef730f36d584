import { readResult } from '../../notation/tennis-result.js';
import { start, type Side } from '../../tennis/index.js';
import { numberIn, quoted, type Auditor, type Cells, type Problem } from '../auditor.js';
import { BEST_OF, usualFormats } from './formats.js';
import { auditPoints } from './points.js';
import { auditResult } from './results.js';

/** Without a format, a row is sound if any usual one explains it. */
export function tennisAuditor(format?: string): Auditor {
  start({ format }); // refuses a format that cannot be read
  const anyLength = format ? [format] : usualFormats();
  const byLength = new Map(BEST_OF.map((length) => [length, usualFormats(length)]));

  function check(cells: Cells): Problem | null {
    if (format || !cells.best_of) return problemUnder(anyLength, cells);
    const bestOf = numberIn(cells.best_of);
    const formats = byLength.get(bestOf);
    if (!formats)
      return {
        code: 'invalid-best-of',
        message: `best_of is 1, 3, 5, 7 or 9, not ${quoted(cells.best_of)}`,
      };
    const problem = problemUnder(formats, cells);
    const sound =
      problem &&
      [3, 5, 1].find(
        (length) => length !== bestOf && !problemUnder(byLength.get(length) as string[], cells),
      );
    return sound
      ? {
          code: problem.code,
          message: `${problem.message}; best_of is ${bestOf}, but the row would be sound as best of ${sound}`,
        }
      : problem;
  }

  return { needs: ['pbp', 'score'], uses: ['winner', 'best_of'], check };
}

function problemUnder(formats: readonly string[], { pbp, score, winner }: Cells): Problem | null {
  // Some files name the winner instead, which says nothing about the points.
  const side = numberIn(winner);
  if (side !== 1 && side !== 2 && !Number.isNaN(side))
    return { code: 'wrong-winner', message: `winner is 1 or 2, not ${side}` };
  const result = score === undefined ? undefined : readResult(score);
  if (result && 'code' in result) return result;
  if (result && !pbp) return auditResult(result, formats);
  return auditPoints(
    pbp ?? '',
    { winner: (side || undefined) as Side | undefined, result },
    formats,
  );
}
