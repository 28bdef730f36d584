import type { JSX } from 'preact';
import type { Scene } from '../../board/picture.js';
import type { FrameView, PlayerView, View } from '../../../bowling/index.js';
import { nextBall } from '../../../notation/bowling-sheet.js';

/** The pins in the order of their rows, from the back. */
export const PIN_ROWS = [7, 8, 9, 10, 4, 5, 6, 2, 3, 1];

export function scoreSheet(view: View, _names: readonly string[], most: number): JSX.Element {
  const { players } = view;
  return (
    <div class="lane">
      {players.slice(0, most).map((player) => (
        <>
          {(players.length > 1 || player.handicap > 0) && <p class="bowler">{heading(player)}</p>}
          <ol class="sheet">{player.frames.map(box)}</ol>
        </>
      ))}
      {players.length > most && <p>{`And ${players.length - most} more players.`}</p>}
      <div class="deck">
        {!view.over && Array.isArray(view.standing) && pinDiagram(view.standing)}
        <p>{status(view)}</p>
      </div>
    </div>
  );
}

function heading({ name, total, handicap, totalWithHandicap }: PlayerView): string {
  return handicap > 0
    ? `${name}: ${total} + ${handicap} handicap = ${totalWithHandicap}`
    : `${name}`;
}

function box({ marks, splitBalls, total }: FrameView): JSX.Element {
  return (
    <li>
      <span>
        {[...marks].map((mark, ball) => (
          <i class={splitBalls?.includes(ball + 1) ? 'split' : undefined}>{`${mark}`}</i>
        ))}
      </span>
      <b>{`${total ?? ''}`}</b>
    </li>
  );
}

function pinDiagram(standing: number[]): JSX.Element {
  return (
    <span class="pins" role="img" aria-label={`Pins standing: ${standing.join(', ')}`}>
      {PIN_ROWS.map((pin) => (
        <i class={standing.includes(pin) ? undefined : 'down'}>{pin}</i>
      ))}
    </span>
  );
}

// A kata solution answers fewer fields than the model, so each sentence waits for its own.
function status(view: View): string {
  const { players, winners, turn } = view;
  if (view.over) {
    if (players.length === 1) return `Final score: ${players[0].total}.`;
    return `${winners.map((winner) => players[winner].name).join(' and ')} ${winners.length > 1 ? 'tie' : 'wins'}.`;
  }
  if (view.pinsStanding === undefined || turn === null) return 'The game goes on.';
  const who = players.length > 1 ? `${players[turn].name}, ` : '';
  return `Next: ${who}${nextBall(view)}. Highest possible: ${players[turn].max}.`;
}

export function picture(view: View, { names }: Scene): JSX.Element {
  return scoreSheet(view, names, 4);
}
