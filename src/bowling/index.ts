export { play, start } from './game.js';
export type { State } from './state.js';
export { view, type FrameView, type PlayerView, type View } from './view.js';
