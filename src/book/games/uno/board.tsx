import { describeMove } from '../../../notation/uno-moves.js';
import type { Move, Options, View } from '../../../uno/index.js';
import { card } from './picture.js';
import { namesIn, type Controls } from '../../board/controls.js';

const SWITCHES = {
  stacking: 'Stacking',
  drawUntilPlayable: 'Draw until playable',
  forcedPlay: 'Forced play',
  lowScore: 'Lowest score wins',
};

export const unoControls: Controls<View, Move> = {
  title: 'Uno',
  names: ({ options }) => [...(options as Options).players],
  describe: describeMove,

  Moves({ view: { turn, hands, legalMoves }, names, move }) {
    // Every card in the hand is offered, so that a reader can learn why one cannot be played.
    const held = turn === null ? [] : [...new Set(hands[turn])];
    const isOnItsCard = ({ action, color, uno }: Move): boolean =>
      action === 'play' && !color && !uno;
    const others = legalMoves.filter(
      (legal) => !isOnItsCard(legal) && (legal.action !== 'deal' || legal.player === 0),
    );
    return (
      <>
        <div class="buttons cards" role="group" aria-label="Play a card">
          {held
            .filter((name) => !legalMoves.some((legal) => legal.card === name && legal.color))
            .map((name) => (
              <button onClick={() => move({ player: turn, action: 'play', card: name })}>
                {card(name)}
              </button>
            ))}
        </div>
        <div class="buttons">
          {others.map((legal) => (
            <button onClick={() => move(legal)}>{describeMove(legal, names)}</button>
          ))}
        </div>
      </>
    );
  },

  Fields: () => (
    <>
      <label>
        Players <input name="players" placeholder="Two to ten names, with commas" />
      </label>
      {Object.entries(SWITCHES).map(([name, label]) => (
        <label class="switch">
          <input type="checkbox" name={name} /> {label}
        </label>
      ))}
    </>
  ),

  setUp: (form) => ({
    options: {
      players: namesIn(form, 'players', ['Ana', 'Bea', 'Cleo']),
      seed: Math.floor(Math.random() * 1e9),
      ...Object.fromEntries(
        Object.keys(SWITCHES)
          .filter((name) => form.has(name))
          .map((name) => [name, true]),
      ),
    },
  }),
};

export const board: Controls<never, never> = unoControls;
