// The steps themselves: they pass what is true, and fail all that is not, saying why.
import { describe, test } from 'node:test';
import { expect } from 'chai';
import { readBook, runsIn } from '../../src/book/index.js';
import { underTest } from '../../src/protocol/under-test.js';
import { runFeatures } from '../../src/suite/cucumber.js';

// Two players' names call up replies that the model never gives.
const { ask } = underTest;
underTest.ask = async (request) => {
  const [player] = request.options.players ?? [];
  if (player === 'Unsupported') return ask({ ...request, game: 'darts' });
  const reply = await ask(request);
  if (player === 'Circler') reply.state.players[0].frames[0].splitBalls = [1];
  return reply;
};

const { chapters } = readBook(await runFeatures({ paths: ['test/steps/*.feature'] }));

for (const chapter of chapters) {
  describe(chapter.title, () => {
    for (const { example, cells, result } of runsIn([chapter])) {
      test([example.title, ...cells].join(', '), () => {
        const mustFail = chapter.file.includes('must-fail');
        expect(result.status, result.message).to.equal(mustFail ? 'failed' : 'passed');
        if (mustFail) expect(result.message).to.include(example.prose);
      });
    }
  });
}
