// What the commands use of the rulebook.
import type * as core from './core/book.js';
import type { Played } from './games/played.js';

export { runsIn, tally } from './core/book.js';
export { isBroken } from './core/result.js';
export { rulebookOf } from './games/edition.js';
export { formerAnchors } from './games/former-anchors.js';
export { OWN_EXAMPLE } from './games/glossary-intro.js';
export { fileNameFrom, readBook } from './games/reading.js';

export type Book = core.Book<Played>;
export type Chapter = core.Chapter<Played>;
export type Run = core.Run<Played>;
