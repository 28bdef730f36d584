import { realpathSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, usingFile } from '../input-error.js';
import { RuleError } from '../rule-error.js';
import { cardNamed } from '../uno/cards.js';
import type { Decision } from '../uno/state.js';
import { highest, random, simple } from './baselines.js';
import { expert } from './expert.js';
import { IllegalMove } from './referee.js';
import { search } from './search.js';
import type { Player, Seat, Strategy } from './seat.js';

const BUILT_IN = new Map(Object.entries({ random, simple, highest, expert, search }));

/** Each name is a built-in strategy, or the path of a module whose default export is one. */
export function playersNamed(names: readonly string[], cwd: string): Promise<Player[]> {
  return Promise.all(
    names.map(async (name) => ({
      name,
      strategy: BUILT_IN.get(name.toLowerCase()) ?? (await fromModule(name, cwd)),
    })),
  );
}

/** Players who share a name are told apart by their places at the table. */
export function distinctNames(names: readonly string[]): string[] {
  return names.map((name, place) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} #${place + 1}`,
  );
}

async function fromModule(name: string, cwd: string): Promise<Strategy> {
  if (!/[./\\]/.test(name))
    throw new InputError(
      `there is no strategy "${name}"; give random, simple, highest, expert, search or the path of a module`,
    );
  const file = path.resolve(cwd, name);
  const url = pathToFileURL(usingFile(name, () => realpathSync(file))).href;
  const { default: theirs } = await import(url).catch((error) => {
    throw new InputError(`${name} could not be loaded: ${messageOf(error)}`);
  });
  if (typeof theirs?.choose !== 'function')
    throw new InputError(`${name} must export by default an object with a choose(seat) function`);
  return {
    choose(seat) {
      try {
        return decisionIn(theirs.choose(seat), seat);
      } catch (error) {
        throw error instanceof RuleError
          ? new IllegalMove(name, error)
          : new InputError(`${name} failed${lineOf(error, url)}: ${messageOf(error)}`);
      }
    },
  };
}

/** A module moves only for its own player, and may give a card by its name. */
function decisionIn(choice: unknown, { player }: Seat): Decision {
  const { action, card, color, uno } = Object(choice);
  if (typeof action !== 'string')
    throw new Error(
      `choose returned ${choice instanceof Promise ? 'a promise' : JSON.stringify(choice)}, not a move`,
    );
  return {
    player,
    action,
    card: action === 'play' ? cardNamed(card?.name ?? card) : undefined,
    color,
    uno,
  } as Decision;
}

function lineOf(error: unknown, url: string): string {
  const line = parseInt(String(Object(error).stack).split(`${url}:`)[1]);
  return line ? ` on line ${line}` : '';
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
