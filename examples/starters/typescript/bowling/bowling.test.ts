import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BowlingGame } from './bowling.js';

test('a game of one pin a ball', () => {
  const game = new BowlingGame();
  for (let ball = 0; ball < 20; ball++) game.roll(1);
  assert.equal(game.score(), 20);
});
