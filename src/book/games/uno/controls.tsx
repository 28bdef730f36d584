// The piles, the hand and the calls. Each keeps its place whatever the table is waiting for.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tableStatus } from '../../../notation/uno-table.js';
import type { CardName, Move, Options, State, View } from '../../../uno/index.js';
import type { PlayProps } from '../../board/board.js';
import { card, pile } from './cards.js';
import { Colors, Hand } from './hand.js';
import type { Sight } from './sight.js';

interface Props extends PlayProps<State, Options, Move> {
  now: View;
  sight: Sight;
  /** Gives the phone to the player whose turn it is. */
  claim(): void;
}

/** What the holder has begun but not yet done. It lapses when their hand changes. */
interface Intent {
  /** A wild that waits for its color. */
  wild?: CardName;
  /** Whether "Uno" is to be called with the next card. */
  uno?: boolean;
}

type Parts = Props & { intent: Intent; intend(intent: Intent): void };

export function Controls(props: Props): JSX.Element {
  const { state, now, sight } = props;
  const hand = `${sight.holder} ${now.hands[sight.holder ?? 0]}`;
  const [begun, setBegun] = useState({ hand, intent: {} as Intent });
  const intent = begun.hand === hand ? begun.intent : {};
  const parts: Parts = {
    ...props,
    intent,
    intend: (more) => setBegun({ hand, intent: { ...intent, ...more } }),
    move(move) {
      const isMade = props.move(move);
      if (isMade) setBegun({ hand, intent: {} });
      return isMade;
    },
  };
  return (
    <div class="controls">
      <div class="middle">
        <DrawPile {...parts} />
        <span class={`top ${now.color}`} role="img" aria-label={`Top card: ${now.top}`}>
          {card(now.top)}
        </span>
        <p aria-live="polite">
          {intent.wild ? 'Name the color.' : tableStatus(now, state.players, state.lowScore)}
        </p>
      </div>
      <Tray {...parts} />
      <div class="calls">
        <Answers {...parts} />
        <Calls {...parts} />
      </div>
    </div>
  );
}

function DrawPile({ now, sight: { holder }, move, explain }: Parts): JSX.Element {
  const size = now.drawPile.length;
  function draw(): void {
    if (holder === null && now.turn !== null) explain('Show your hand before you draw.');
    else move({ player: holder ?? 0, action: 'draw' });
  }
  return (
    <button class="draw" onClick={draw}>
      {pile(size)}
      <span>
        <b>Draw</b> {size} left
      </span>
    </button>
  );
}

function Tray({ state, now, sight, intent, intend, move, claim }: Parts): JSX.Element {
  const { holder: player } = sight;
  if (now.over) return <div class="tray" />;
  if (now.turn === null)
    return wholeTray('Deal the next round', () => move({ player: player ?? 0, action: 'deal' }));
  if (player === null) return wholeTray(`I am ${state.players[now.turn]}: show my hand`, claim);

  const { wild } = intent;
  const call = intent.uno && { uno: true };
  if (wild)
    return (
      <div class="tray" key="colors">
        <Colors name={(color) => move({ player, action: 'play', card: wild, color, ...call })} />
      </div>
    );

  const open = now.legalMoves.filter((legal) => legal.player === player);
  const tap = (card: CardName): void => {
    if (open.some((legal) => legal.card === card && legal.color)) intend({ wild: card });
    else move({ player, action: 'play', card, ...call });
  };
  const cards = now.hands[player] as CardName[];
  const playable = open.map((legal) => legal.card);
  return <Hand name={state.players[player]} cards={cards} playable={playable} tap={tap} />;
}

function wholeTray(words: string, act: () => void): JSX.Element {
  return (
    <div class="tray" key={words}>
      <button class="primary" data-focus onClick={act}>
        {words}
      </button>
    </div>
  );
}

/** The moves that are open besides playing and drawing. */
function Answers({ now, sight: { holder }, intent, intend, move }: Parts): JSX.Element {
  if (intent.wild) return <button onClick={() => intend({ wild: undefined })}>Cancel</button>;
  const words = { pass: 'Keep the card', accept: `Take ${now.penalty}`, challenge: 'Challenge' };
  const open = now.legalMoves.filter(({ player }) => player === holder);
  if (holder !== null && open.some(({ action }) => action === 'color'))
    return <Colors name={(color) => move({ player: holder, action: 'color', color })} />;
  return (
    <>
      {open
        .filter(({ action }) => Object.hasOwn(words, action))
        .map((answer) => (
          <button key={answer.action} class="primary" onClick={() => move(answer)}>
            {words[answer.action as keyof typeof words]}
          </button>
        ))}
    </>
  );
}

/** Both are always on offer, so that neither shows when somebody has forgotten to call. */
function Calls({ state, now, sight, intent, intend, move }: Parts): JSX.Element | null {
  const { holder, faceUp, hasRivals } = sight;
  const { silent } = state.round;
  const next = now.turn ?? 0;
  if (now.color === null && holder === now.turn) return null;

  function call(): void {
    if (holder !== null && now.hands[holder].length === 2) return intend({ uno: !intent.uno });
    // Whoever is alone with their hand speaks for themselves. Otherwise anyone may have tapped.
    move({ player: faceUp.length === 1 ? faceUp[0] : (silent ?? next), action: 'call' });
  }

  const catcher = next === silent ? (next + 1) % state.players.length : next;
  return (
    <span>
      <button aria-pressed={intent.uno === true} onClick={call}>
        Uno!
      </button>
      {hasRivals && (
        <button onClick={() => move({ player: catcher, action: 'catch' })}>Catch</button>
      )}
    </span>
  );
}
