import type { JSX } from 'preact';
import type { Move, View } from '../../../bowling/index.js';
import { PIN_ROWS } from './picture.js';
import { namesIn, type Controls } from '../../board/controls.js';

export const bowlingControls: Controls<View, Move> = {
  title: 'Ten-pin bowling',
  names: () => [],

  describe(move) {
    if (typeof move === 'string') return `a ${move} ball`;
    if (typeof move !== 'object') return `${move} down`;
    return 'standing' in move
      ? `leave ${[move.standing].flat().join('-') || 'none'}`
      : `${move.pins} down${move.illegal ? `, ${move.illegal} illegally` : ''}`;
  },

  Moves({ move }) {
    function leave(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
      event.preventDefault();
      move({ standing: new FormData(event.currentTarget).getAll('pin').map(Number) });
      event.currentTarget.reset();
    }
    return (
      <>
        <div class="buttons keypad" role="group" aria-label="Pins knocked down">
          {[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((pins) => (
            <button onClick={() => move(pins)}>{pins}</button>
          ))}
          <button onClick={() => move('foul')}>Foul</button>
        </div>
        <details>
          <summary>Give the pins left standing</summary>
          <form onSubmit={leave}>
            <div class="pins picker">
              {PIN_ROWS.map((pin) => (
                <label>
                  <input type="checkbox" name="pin" value={pin} />
                  {pin}
                </label>
              ))}
            </div>
            <button>Leave these</button>
          </form>
        </details>
      </>
    );
  },

  Fields: () => (
    <>
      <label>
        Players <input name="players" placeholder="Names, with commas" />
      </label>
      <label>
        Scoring
        <select name="scoring">
          <option>traditional</option>
          <option>current-frame</option>
        </select>
      </label>
    </>
  ),

  setUp: (form) => ({
    options: {
      players: namesIn(form, 'players', ['Player 1']),
      scoring: form.get('scoring') ?? 'traditional',
    },
  }),
};

export const board: Controls<never, never> = bowlingControls;
