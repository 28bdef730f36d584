import { answer } from './answer.js';
import type { Reply, Request } from './messages.js';

const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/**
 * Whom the steps ask: the built-in games, until `rulebook check` puts another program here.
 * Null means that the program has already failed, and there is no point in asking.
 */
export const underTest = {
  ask: async (request: Request): Promise<Reply | null> => overTheWire(answer(overTheWire(request))),
};
