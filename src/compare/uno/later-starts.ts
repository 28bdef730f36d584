// The same ending, with less play before it.
import {
  canBeLaidOut,
  takenUp,
  viewsOf,
  withoutSpareCards,
} from '../../notation/gherkin/uno-layout.js';
import { shuffleMade } from '../../notation/gherkin/uno-shuffles.js';
import type { UnoPosition } from '../../notation/gherkin/uno.js';
import type { CardName, Move } from '../../uno/index.js';
import { attempt } from '../attempt.js';

/** From a later table, the latest first, and with the player to move listed first if that will do. */
export function* takenUpLater(position: UnoPosition): Generator<UnoPosition> {
  const views = viewsOf(position);
  for (const [index, view] of [...views.entries()].reverse()) {
    if (!canBeLaidOut(view, position.moves[index - 1])) continue;
    const last = view.hands.length - 1;
    for (const dealer of new Set([(view.turn || last + 1) - 1, last, view.dealer])) {
      const later = takenUp(position, views.with(index, { ...view, dealer }), index);
      yield attempt(() => withoutSpareCards(later)) ?? later;
      yield later;
    }
  }
}

/** With a later deal as the first of the game, or with the round before it won by a single card. */
export function* withQuickerDeal(position: UnoPosition): Generator<UnoPosition> {
  const { options, moves } = position;
  const views = viewsOf(position);
  const index = moves.findIndex(({ action }) => action === 'deal');
  if (index === -1 || !views[index + 1]) return;
  const earlier = moves
    .slice(0, index)
    .filter((move, at) => shuffleMade(views[at], move, views[at + 1]));
  const shuffles = (options.shuffles ?? []).slice(earlier.length);

  const fromDeal = takenUp(
    { ...position, options: { ...options, position: undefined }, moves: moves.slice(index + 1) },
    views.slice(index + 1),
    -1,
  );
  yield { ...fromDeal, options: { ...fromDeal.options, pack: shuffles[0] } };

  if (!options.position) return;
  const { winner, direction } = views[index];
  const hands = options.players.map((_, player) => [`red ${player}` as CardName]);
  for (const turn of new Set([0, winner as number])) {
    const seating = (turn !== 0 || direction !== 1) && { turn, direction };
    const layout = { hands, discards: ['red skip' as const], drawPile: [], ...seating };
    const out: Move = { player: turn, action: 'play', card: hands[turn][0] };
    yield {
      ...position,
      options: { ...options, position: layout, shuffles },
      moves: [out, ...moves.slice(index)],
    };
  }
}
