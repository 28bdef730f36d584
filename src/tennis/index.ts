export { play, start, type State } from './match.js';
export type { Side, Tally } from './tally.js';
export { view, type View } from './view.js';
