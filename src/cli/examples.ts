import { once } from 'node:events';
import { InputError } from '../input-error.js';
import { answer } from '../protocol/answer.js';
import { CARDS_IN_PLAY, isInAnyOrder, type Check } from '../protocol/expectations.js';
import type { Request } from '../protocol/messages.js';
import { exampleId } from '../suite/example-id.js';
import { examplesAsData } from '../suite/examples.js';
import { allOf } from '../suite/selection.js';
import type { View } from '../uno/index.js';
import { EXIT, type Io } from './io.js';

export async function examples(tags: string[], io: Io): Promise<number> {
  const all = await examplesAsData(allOf(tags));
  if (all.length === 0) throw new InputError('no example has these tags');
  for (const { anchor, row, rule, title, tags, checks } of all) {
    const id = exampleId(anchor, row);
    const line = JSON.stringify({ id, rule: rule.title, title, tags, checks: checks.map(asData) });
    if (!io.stdout.write(`${line}\n`)) await once(io.stdout, 'drain');
  }
  return EXIT.ok;
}

function asData({ request, expectations }: Check): object {
  const expect = Object.fromEntries(
    expectations.flatMap(({ path, expected }) =>
      path === CARDS_IN_PLAY ? cardsByPlace(request) : [[path, expected]],
    ),
  );
  return { request, expect, anyOrder: Object.keys(expect).filter(isInAnyOrder) };
}

/** The cards in play are no one field. The pack is stated, so each place can be asked for. */
function cardsByPlace(request: Request): [string, unknown][] {
  const { hands, drawPile, discards } = (answer(request) as { state: View }).state;
  const held = hands.map((hand, player): [string, unknown] => [`hands.${player}`, hand]);
  return [...held, ['drawPile', drawPile], ['discards', discards]];
}
