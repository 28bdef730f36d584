import { shortfall } from '../../src/protocol/expectations.js';

/** The first example that this program fails, or undefined. */
export function firstFailure(examples, answer) {
  return examples.find(({ checks }) =>
    checks.some(({ request, expectations }) => {
      const reply = answer(request);
      return expectations.some((expectation) => shortfall(reply, expectation));
    }),
  );
}
