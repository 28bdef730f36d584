import { statesOf } from '../../notation/gherkin/position.js';
import type { UnoPosition } from '../../notation/gherkin/uno.js';
import * as uno from '../../uno/index.js';
import type { Move, View } from '../../uno/index.js';
import { attempt } from '../attempt.js';
import type { Dice } from '../dice.js';
import { withMoves } from '../explorer.js';
import { isKataCard, PACK, packToDeal } from './cards.js';
import { isKataMove } from './kata.js';
import { someMove, someWrongMove } from './moves.js';
import { scoresToEndOn, someOptions } from './setups.js';
import { Table } from './table.js';

/** How many moves are tried for each refusal that is wanted. */
const GUESSES = 3;

export function* game(dice: Dice, isKata: boolean): Generator<UnoPosition> {
  const whole = isKata ? playKata(dice) : playOut(dice);
  for (const [index, state] of statesOf(uno, whole).entries()) {
    const here = withMoves(whole, whole.moves.slice(0, index));
    yield here;
    const view = uno.view(state);
    const last = here.moves.at(-1);
    if (isKata && last?.card && !isKataCard(last.card)) return;
    const guesses = Array.from({ length: GUESSES }, () => someWrongMove(dice, view, isKata));
    const wrong = guesses.find((move) => !attempt(() => uno.play(state, move)));
    if (wrong && (isTense(view) || dice.chance(50))) yield withMoves(here, [...here.moves, wrong]);
    if (!isKata && dice.chance(isTense(view) ? 25 : 6))
      yield { ...here, viewer: dice.between(dice.chance(5) ? -1 : 0, view.hands.length - 1) };
  }
}

/** Whether anything is open beyond an ordinary turn. */
function isTense({ turn, legalMoves }: View): boolean {
  return turn === null || legalMoves.some(({ action }) => action !== 'play' && action !== 'draw');
}

/** Most games end with their first round, or a few moves into the second; some run to many. */
function playOut(dice: Dice): UnoPosition {
  const options = someOptions(dice, false);
  const players = options.players.length;
  const table = new Table(options, (cards) =>
    cards === PACK
      ? packToDeal(dice, players, false)
      : dice.shuffled(cards).slice(0, dice.pick([1, 2, cards.length, cards.length])),
  );
  const isLong = dice.chance(players > 5 ? 50 : 7);
  const eagerness = dice.pick(isLong && players > 5 ? [15] : isLong ? [95] : [55, 80, 80, 95]);
  const playOn = (moves: number, isDone: (view: View) => boolean): void => {
    for (let made = 0; made < moves && !isDone(table.view); made++)
      table.make(calledEarly(dice, someMove(dice, table.view.legalMoves, eagerness)));
  };
  playOn(options.position ? 24 : 8, ({ turn }) => turn === null);
  if (options.position && dice.chance(isLong ? 25 : 70))
    table.amend({ position: { ...options.position, scores: scoresToEndOn(dice, table.view) } });
  playOn(isLong ? 90 : dice.pick([1, 2, 4]), ({ over }) => over);
  return table.position;
}

/** Now and then "Uno" is called with a card that needs no call. */
function calledEarly(dice: Dice, move: Move): Move {
  return move.action === 'play' && dice.chance(6) ? { ...move, uno: true } : move;
}

function playKata(dice: Dice): UnoPosition {
  const table = new Table(someOptions(dice, true), () => []);
  const eagerness = dice.pick([50, 80]);
  for (let made = 0; made < 30; made++) {
    const open = table.view.legalMoves.filter((move) => isKataMove(table.view, move));
    if (open.length === 0) break;
    const move = someMove(dice, open, eagerness);
    table.make(move);
    if (move.card && !isKataCard(move.card)) break;
  }
  return table.position;
}
