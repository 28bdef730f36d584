import type { JSX } from 'preact';
import type { Scene } from '../../board/picture.js';
import { tableStatus } from '../../../notation/uno-table.js';
import { COLORS, type View } from '../../../uno/index.js';

const SYMBOLS = new Map([
  ['skip', 'Skip'],
  ['reverse', 'Rev'],
  ['draw two', '+2'],
  ['wild', 'Wild'],
  ['wild draw four', '+4'],
]);

export function unoTable(view: View, names: readonly string[]): JSX.Element {
  const scored = view.scores?.some((score) => score > 0);
  return (
    <div class="felt">
      {view.hands.map((hand, player) => (
        <div class={player === view.turn ? 'hand turn' : 'hand'}>
          <b>
            {names[player]}
            {scored && <small>{`${view.scores[player]} points`}</small>}
          </b>
          <div>{hand.length > 0 ? hand.map(card) : 'No cards'}</div>
        </div>
      ))}
      <div class="piles">
        <div>
          {card(view.top)}
          Top card
        </div>
        {Array.isArray(view.drawPile) && (
          <div>
            <span class={view.drawPile.length > 0 ? 'card back' : 'card none'} />
            {view.drawPile.length} to draw
          </div>
        )}
      </div>
      {'points' in view && <p>{tableStatus(view, names)}</p>}
    </div>
  );
}

/** Each card spells out its color, so it reads the same in gray. */
export function card(name: string | null): JSX.Element {
  if (name === null) return <span class="card back" role="img" aria-label="a card face down" />;
  const color = COLORS.find((one) => name.startsWith(`${one} `));
  const face = color ? name.slice(color.length + 1) : name;
  return (
    <span class={`card ${color ?? 'wild'}`}>
      {color ?? (face === 'wild' ? 'any' : 'wild')} <b>{SYMBOLS.get(face) ?? face}</b>
    </span>
  );
}

export function picture(view: View, { names }: Scene): JSX.Element {
  return unoTable(view, names);
}
