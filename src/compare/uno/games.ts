import type { Move, View } from '../../uno/index.js';
import type { Dice } from '../dice.js';
import { isKataCard, PACK, packToDeal } from './cards.js';
import { isKataMove } from './kata.js';
import { someMove } from './moves.js';
import { scoresToEndOn, someOptions } from './setups.js';
import { Table } from './table.js';

/** Most games end with their first round, or a few moves into the second; some run to many. */
export function playOut(dice: Dice): Table {
  const options = someOptions(dice, false);
  const players = options.players.length;
  const table = new Table(options, (cards) =>
    cards === PACK
      ? packToDeal(dice, players, false)
      : dice.shuffled(cards).slice(0, dice.pick([1, 2, cards.length, cards.length])),
  );
  const isLong = dice.chance(players > 5 ? 25 : 4);
  const eagerness = dice.pick(isLong && players > 5 ? [15] : isLong ? [95] : [55, 80, 80, 95]);
  const playOn = (moves: number, isDone: (view: View) => boolean): void => {
    for (let made = 0; made < moves && !isDone(table.view); made++)
      table.make(calledEarly(dice, someMove(dice, table.view.legalMoves, eagerness)));
  };
  playOn(options.position ? 16 : 4, ({ turn }) => turn === null);
  if (options.position && dice.chance(isLong ? 25 : 70))
    table.amend({ position: { ...options.position, scores: scoresToEndOn(dice, table.view) } });
  playOn(isLong ? 70 : dice.pick([0, 0, 0, 1, 2, 4]), ({ over }) => over);
  return table;
}

/** Now and then "Uno" is called with a card that needs no call. */
function calledEarly(dice: Dice, move: Move): Move {
  return move.action === 'play' && dice.chance(6) ? { ...move, uno: true } : move;
}

export function playKata(dice: Dice): Table {
  const table = new Table(someOptions(dice, true), () => []);
  const eagerness = dice.pick([50, 80]);
  for (let made = 0; made < 30; made++) {
    const open = table.view.legalMoves.filter((move) => isKataMove(table.view, move));
    if (open.length === 0) break;
    const move = someMove(dice, open, eagerness);
    table.make(move);
    if (move.card && !isKataCard(move.card)) break;
  }
  return table;
}
