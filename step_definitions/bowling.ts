import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import './parameter-types.js';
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

// From words to moves

async function repeatFrame(this: GameWorld, pins: number[], frames: number): Promise<void> {
  await this.play(Array(frames).fill(pins).flat());
}
