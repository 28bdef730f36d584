import { test } from 'node:test';
import { expect } from 'chai';
import { play, start } from '../src/tennis/index.js';

test('play leaves the state it was given as it was', () => {
  const state = start();
  play(state, 1);
  expect(state).to.deep.equal(start());
});
