// What the commands use of the book.
import type { Envelope } from '@cucumber/messages';
import { EXTENSION } from '../package-paths.js';
import { readBook } from './book.js';
import type { Circumstances } from './parts/cover.js';
import { renderBook } from './render.js';

export { readBook, runsIn, tally, type Run } from './book.js';
export { fileNameFrom } from './formatter.js';
export { isBroken } from './results.js';

/** Where Cucumber finds the formatters for the rulebook and for its own report. */
export const FORMATTERS = {
  book: new URL(`formatter${EXTENSION}`, import.meta.url).href,
  cucumber: new URL(`cucumber-report${EXTENSION}`, import.meta.url).href,
};

/** The rulebook of a run that has ended, as HTML. */
export function rulebookOf(
  envelopes: readonly Envelope[],
  circumstances: Circumstances,
  fileName?: (uri: string) => string,
): Promise<string> {
  return renderBook(readBook(envelopes, fileName), circumstances);
}
export { OWN_EXAMPLE } from './parts/glossary.js';
