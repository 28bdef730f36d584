import { areNames, RuleError } from '../rule-error.js';
import { cardNamed, PACK, type CardName } from './cards.js';
import { deal } from './deal.js';
import { stack } from './piles.js';
import { roundAt, type Position } from './position.js';
import type { State } from './state.js';

export interface Options {
  /** Names, in order to the left. */
  players: readonly string[];
  /** The first pack, from the top. Cards not named follow in pack order. */
  pack?: CardName[];
  position?: Position;
}

export function start({ players, position, pack = [] }: Options): State {
  if (!areNames(players) || players.length < 2 || players.length > 10) {
    throw new RuleError('invalid-players', 'Uno takes two to ten players, with different names');
  }
  if (!position)
    return {
      players,
      round: deal(players.length, players.length - 1, stack(PACK, pack.map(cardNamed))),
    };
  return { players, round: roundAt(position) };
}
