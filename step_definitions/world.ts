import { isDeepStrictEqual } from 'node:util';
import {
  setDefaultTimeout,
  setDefinitionFunctionWrapper,
  setWorldConstructor,
  World,
} from '@cucumber/cucumber';
import { assert } from 'chai';
import { underTest } from '../src/protocol/under-test.js';
import type { Refusal, Request } from '../src/protocol/messages.js';

const show = (value: unknown): string => JSON.stringify(value) ?? 'nothing';

/** Every failure reads the same way: what was looked at, expected X, got Y. */
export function expectSame(subject: string, got: unknown, expected: unknown): void {
  assert(
    isDeepStrictEqual(got, expected),
    `${subject}: expected ${show(expected)}, got ${show(got)}`,
  );
}

/** The value at a path such as "scores.0"; undefined where any part of it is missing. */
export function valueAt(root: unknown, path: string): unknown {
  return path.split('.').reduce((value, key) => Object(value)[key], root);
}

/** Ends an example that the program under test cannot be asked about. */
class Skip extends Error {}

/** One example's game: the request so far and the reply to it. It knows no rules. */
export class GameWorld extends World {
  private request: Request = { game: '', moves: [] };
  private state: object = {};
  /** A refused move changes nothing, and the very next step must expect the refusal. */
  private refused: { refusal: Refusal; lastMove: number | null } | null = null;

  /** Who is playing, in the order that the game numbers them. */
  names: string[] = [];
  /** The options so far, for steps that add to them one by one. */
  options: Record<string, unknown> = {};
  /** An earlier value, for a later step to compare with. */
  remembered: unknown;

  async begin(game: string, names: string[], options: object): Promise<void> {
    this.names = names;
    this.options = { ...options };
    await this.send({ game, options, moves: [] });
  }

  async play(moves: unknown[]): Promise<void> {
    await this.send({ ...this.request, moves: [...this.request.moves, ...moves] });
  }

  async lookAs(viewer: number): Promise<void> {
    await this.send({ ...this.request, viewer });
  }

  async undo(): Promise<void> {
    await this.send({ ...this.request, moves: this.request.moves.slice(0, -1) });
  }

  indexOf(name: string): number {
    assert(this.names.includes(name), `expected one of ${this.names.join(', ')}, got ${name}`);
    return this.names.indexOf(name);
  }

  /** Compares one field of the game's state, such as "call" or "scores.0", and no other. */
  expect(path: string, expected: unknown, subject = path): void {
    expectSame(subject, this.field(path), expected);
  }

  field(path: string): unknown {
    this.expectAccepted();
    return valueAt(this.state, path);
  }

  expectRefusal(code: string, details: object = {}): void {
    assert(this.refused, `expected the refusal ${show(code)}, got no refusal`);
    expectSame('refusal', this.refused.refusal.code, code);
    expectSame('refused move', this.refused.refusal.move, this.refused.lastMove);
    for (const [name, value] of Object.entries(details)) {
      expectSame(`refused ${name}`, valueAt(this.refused.refusal, name), value);
    }
    this.refused = null;
  }

  private expectAccepted(): void {
    assert(!this.refused, `expected no refusal, got ${show(this.refused?.refusal.code)}`);
  }

  private async send(request: Request): Promise<void> {
    this.expectAccepted();
    const reply = await underTest.ask(request);
    if (!reply) throw new Skip();
    this.attach(JSON.stringify({ names: this.names, request, reply }), {
      mediaType: 'application/json',
      fileName: 'exchange.json',
    });
    if ('unsupported' in reply) throw new Skip();
    if ('refused' in reply) {
      const { length } = request.moves;
      this.refused = { refusal: reply.refused, lastMove: length > 0 ? length - 1 : null };
      return;
    }
    assert('state' in reply, `expected a state, got ${show(reply)}`);
    this.request = request;
    this.state = reply.state;
  }
}

setWorldConstructor(GameWorld);

// A program under test has its own time limit, which `rulebook check --timeout` sets.
setDefaultTimeout(-1);

setDefinitionFunctionWrapper(
  (step: (...values: unknown[]) => unknown) =>
    async function (this: GameWorld, ...values: unknown[]) {
      try {
        return await step.apply(this, values);
      } catch (error) {
        if (error instanceof Skip) return 'skipped';
        throw error;
      }
    },
);
