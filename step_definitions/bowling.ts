import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import './parameter-types.js';
import './refusals.js';
import type { GameWorld } from './world.js';

Given('a new game of bowling', async function (this: GameWorld) {
  await this.begin('bowling', ['the bowler'], {});
});

Given('the bowler has knocked down {numbers} in each of {int} frames', repeatFrame);
When('the bowler knocks down {numbers} in each of {int} frames', repeatFrame);

When('the bowler knocks down {numbers}', async function (this: GameWorld, pins: number[]) {
  if (pins.length > 1) await this.play(pins.slice(0, -1));
  await this.play(pins.slice(-1));
});

Given('the bowler has bowled {string}', bowlMarks);
When('the bowler bowls {string}', bowlMarks);

Then('the game is over', function (this: GameWorld) {
  this.expect('over', true);
});

Then('the game is not over', function (this: GameWorld) {
  this.expect('over', false);
});

Then('the sheet reads:', function (this: GameWorld, sheet: DataTable) {
  for (const { frame, marks, total } of sheet.transpose().hashes()) {
    const box = `players.0.frames.${Number(frame) - 1}`;
    this.expect(`${box}.marks`, marks, `marks in frame ${frame}`);
    this.expect(`${box}.total`, total === '' ? null : Number(total), `total in frame ${frame}`);
  }
});

Then('frame {int} is marked {string}', function (this: GameWorld, frame: number, marks: string) {
  this.expect(`players.0.frames.${frame - 1}.marks`, marks, `marks in frame ${frame}`);
});

Then('the total is {int}', function (this: GameWorld, total: number) {
  this.expect('players.0.total', total, 'total');
});

Then(
  'the next ball is ball {int} of frame {int}',
  function (this: GameWorld, ball: number, frame: number) {
    this.expect('frame', frame);
    this.expect('ball', ball);
  },
);

Then('{int} pin(s) is/are standing', function (this: GameWorld, count: number) {
  this.expect('pinsStanding', count);
});

Then('the highest possible score is {int}', function (this: GameWorld, max: number) {
  this.expect('players.0.max', max, 'highest possible score');
});

Then(
  'ball {int} of frame {int} is refused because {reason}',
  function (this: GameWorld, ball: number, frame: number, code: string) {
    this.expectRefusal(code, { frame, ball });
  },
);

// From words to moves

async function bowlMarks(this: GameWorld, marks: string): Promise<void> {
  let pins = 0;
  const moves = (marks.match(/\(\d\)|\S/g) ?? []).map((mark) => {
    pins = { X: 10, '/': 10 - pins, '-': 0, F: 0 }[mark] ?? Number(mark.replace(/[()]/g, ''));
    if (mark === 'F') return 'foul';
    return mark.startsWith('(') ? { pins, split: true } : pins;
  });
  await this.play(moves);
}

async function repeatFrame(this: GameWorld, pins: number[], frames: number): Promise<void> {
  await this.play(Array(frames).fill(pins).flat());
}
