import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import { listed } from './parameter-types.js';
import './refusals.js';
import type { GameWorld } from './world.js';

/** One ball on a sheet: a character, or a digit in brackets for a circled split. */
const MARK = /\(\d\)|\S/g;

Given('a new game of bowling', function (this: GameWorld) {
  this.prepare('bowling', ['the bowler'], {});
});

Given('a game of bowling for {players}', async function (this: GameWorld, players: string[]) {
  await this.begin('bowling', players, { players });
});

When('a game of bowling is set up for {string}', async function (this: GameWorld, players: string) {
  await this.begin('bowling', listed(players), { players: listed(players) });
});

When(
  'a game of bowling is set up for {int} players',
  async function (this: GameWorld, count: number) {
    const players = Array.from({ length: count }, (_, index) => `Player ${index + 1}`);
    await this.begin('bowling', players, { players });
  },
);

Given('a game of bowling with {string} scoring', beginWithScoring);
When('a game of bowling is set up with {string} scoring', beginWithScoring);
Given('a league game at {int}% of {int} for:', beginWithHandicap);
When('a league game is set up at {int}% of {int} for:', beginWithHandicap);

Given('everyone has knocked down {numbers} in each of {int} frames', repeatFrame);
Given('the bowler has knocked down {numbers} in each of {int} frames', repeatFrame);
When('the bowler knocks down {numbers} in each of {int} frames', repeatFrame);

When('the bowler knocks down {numbers}', async function (this: GameWorld, pins: number[]) {
  await this.play(pins);
});

Given('{bowler} has bowled {string}', bowlMarks);
When('{bowler} bowls {string}', bowlMarks);

When(
  '{int} pins fall, {int} of them illegally',
  async function (this: GameWorld, pins: number, illegal: number) {
    await this.play([{ pins, illegal }]);
  },
);

Given('the ball has left pin(s) {numbers}', leavePins);
When('the ball leaves pin(s) {numbers}', leavePins);

When('the ball leaves no pins', async function (this: GameWorld) {
  await leavePins.call(this, []);
});

When('the ball is declared dead', async function (this: GameWorld) {
  await this.play(['dead']);
});

Then('the sheet reads:', function (this: GameWorld, sheet: DataTable) {
  expectSheet(this, 0, sheet);
});

Then("{player}'s sheet reads:", function (this: GameWorld, player: string, sheet: DataTable) {
  expectSheet(this, this.indexOf(player), sheet);
});

Then('the sheet is headed {string}', function (this: GameWorld, name: string) {
  this.expect('players.0.name', name, 'name');
});

Then('frame {int} is marked {string}', function (this: GameWorld, frame: number, marks: string) {
  this.expect(`players.0.frames.${frame - 1}.marks`, marks, `marks in frame ${frame}`);
});

Then('frame {int} shows {count} split', function (this: GameWorld, frame: number, count: number) {
  this.expect(`players.0.frames.${frame - 1}.split`, count > 0, `split in frame ${frame}`);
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

Then('the pins standing are {numbers}', function (this: GameWorld, pins: number[]) {
  this.expect('standing', pins);
});

Then('it is not known which pins are standing', function (this: GameWorld) {
  this.expect('standing', null);
});

Then('the highest possible score is {int}', function (this: GameWorld, max: number) {
  this.expect('players.0.max', max, 'highest possible score');
});

Then('{player} can still reach {int}', function (this: GameWorld, player: string, max: number) {
  this.expect(`players.${this.indexOf(player)}.max`, max, `${player}'s highest possible score`);
});

Then("{player}'s handicap is {int}", function (this: GameWorld, player: string, handicap: number) {
  this.expect(`players.${this.indexOf(player)}.handicap`, handicap, `${player}'s handicap`);
});

Then(
  '{player} has {int}, and {int} with handicap',
  function (this: GameWorld, player: string, total: number, withHandicap: number) {
    const sheet = `players.${this.indexOf(player)}`;
    this.expect(`${sheet}.total`, total, `${player}'s total`);
    this.expect(`${sheet}.totalWithHandicap`, withHandicap, `${player}'s total with handicap`);
  },
);

Then(
  'ball {int} of frame {int} is refused because {reason}',
  async function (this: GameWorld, ball: number, frame: number, code: string) {
    await this.expectRefusal(code, { frame, ball });
  },
);

/** Compares the frames that the table draws, and no others. */
function expectSheet(world: GameWorld, player: number, sheet: DataTable): void {
  for (const { frame, marks, total } of sheet.transpose().hashes()) {
    const box = `players.${player}.frames.${Number(frame) - 1}`;
    world.expect(`${box}.marks`, marks.replace(/[()]/g, ''), `marks in frame ${frame}`);
    const circled = (marks.match(MARK) ?? []).flatMap((mark, ball) =>
      mark.startsWith('(') ? ball + 1 : [],
    );
    if (circled.length > 0)
      world.expect(`${box}.splitBalls`, circled, `splitBalls of frame ${frame}`);
    world.expect(`${box}.total`, total === '' ? null : Number(total), `total in frame ${frame}`);
  }
}

// From words to moves

async function beginWithScoring(this: GameWorld, scoring: string): Promise<void> {
  await this.begin('bowling', ['the bowler'], { scoring });
}

async function beginWithHandicap(
  this: GameWorld,
  percent: number,
  basis: number,
  table: DataTable,
): Promise<void> {
  const players = table.hashes().map((row) => row.player);
  const averages = table.hashes().flatMap((row) => (row.average === '' ? [] : Number(row.average)));
  await this.begin('bowling', players, { players, handicap: { percent, basis, averages } });
}

async function leavePins(this: GameWorld, standing: number[]): Promise<void> {
  await this.play([{ standing }]);
}

async function bowlMarks(this: GameWorld, bowler: string, marks: string): Promise<void> {
  if (this.names.length > 1) this.confirm('turn', this.indexOf(bowler));
  let pins = 0;
  const moves = (marks.match(MARK) ?? []).map((mark) => {
    pins = { X: 10, '/': 10 - pins, '-': 0, F: 0 }[mark] ?? Number(mark.replace(/[()]/g, ''));
    if (mark === 'F') return 'foul';
    return mark.startsWith('(') ? { pins, split: true } : pins;
  });
  await this.play(moves);
}

async function repeatFrame(this: GameWorld, pins: number[], frames: number): Promise<void> {
  await this.play(
    Array(frames * this.names.length)
      .fill(pins)
      .flat(),
  );
}
