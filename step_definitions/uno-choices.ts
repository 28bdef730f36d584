// Uno steps about one player's view, and the moves that are open.
import { Then, When, type DataTable } from '@cucumber/cucumber';
import { describeMove } from '../src/notation/uno-moves.js';
import type { Move } from '../src/uno/index.js';
import './parameter-types.js';
import { expectSame, type GameWorld } from './world.js';

When('{player} looks at the table', async function (this: GameWorld, player: string) {
  await this.lookAs(this.indexOf(player));
});

When('someone in seat {int} looks at the table', async function (this: GameWorld, seat: number) {
  await this.lookAs(seat - 1);
});

When('someone in seat {int} draws', async function (this: GameWorld, seat: number) {
  await this.play([{ player: seat - 1, action: 'draw' }]);
});

Then(
  "{player}'s {int} cards are face down",
  function (this: GameWorld, player: string, count: number) {
    this.expect(`hands.${this.indexOf(player)}`, Array(count).fill(null), `${player}'s hand`);
  },
);

Then("the draw pile's {int} cards are face down", function (this: GameWorld, count: number) {
  this.expect('drawPile', Array(count).fill(null));
});

Then('no move is open', function (this: GameWorld) {
  this.expect('legalMoves', []);
});

Then('the open moves are:', function (this: GameWorld, table: DataTable) {
  const moves = this.field('legalMoves');
  const said = Array.isArray(moves)
    ? moves.map((move: Move) => describeMove(move, this.names)).sort()
    : moves;
  expectSame('open moves', said, table.raw().flat().sort());
});
