// Connects your class to the rulebook. Add to it when you go on to `rulebook kata --all`.
import { serve } from './protocol.js';
import { TennisGame, type Side } from './tennis.js';

await serve('tennis', {
  start: () => new TennisGame(),
  play: (game, move: Side) => game.winPoint(move),
  view: (game) => ({ call: game.call() }),
});
