import type { Position } from '../notation/gherkin/index.js';
import { attempt } from './attempt.js';
import type { Explorer, Ground } from './explorer.js';
import type { Difference, Judge } from './judge.js';

/** Enough for any difference to settle. It is a count and not a time, so that runs repeat. */
const MOST_TRIES = 3000;

/** Takes any simpler position at which the program still differs, until there is none. */
export async function shrink(
  first: Difference,
  explorer: Explorer,
  ground: Ground,
  judge: Judge,
): Promise<Difference> {
  const tried = new Set<string>();

  async function simplerThan({ position }: Difference): Promise<Difference | null> {
    const weight = explorer.weight(position);
    for (const candidate of explorer.simpler(position)) {
      const key = JSON.stringify(candidate);
      if (tried.has(key) || !isWorthTrying(candidate, weight)) continue;
      if (tried.add(key).size > MOST_TRIES) break;
      const verdict = await judge.verdict(candidate);
      if (typeof verdict === 'object') return verdict;
    }
    return null;
  }

  function isWorthTrying(candidate: Position, weight: number): boolean {
    return attempt(() => explorer.weight(candidate) < weight && ground.isFair(candidate)) ?? false;
  }

  let simplest = first;
  for (let next; (next = await simplerThan(simplest));) simplest = next;
  return simplest;
}
