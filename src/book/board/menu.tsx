// What is done less often than a move: copying, correcting names, and changing to another game.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from './board.js';
import { CopyButtons } from './copy.js';
import { KeptGames } from './kept-games.js';
import { NameField, NamesForm } from './names-form.js';
import type { Saved } from './saved.js';
import { Screen } from './screen.js';
import type { GameInPlay } from './use-game.js';

interface Props {
  board: Board;
  game: GameInPlay;
  /** The id that this game is kept under. */
  id?: string;
  begin(saved: Saved): void;
  leave(): void;
}

export function Menu({ board, game: { saved, rename }, id, begin, leave }: Props): JSX.Element {
  const [form, setForm] = useState<'names' | 'new' | null>(null);
  const { game } = saved;

  function correct(players: string[]): void {
    rename(players);
    leave();
  }

  return (
    <Screen game={game} title={board.title} action={<button onClick={leave}>Back</button>}>
      {form === null && (
        <div class="panel">
          <div class="choices">
            <button onClick={() => setForm('new')}>New {board.noun}</button>
            <button onClick={() => setForm('names')}>Correct the names</button>
          </div>
          <CopyButtons board={board} saved={saved} />
          <KeptGames game={game} except={id} />
        </div>
      )}
      {form === 'names' && (
        <div class="panel">
          <h3>Correct the names</h3>
          <NamesForm action="Save the names" submit={correct}>
            {board.players(saved).map((name, index) => (
              <NameField index={index} label={`Player ${index + 1}`} name={name} ifBlank={name} />
            ))}
          </NamesForm>
        </div>
      )}
      {form === 'new' && (
        <div class="panel">
          <h3>New {board.noun}</h3>
          {id && <p class="hint">The one in play is kept, to be resumed.</p>}
          <board.SetUp
            last={saved.example ? undefined : saved}
            begin={(chosen) => begin({ game, ...chosen, moves: [], at: 0 })}
          />
        </div>
      )}
    </Screen>
  );
}
