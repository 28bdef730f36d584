// Uno steps that set a game up. Each adds to the options, and the game starts afresh.
import { Given, When, type DataTable } from '@cucumber/cucumber';
import { listed } from './parameter-types.js';
import type { GameWorld } from './world.js';

Given('a round of Uno with these cards:', async function (this: GameWorld, table: DataTable) {
  const { discards, 'draw pile': drawPile = '', ...hands } = table.rowsHash();
  const position = {
    hands: Object.values(hands).map(listed),
    discards: listed(discards),
    drawPile: listed(drawPile),
  };
  await setUp(this, { players: Object.keys(hands), position });
});

Given(
  "{player}'s hand is {cards}",
  async function (this: GameWorld, player: string, cards: string[]) {
    const { hands } = this.options.position as { hands: string[][] };
    await arrange(this, { hands: hands.with(this.indexOf(player), cards) });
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

// From words to options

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
