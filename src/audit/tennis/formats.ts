// Files rarely state the format, so each row is tried under the usual ones, the commonest first.
import { PRESETS } from '../../tennis/index.js';
import type { Problem } from '../auditor.js';

/** What is wrong with a row under one format, and how far into the row that showed. */
export interface Finding extends Problem {
  reached: number;
}

export const BEST_OF = [1, 3, 5, 7, 9];

const MATCH_TIE_BREAKS = ['TB10', 'TB7'];
const FAMILIES = [
  { sets: ['6/TB7', '6', '6/TB7@8'], deciders: ['6', '6/TB10', '6/TB7@12', ...MATCH_TIE_BREAKS] },
  {
    sets: ['4/TB7', '4/TB7@3', '4/TB5NOAD', '4/TB5NOAD@3'],
    deciders: ['4', '4/TB10', ...MATCH_TIE_BREAKS],
  },
];

/** The TODS codes of the usual formats for a match of this length, or of any usual length. */
export function usualFormats(bestOf?: number): string[] {
  const lengths = bestOf ? [bestOf] : [3, 5];
  const codes = FAMILIES.flatMap(({ sets, deciders }) =>
    sets.flatMap((set) =>
      ['', ...deciders.map((decider) => `-F:${decider}`)].flatMap((last) =>
        lengths.map((length) => `SET${length}-S:${set}${last}`),
      ),
    ),
  );
  const presets = [...PRESETS.values()].filter(
    (code) => !bestOf || code.startsWith(`SET${bestOf}`),
  );
  return [...new Set([...codes, ...presets])];
}

/** Null if any format explains the row; otherwise what the one that got furthest found. */
export function bestExplanation(
  formats: readonly string[],
  tryFormat: (format: string) => Finding | null,
): Finding | null {
  let furthest: Finding | null = null;
  for (const format of formats) {
    const finding = tryFormat(format);
    if (!finding) return null;
    if (!furthest || finding.reached > furthest.reached) furthest = finding;
  }
  return furthest;
}
