// Uno steps that set a game up. Each adds to the options, and the game starts afresh.
import { isDeepStrictEqual } from 'node:util';
import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import { assert } from 'chai';
import { comparable } from '../src/protocol/expectations.js';
import { listed } from './parameter-types.js';
import type { GameWorld } from './world.js';

Given('a round of Uno with these cards:', layOut);
When('a round of Uno is set up with these cards:', layOut);

Given(
  "{player}'s hand is {cards}",
  async function (this: GameWorld, player: string, cards: string[]) {
    await arrange(this, { hands: handsOf(this).with(this.indexOf(player), cards) });
  },
);

Given('the discard pile is {cards}', async function (this: GameWorld, discards: string[]) {
  await arrange(this, { discards });
});

Given('the draw pile is {cards}', async function (this: GameWorld, drawPile: string[]) {
  await arrange(this, { drawPile });
});

Given('the pack begins with:', function (this: GameWorld, table: DataTable) {
  this.options.pack = table.raw().flat();
});

Given('the cards drawn for the deal are {cards}', function (this: GameWorld, cards: string[]) {
  this.options.dealerDraw = cards;
});

Given('the card(s) turned up will be {cards}', function (this: GameWorld, cards: string[]) {
  this.options.turnedUp = cards;
});

When('a round is dealt to {players}', async function (this: GameWorld, players: string[]) {
  const { turnedUp, pack = [], ...options } = this.options;
  delete options.position;
  const stated = turnedUp ? [...plainHands(players.length), ...(turnedUp as string[])] : pack;
  await this.begin('uno', players, { ...options, players, pack: stated });
});

Given('the next shuffle will give {cards}', stateShuffle);

Given('the next shuffle will begin with:', async function (this: GameWorld, table: DataTable) {
  await stateShuffle.call(this, table.raw().flat());
});

Given('the scores stand at {numbers}', async function (this: GameWorld, scores: number[]) {
  await arrange(this, { scores });
});

Given('the house rule "{houseRule}"', async function (this: GameWorld, rule: string) {
  await setUp(this, { [rule]: true });
});

Given('the game is played for the lowest score', async function (this: GameWorld) {
  await setUp(this, { lowScore: true });
});

Given('the color named is {color}', async function (this: GameWorld, color: string) {
  await arrange(this, { color });
});

Given(
  '{player} is to play, with play running to the {direction}',
  async function (this: GameWorld, player: string, direction: string) {
    await arrange(this, { turn: this.indexOf(player), direction: direction === 'left' ? 1 : -1 });
  },
);

// Positions that must be refused

When("{player}'s hand is empty", async function (this: GameWorld, player: string) {
  await arrange(this, { hands: handsOf(this).with(this.indexOf(player), []) });
});

When('only {int} of the hands are laid out', async function (this: GameWorld, count: number) {
  await arrange(this, { hands: handsOf(this).slice(0, count) });
});

When('the discard pile is empty', async function (this: GameWorld) {
  await arrange(this, { discards: [] });
});

When('someone in seat {int} is to play', async function (this: GameWorld, seat: number) {
  await arrange(this, { turn: seat - 1 });
});

When('play runs {int} seats at a time', async function (this: GameWorld, direction: number) {
  await arrange(this, { direction });
});

When('the pack is also stated', async function (this: GameWorld) {
  await setUp(this, { pack: [] });
});

// Seeds. Deals are compared only with each other, so any generator will do.

When(
  'a round is dealt to {players} with seed {float}',
  async function (this: GameWorld, players: string[], seed: number) {
    await setUp(this, { players, seed });
  },
);

When('it is dealt again with seed {int}', async function (this: GameWorld, seed: number) {
  this.remembered = await this.field('hands');
  await setUp(this, { seed });
});

Then('the cards are the same as before', async function (this: GameWorld) {
  await expectSameDeal(this, true);
});

Then('the cards are not the same as before', async function (this: GameWorld) {
  await expectSameDeal(this, false);
});

async function expectSameDeal(world: GameWorld, same: boolean): Promise<void> {
  if (!world.compares('hands')) return;
  const [before, now] = [world.remembered, await world.field('hands')].map((hands) =>
    comparable('hands', hands),
  );
  assert(before && now, 'hands: expected two deals to compare, got fewer');
  assert(
    isDeepStrictEqual(before, now) === same,
    `hands: expected ${same ? 'the same cards, got others' : 'other cards, got the same'}`,
  );
}

// From words to options

async function layOut(this: GameWorld, table: DataTable): Promise<void> {
  const { discards, 'draw pile': drawPile = '', ...hands } = table.rowsHash();
  const position = {
    hands: Object.values(hands).map(listed),
    discards: listed(discards),
    drawPile: listed(drawPile),
  };
  await setUp(this, { players: Object.keys(hands), position });
}

function handsOf(world: GameWorld): string[][] {
  return (world.options.position as { hands: string[][] }).hands;
}

async function stateShuffle(this: GameWorld, cards: string[]): Promise<void> {
  await setUp(this, { shuffles: [...((this.options.shuffles as string[][]) ?? []), cards] });
}

/** Seven cards a player that no example about the first card cares for: yellow and green numbers. */
function plainHands(players: number): string[] {
  const numbers = ['yellow', 'green'].flatMap((color) =>
    [...'123456789'].map((n) => `${color} ${n}`),
  );
  return [...numbers, ...numbers].slice(0, 7 * players);
}

async function setUp(world: GameWorld, more: object): Promise<void> {
  const options: Record<string, unknown> = { ...world.options, ...more };
  // Until the players are known there is nothing to start.
  if (options.players) await world.begin('uno', options.players as string[], options);
  else world.options = options;
}

async function arrange(world: GameWorld, more: object): Promise<void> {
  await setUp(world, { position: { ...(world.options.position as object), ...more } });
}
