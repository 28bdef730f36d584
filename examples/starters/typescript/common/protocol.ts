// The rulebook's protocol: a line of JSON in, a line of JSON out. You need not change this.
import { createInterface } from 'node:readline';

const PLUMBING = /^(main|protocol)\./;

// Standard output is kept for the replies, so that you can console.log() as you like.
const send = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

/** What the rules do not allow. Throw it with the code that the example expects. */
export class Refusal extends Error {
  readonly code: string;

  constructor(code: string) {
    super(code);
    this.code = code;
  }
}

export interface Connection<Game, Options, Move> {
  start(options: Options): Game;
  play(game: Game, move: Move): void;
  view(game: Game): object;
}

/** Answers each request with a new game. */
export async function serve<Game, Options, Move>(
  name: string,
  { start, play, view }: Connection<Game, Options, Move>,
): Promise<void> {
  function answer(request: { game: string; options: Options; moves: Move[] }): object {
    if (request.game !== name) return { unsupported: `this program plays only ${name}` };
    let move: number | null = null;
    try {
      const game = start(request.options);
      for (move = 0; move < request.moves.length; move++) play(game, request.moves[move]);
      return { state: view(game) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refused: { code: error.code, move } };
    }
  }

  for await (const line of createInterface({ input: process.stdin })) {
    let reply: string;
    try {
      reply = JSON.stringify(answer({ options: {}, ...JSON.parse(line) }));
    } catch (error) {
      reply = JSON.stringify({ error: [yourLine(error), String(error)].flat().join(': ') });
    }
    send(`${reply}\n`);
  }
}

/** The innermost line of your own code that led to the error, or else of the plumbing. */
function yourLine(error: unknown): string[] {
  const stack = error instanceof Error ? String(error.stack) : '';
  const lines = stack.match(/[^/\\]+\.[jt]s:\d+(?=:\d+\)?$)/gm) ?? [];
  return [...lines.filter((line) => !PLUMBING.test(line)), ...lines].slice(0, 1);
}
