import type { JSX } from 'preact';
import { scoreSheet } from '../games/bowling/picture.js';
import { scoreboard } from '../games/tennis/picture.js';
import { unoTable } from '../games/uno/picture.js';

const PAINTERS = new Map<
  string,
  (view: never, names: readonly string[], most: number) => JSX.Element
>([
  ['tennis', scoreboard],
  ['bowling', scoreSheet],
  ['uno', unoTable],
]);

/** Draws a game's state. Another program's may be partial or malformed; that is listed as it came. */
export function picture(
  game: string,
  state: object,
  names: readonly string[],
  mostPlayers = Infinity,
): JSX.Element {
  try {
    return PAINTERS.get(game)?.(state as never, names, mostPlayers) ?? fields(state);
  } catch {
    return fields(state);
  }
}

function fields(state: object): JSX.Element {
  return (
    <ul class="fields">
      {Object.entries(state)
        .slice(0, 20)
        .map(([name, value]) => (
          <li>{`${name}: ${JSON.stringify(value)}`.slice(0, 200)}</li>
        ))}
    </ul>
  );
}
