import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TennisGame } from './tennis.js';

test('the server wins the first point', () => {
  const game = new TennisGame();
  game.winPoint(1);
  assert.equal(game.call(), 'fifteen-love');
});
