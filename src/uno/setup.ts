import { seeded } from '../random.js';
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
  /** The result of each later shuffle, from the top. */
  shuffles?: CardName[][];
}

export function start({ players, position, pack = [], shuffles = [] }: Options): State {
  if (!areNames(players) || players.length < 2 || players.length > 10) {
    throw new RuleError('invalid-players', 'Uno takes two to ten players, with different names');
  }
  const shuffler = { stated: shuffles.map((order) => order.map(cardNamed)), random: seeded(0) };
  if (!position)
    return {
      players,
      round: deal(shuffler, players.length, players.length - 1, stack(PACK, pack.map(cardNamed))),
    };
  return { players, round: roundAt(shuffler, position) };
}
