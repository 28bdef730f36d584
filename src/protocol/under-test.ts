import { answer } from './answer.js';
import type { Reply, Request } from './messages.js';

const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Whom the steps ask: the built-in games, until `rulebook check` puts another program here. */
export const underTest = {
  builtIn: true,
  /** Null means that the program has been given up on, and there is no point in asking. */
  ask: async (request: Request): Promise<Reply | null> => overTheWire(answer(overTheWire(request))),
  /** The only fields to compare, as in "players.total"; null for all. */
  fields: null as readonly string[] | null,
  /** What it has written to standard error since this was last called. */
  takeLogs: async (): Promise<string> => '',
};
