import { seeded } from '../random.js';
import { areNames, RuleError } from '../rule-error.js';
import { cardNamed, PACK, type CardName } from './cards.js';
import { deal, drawForDealer } from './deal.js';
import { stack } from './piles.js';
import { roundAt, type Position } from './position.js';
import type { HouseRules, State } from './state.js';

export interface Options extends Partial<HouseRules> {
  /** Names, in order to the left. */
  players: readonly string[];
  /** Each counts their own leftovers, and the lowest wins. */
  lowScore?: boolean;
  /** The first pack, from the top. Cards not named follow in pack order. */
  pack?: CardName[];
  /** The cards drawn for the deal, in the players' order, then those drawn again after a tie. */
  dealerDraw?: CardName[];
  position?: Position;
  /** The result of each later shuffle, from the top. */
  shuffles?: CardName[][];
}

export function start({
  players,
  position,
  pack = [],
  shuffles = [],
  dealerDraw,
  lowScore = false,
  stacking = false,
  drawUntilPlayable = false,
  forcedPlay = false,
}: Options): State {
  if (!areNames(players) || players.length < 2 || players.length > 10) {
    throw new RuleError('invalid-players', 'Uno takes two to ten players, with different names');
  }
  const shuffler = { stated: shuffles.map((order) => order.map(cardNamed)), random: seeded(0) };
  const table = { rules: { stacking, drawUntilPlayable, forcedPlay }, shuffler };
  const last = players.length - 1;
  const game = { players, lowScore, earlierScores: position?.scores ?? players.map(() => 0) };
  if (position) return { ...game, dealer: last, round: roundAt(table, position) };
  const drawn = dealerDraw?.map(cardNamed);
  const dealer = drawn
    ? drawForDealer(
        [...players.keys()],
        () => drawn.shift() ?? refuse('the cards of dealerDraw do not settle who deals'),
      )
    : last;
  return {
    ...game,
    dealer,
    round: deal(table, players.length, dealer, stack(PACK, pack.map(cardNamed))),
  };
}

function refuse(message: string): never {
  throw new RuleError('invalid-options', message);
}
