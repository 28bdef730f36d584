// The same ending, with less play before it.
import {
  canBeLaidOut,
  takenUp,
  viewsOf,
  withoutSpareCards,
} from '../../notation/gherkin/uno-layout.js';
import { shuffleMade } from '../../notation/gherkin/uno-shuffles.js';
import type { UnoPosition } from '../../notation/gherkin/uno.js';
import type { CardName, Move, Options, View } from '../../uno/index.js';
import { attempt } from '../attempt.js';
import { withMoves } from '../explorer.js';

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

/** With a later deal as the first of the game, or with all before it one round of a single card. */
export function* withQuickerDeal(position: UnoPosition): Generator<UnoPosition> {
  const { options, moves } = position;
  const views = viewsOf(position);
  const shuffling = [...moves.keys()].filter(
    (index) => views[index + 1] && shuffleMade(views[index], moves[index], views[index + 1]),
  );
  for (const [earlier, index] of [...shuffling.entries()].reverse()) {
    if (moves[index].action !== 'deal') continue;
    const shuffles = (options.shuffles ?? []).slice(earlier);
    const { position: layout, ...others } = options;
    const rest = { ...position, options: others, moves: moves.slice(index + 1) };
    const fresh = takenUp(rest, views.slice(index + 1), -1);
    yield { ...fresh, options: { ...fresh.options, pack: shuffles[0] } };
    if (layout)
      yield* afterOneCard(
        { ...options, shuffles },
        views[index],
        withMoves(position, moves.slice(index)),
      );
  }
}

function* afterOneCard(
  options: Options,
  { winner, direction }: View,
  rest: UnoPosition,
): Generator<UnoPosition> {
  const hands = options.players.map((_, player) => [`red ${player}` as CardName]);
  for (const turn of new Set([0, winner as number])) {
    const seating = (turn !== 0 || direction !== 1) && { turn, direction };
    const position = { hands, discards: ['red skip' as const], drawPile: [], ...seating };
    const out: Move = { player: turn, action: 'play', card: hands[turn][0] };
    yield { ...rest, options: { ...options, position }, moves: [out, ...rest.moves] };
  }
}
