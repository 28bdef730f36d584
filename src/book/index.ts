// What the commands use of the book.
export { readBook, runsIn, tally, type Run } from './book.js';
export { fileNameFrom } from './formatter.js';
export { isBroken } from './results.js';
