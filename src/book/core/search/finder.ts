// Ranks the catalog's entries for a question. It needs no browser.
import MiniSearch, { type SearchOptions } from 'minisearch';
import type { Entry, Group } from './catalog.js';
import { citing } from './citations.js';
import { NEAR_WORDS } from './english.js';
import { pairsOf, termOf, termsOf, wordsOf } from './terms.js';

export interface Found extends Entry {
  part?: string;
  chapter?: string;
  chapterProse?: string;
}

/** What a match in each field is worth. */
const FIELDS = {
  title: 2,
  prose: 1.2,
  examples: 0.6,
  chapter: 0.8,
  chapterProse: 0.4,
  part: 1,
  source: 0.5,
  steps: 0.2,
};
const PAIR = 0.5;
const NEAR_WORD = 0.5;
const ASIDE = 0.4;

const MOST_FOUND = 20;
/** What scores less than this share of the best is left out. */
const WEAKEST = 0.25;

type Scores = Map<number, number>;

export class Finder {
  private readonly entries: Found[];
  private readonly index = new MiniSearch({
    fields: Object.keys(FIELDS),
    tokenize: (text) =>
      text
        .split(/[.;:!?]\s/)
        .map(termsOf)
        .flatMap((terms) => [...terms, ...pairsOf(terms)]),
    searchOptions: { boost: FIELDS, tokenize: (term) => [term] },
  });

  constructor(catalog: Group[]) {
    this.entries = catalog.flatMap(({ part, chapter, prose, entries }) =>
      entries.map((entry) => ({ ...entry, part, chapter, chapterProse: prose })),
    );
    this.index.addAll(this.entries.map((entry, id) => ({ ...entry, id })));
  }

  find(question: string): Found[] {
    const cited = citing(this.entries, question);
    return cited.length > 0 ? cited : this.ranked(question);
  }

  private ranked(question: string): Found[] {
    const terms = termsOf(this.respaced(question));
    const byTerm = [...new Set(terms)].map((term) => this.scoresFor(term, term === terms.at(-1)));
    const byPair = pairsOf(terms).map((pair) => this.matches(pair, PAIR));
    const scored = this.entries.map((entry, id) => {
      const sum = [...byTerm, ...byPair].reduce((total, one) => total + (one.get(id) ?? 0), 0);
      const covered = byTerm.filter((one) => one.has(id)).length;
      return { entry, score: sum * covered * (entry.aside ? ASIDE : 1) };
    });
    scored.sort((a, b) => b.score - a.score);
    return scored
      .filter(({ score }) => score > scored[0].score * WEAKEST)
      .slice(0, MOST_FOUND)
      .map(({ entry }) => entry);
  }

  /** Writes "checkout" as "check out", or the other way, if that is how the book has it. */
  private respaced(question: string): string {
    const words = wordsOf(question);
    return words
      .flatMap((word, at) => {
        const joined = word + words[at + 1];
        return [this.apart(word) ?? word, ...(this.has(termOf(joined)) ? [joined] : [])];
      })
      .join(' ');
  }

  private apart(word: string): string | undefined {
    for (let cut = 2; cut < word.length - 1; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      if (/^\D+$/.test(word) && this.has(halves.map(termOf).join(' ')))
        return [...halves, ...(this.has(termOf(word)) ? [word] : [])].join(' ');
    }
  }

  /** A term that the book lacks may be misspelled or, if it is the last, not yet typed out. */
  private scoresFor(term: string, isLast: boolean): Scores {
    const near = NEAR_WORDS.map((words) => words.map(termOf)).filter((one) => one.includes(term));
    const isUnknown = near.length === 0 && /^\p{L}+$/u.test(term) && !this.has(term);
    const fuzzy = term.length < 4 ? 0 : term.length < 8 ? 1 : 2;
    const scores = this.matches(term, 1, isUnknown ? { fuzzy, prefix: isLast } : {});
    for (const other of near.flat())
      for (const [id, score] of this.matches(other, NEAR_WORD))
        scores.set(id, Math.max(score, scores.get(id) ?? 0));
    return scores;
  }

  private matches(term: string, weight: number, options?: SearchOptions): Scores {
    return new Map(this.index.search(term, options).map(({ id, score }) => [id, score * weight]));
  }

  private has(term: string): boolean {
    return this.index.search(term).length > 0;
  }
}
