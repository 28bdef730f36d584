export { play, start, type Options } from './match.js';
export type { FinishedSet, State } from './state.js';
export type { Side, Tally } from './tally.js';
export { view, type View } from './view.js';
