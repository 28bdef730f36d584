import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { answer } from '../../protocol/answer.js';
import { linkTo, PREFIX, readLink, type GameName, type Saved } from './link.js';
import { picture } from './picture.js';
import { bowlingControls } from '../games/bowling/board.js';
import type { Controls } from './controls.js';
import { tennisControls } from '../games/tennis/board.js';
import { unoControls } from '../games/uno/board.js';

const CONTROLS: Record<GameName, Controls<never, never>> = {
  tennis: tennisControls,
  bowling: bowlingControls,
  uno: unoControls,
};

/** The game after the moves made so far, or why it cannot be. */
function replay({ game, options, moves, at }: Saved): { state: object } | { reason: string } {
  const reply = answer({ game, options, moves: moves.slice(0, at) });
  return 'state' in reply
    ? reply
    : { reason: ('refused' in reply && reply.refused.message) || 'it cannot be played' };
}

function opening(hash: string): Saved | null {
  const game = hash.slice(PREFIX.length) as GameName;
  return Object.hasOwn(CONTROLS, game)
    ? { game, ...CONTROLS[game].setUp(new FormData()), moves: [], at: 0 }
    : readLink(hash);
}

/** A move still to be replayed comes from the link unchecked, and may be anything. */
function described(controls: Controls<never, never>, move: unknown, names: string[]): string {
  try {
    return controls.describe(move as never, names);
  } catch {
    return 'a move that cannot be read';
  }
}

export function Board({ hash, close }: { hash: string; close: () => void }): JSX.Element {
  const [saved] = useState(() => opening(hash));
  const first = saved && replay(saved);
  const whole = saved && first && 'state' in first;
  return (
    <>
      <div class="board-head">
        <h2 id="board-title">{whole ? CONTROLS[saved.game].title : 'This link is damaged'}</h2>
        <button onClick={close}>Close</button>
      </div>
      {whole ? (
        <Game from={saved} fresh={!readLink(hash)} />
      ) : (
        <p role="alert">
          {first && 'reason' in first
            ? `Its game cannot be replayed: ${first.reason}.`
            : 'Part of it may have been lost when it was copied.'}{' '}
          Ask for the link again, or start a fresh board from the contents.
        </p>
      )}
    </>
  );
}

function Game({ from, fresh }: { from: Saved; fresh: boolean }): JSX.Element {
  const [saved, setSaved] = useState(from);
  const [refusal, setRefusal] = useState('');
  useLayoutEffect(() => history.replaceState(null, '', linkTo(saved)), [saved]);

  const { game, moves, at } = saved;
  const controls = CONTROLS[game];
  const names = controls.names(saved);
  const { state } = replay(saved) as { state: never };

  function goTo(next: Saved): void {
    const outcome = replay(next);
    setRefusal('reason' in outcome ? `Refused: ${outcome.reason}.` : '');
    if ('state' in outcome) setSaved(next);
  }

  function startAgain(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    history.pushState(null, '', location.hash); // so that Back recovers the old game
    goTo({ game, ...controls.setUp(new FormData(event.currentTarget)), moves: [], at: 0 });
  }

  return (
    <>
      <div aria-live="polite">{picture(game, state, names)}</div>
      <p class="refused" role="alert">
        {refusal}
      </p>
      <div class="buttons stepper">
        <button
          aria-disabled={at === 0}
          onClick={() => goTo({ ...saved, at: Math.max(0, at - 1) })}
        >
          Undo
        </button>
        {(at < moves.length || from.at < from.moves.length) && (
          <button
            class="next"
            aria-disabled={at === moves.length}
            onClick={() => goTo({ ...saved, at: Math.min(moves.length, at + 1) })}
          >
            {at < moves.length
              ? `Next: ${described(controls, moves[at], names)}`
              : 'No more moves to replay'}
          </button>
        )}
      </div>
      <controls.Moves
        view={state}
        names={names}
        move={(move) => goTo({ ...saved, moves: [...moves.slice(0, at), move], at: at + 1 })}
      />
      <details open={fresh || undefined}>
        <summary>New game</summary>
        <form onSubmit={startAgain}>
          <controls.Fields />
          <button>Start</button>
        </form>
      </details>
    </>
  );
}
