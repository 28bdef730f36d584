import type { JSX } from 'preact';
import type { Exchange } from '../../protocol/messages.js';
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

/** What a picture is told besides the state that it draws. */
export interface Scene {
  names: readonly string[];
  options: object;
  /** The fields that the example checks, such as "dealer" or "hands.0". */
  checked: readonly string[];
}

export type Picture = (view: never, scene: Scene) => JSX.Element;

/** Draws a reply's state. Another program's may be partial or malformed; that is listed as it came. */
export function pictureOf(
  draw: Picture,
  { names, request, reply }: Exchange,
  checked: readonly string[],
): JSX.Element | null {
  if (!('state' in reply)) return null;
  try {
    return draw(reply.state as never, { names, options: request.options ?? {}, checked });
  } catch {
    return fields(reply.state);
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
