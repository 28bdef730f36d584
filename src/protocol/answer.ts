import * as bowling from '../bowling/index.js';
import { GAME_NAMES, isGameName, type GameName } from '../games.js';
import { RuleError } from '../rule-error.js';
import * as tennis from '../tennis/index.js';
import * as uno from '../uno/index.js';
import type { Reply, Request } from './messages.js';

/** What every game offers. Each one checks its own options and moves. */
interface Game {
  start(options?: object): unknown;
  play(state: unknown, move: unknown): unknown;
  view(state: unknown, viewer?: number): object;
}

const MODELS: Record<GameName, Game> = { tennis, bowling, uno };

export const MOST_MOVES = 10_000;

/** Replays a request through the built-in games. */
export function answer(request: Request): Reply {
  if (!isGameName(request.game))
    return { unsupported: `the games here are ${GAME_NAMES.join(', ')}` };
  const game = MODELS[request.game];
  if (request.moves.length > MOST_MOVES)
    return { error: `a request may hold at most ${MOST_MOVES} moves` };
  let move: number | null = null;
  try {
    let state = game.start(request.options);
    for (move = 0; move < request.moves.length; move++)
      state = game.play(state, request.moves[move]);
    move = null;
    return { state: game.view(state, request.viewer ?? undefined) };
  } catch (error) {
    if (!(error instanceof RuleError)) return { error: `the game failed: ${String(error)}` };
    return { refused: { code: error.code, move, message: error.message, ...error.place } };
  }
}
