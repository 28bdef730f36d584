import { PRESETS, type Move, type Options, type View } from '../../../tennis/index.js';
import { namesIn, type Controls } from '../../board/controls.js';

const SIDES = ['Player 1', 'Player 2'];

export const tennisControls: Controls<View, Move> = {
  title: 'Tennis',

  names: ({ names, options }) =>
    (options as Options | undefined)?.teams?.map((team) => team.join(' and ')) ??
    (names?.length === 2 ? names : SIDES),

  describe(move, names) {
    if (typeof move !== 'object') return `point to ${names[move - 1] ?? `side ${move}`}`;
    return 'serveFirst' in move
      ? `${move.serveFirst} serves first`
      : `${move.receiveFirst} receives first`;
  },

  Moves: ({ view, names, move }) => (
    <>
      <div class="buttons big">
        {names.map((name, index) => (
          <button onClick={() => move(index + 1)}>Point to {name}</button>
        ))}
      </div>
      {view.servingPlayer && view.receivingPlayer && view.games[0] + view.games[1] < 2 && (
        <div class="buttons">
          <button
            onClick={() =>
              move({ serveFirst: partner(view.servingPlayer, names[view.server - 1]) })
            }
          >
            The partner serves first
          </button>
          <button
            onClick={() =>
              move({ receiveFirst: partner(view.receivingPlayer, names[2 - view.server]) })
            }
          >
            The partner receives first
          </button>
        </div>
      )}
    </>
  ),

  Fields: () => (
    <>
      <label>
        Serves first <input name="first" placeholder="A name, or two with a comma" />
      </label>
      <label>
        Receives first <input name="second" placeholder="A name, or two with a comma" />
      </label>
      <label>
        Format
        <select name="format">
          {[...PRESETS.keys(), 'game'].map((preset) => (
            <option>{preset}</option>
          ))}
        </select>
      </label>
    </>
  ),

  setUp(form) {
    const teams = ['first', 'second'].map((field, side) => namesIn(form, field, [SIDES[side]]));
    const format = form.get('format') ?? 'best-of-3';
    return teams.flat().length === 2
      ? { names: teams.flat(), options: { format } }
      : { options: { format, teams } };
  },
};

function partner(player: string | null, team: string): string {
  return team.startsWith(`${player} and `)
    ? team.slice(`${player} and `.length)
    : team.slice(0, -` and ${player}`.length);
}

export const board: Controls<never, never> = tennisControls;
