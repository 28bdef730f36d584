import { isDeepStrictEqual } from 'node:util';
import { setWorldConstructor, World } from '@cucumber/cucumber';
import { assert } from 'chai';
import { answer } from '../src/protocol/answer.js';
import type { Reply, Request } from '../src/protocol/messages.js';

const show = (value: unknown): string => JSON.stringify(value) ?? 'nothing';

/** Every failure reads the same way: what was looked at, expected X, got Y. */
export function expectSame(subject: string, got: unknown, expected: unknown): void {
  assert(
    isDeepStrictEqual(got, expected),
    `${subject}: expected ${show(expected)}, got ${show(got)}`,
  );
}

/** One example's game: the request so far and the reply to it. It knows no rules. */
export class GameWorld extends World {
  private request: Request = { game: '', moves: [] };
  private reply: Reply = { error: 'no game has begun' };

  /** Who is playing, in the order that the game numbers them. */
  names: string[] = [];

  async begin(game: string, names: string[], options: object): Promise<void> {
    this.names = names;
    await this.send({ game, options, moves: [] });
  }

  async play(moves: unknown[]): Promise<void> {
    await this.send({ ...this.request, moves: [...this.request.moves, ...moves] });
  }

  async undo(): Promise<void> {
    await this.send({ ...this.request, moves: this.request.moves.slice(0, -1) });
  }

  indexOf(name: string): number {
    assert(this.names.includes(name), `expected one of ${this.names.join(', ')}, got ${name}`);
    return this.names.indexOf(name);
  }

  /** Compares one field of the game's state, and no other. */
  expect(field: string, expected: unknown): void {
    assert('state' in this.reply, `expected the game to go on, got ${show(this.reply)}`);
    expectSame(field, Reflect.get(this.reply.state, field), expected);
  }

  private async send(request: Request): Promise<void> {
    this.request = request;
    this.reply = answer(request);
    this.attach(
      JSON.stringify({ names: this.names, request, reply: this.reply }),
      'application/json',
    );
  }
}

setWorldConstructor(GameWorld);
