// Connects your class to the rulebook. Add to it when you go on to `rulebook kata --all`.
import { serve } from './protocol.js';
import { BowlingGame } from './bowling.js';

await serve('bowling', {
  start: () => new BowlingGame(),
  play: (game, move: number) => game.roll(move),
  view(game) {
    const frames = Array.from({ length: 10 }, (_, index) => ({
      marks: game.marks(index + 1),
      total: game.runningTotal(index + 1),
    }));
    return { over: game.isOver(), players: [{ total: game.score(), frames }] };
  },
});
