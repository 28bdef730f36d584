// Each test plants one well-known mistake in a copy of the games, and holds that copy to the rules.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { expect } from 'chai';
import { build } from 'esbuild';
import { rulebook } from './support/rulebook.js';
import { scratchFolder } from './support/scratch.js';

const MISTAKES = {
  '"forty-all" for deuce': {
    file: 'tennis/call.ts',
    right: 'serving >= FORTY',
    wrong: 'serving > FORTY',
    rule: 'Three points each is deuce',
  },
  'in and out swapped': {
    file: 'tennis/call.ts',
    right: `'advantage in' : 'advantage out'`,
    wrong: `'advantage out' : 'advantage in'`,
    rule: 'The point after deuce gives its winner the advantage',
  },
  'an AA BB tie-break': {
    file: 'tennis/service.ts',
    right: 'Math.ceil(point / 2)',
    wrong: 'Math.floor(point / 2)',
    rule: 'In a tie-break the player due serves once, and then each serves twice in turn',
  },
  'a strike bonus of one ball': {
    file: 'bowling/score.ts',
    right: 'first + second + third',
    wrong: 'first + second + (strike ? 0 : third)',
    rule: 'A strike is worth ten plus the next two balls',
  },
  'a fill ball after an open tenth': {
    file: 'bowling/game.ts',
    right: '!earnedFillBall',
    wrong: 'false',
    rule: 'The tenth frame has a third ball once it holds a strike or a spare',
  },
  'a challenge judged by number': {
    file: 'uno/state.ts',
    right: 'held.color === round.color',
    wrong: 'held.color === round.color || held.face === topCard(round).face',
    rule: 'A challenge that fails costs the challenger six cards and the turn',
  },
  'no draw when going out on Draw Two': {
    file: 'uno/effects.ts',
    right: 'takeEffect(round, card);',
    wrong: `if (hand.length > 0 || card.face !== 'draw two') takeEffect(round, card);`,
    rule: 'Going out on a draw card still makes the next player draw, and those cards score',
  },
};

async function buildServer(outfile, { file, right, wrong }) {
  const target = path.resolve('src', file);
  const source = readFileSync(target, 'utf8');
  expect(source, 'the place for the mistake').to.include(right);
  const plant = (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, (loaded) =>
      loaded.path === target ? { contents: source.replace(right, wrong), loader: 'ts' } : null,
    );
  await build({
    stdin: {
      contents: `import { serve } from './src/cli/serve.ts'; serve(process);`,
      resolveDir: '.',
    },
    plugins: [{ name: 'mistake', setup: plant }],
    bundle: true,
    platform: 'node',
    outfile,
  });
}

describe('a planted mistake is caught under the right Rule', { concurrency: 2 }, () => {
  for (const [name, mistake] of Object.entries(MISTAKES)) {
    test(name, async () => {
      const folder = scratchFolder();
      await buildServer(path.join(folder, 'server.cjs'), mistake);
      const game = path.dirname(mistake.file);
      const { stdout, status } = await rulebook(folder, [
        'check',
        '--tags',
        `@${game}`,
        '--',
        process.execPath,
        'server.cjs',
      ]);
      expect(stdout.match(/(?<=^Rule: ).*/gm)).to.include(mistake.rule);
      expect(status).to.equal(1);
    });
  }
});
