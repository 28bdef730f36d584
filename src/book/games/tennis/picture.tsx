import type { JSX } from 'preact';
import type { Scene } from '../../board/picture.js';
import { boardCells, situation } from '../../../notation/tennis-board.js';
import type { View } from '../../../tennis/index.js';

export function scoreboard(view: View, names: readonly string[]): JSX.Element {
  // A game played on its own has no sets to show.
  const single = names[0] === 'the server';
  const sides = single ? ['Server', 'Receiver'] : names;
  const [headings, ...rows] = boardCells(single ? { ...view, winner: null } : view).map((row) =>
    single ? row.slice(-1) : row,
  );
  const won = single && view.winner;
  return (
    <div class="scoreboard">
      <table>
        <thead>
          <tr>
            <td />
            {headings.map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, index) => (
            <tr>
              <th>
                {sides[index]}
                {!view.winner && view.server === index + 1 && (
                  <span class="ball" role="img" aria-label="serving" />
                )}
              </th>
              {cells.map((cell) => (
                <td>{won ? (won === index + 1 ? 'Game' : '') : cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="call">“{`${view.call}`}”</p>
      {!single && <p>{situation(view, sides)}</p>}
    </div>
  );
}

export function picture(view: View, { names }: Scene): JSX.Element {
  return scoreboard(view, names);
}
