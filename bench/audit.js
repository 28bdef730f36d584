import { spawnSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { below, seeded } from '../dist/src/random.js';
import { play, server, start, view } from '../dist/src/tennis/index.js';
import { scratchFolder } from '../test/support/scratch.js';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** A match point by point. One in fifty has a point too many. */
function randomRow(random) {
  let [state, letters] = [start(), ''];
  while (!state.winner) {
    const [before, holds] = [state, below(random, 100) < 63];
    state = play(state, holds ? server(state) : 3 - server(state));
    letters += (holds ? 'S' : 'R') + (state.firstServer === before.firstServer ? '' : ';');
  }
  const { winner, score } = view(state);
  const winnerFirst = winner === 1 ? score : score.replace(/(\d+)-(\d+)/g, '$2-$1');
  return `${below(random, 50) ? '' : 'S'}${letters},${winner},${winnerFirst}\n`;
}

export function* measure() {
  const random = seeded(1);
  const rows = Array.from({ length: 50_000 }, () => randomRow(random)).join('');
  const [small, large] = [1, 10].map((copies) => {
    const file = path.join(scratchFolder(), 'matches.csv');
    writeFileSync(file, 'pbp,winner,score\n');
    for (let copy = 0; copy < copies; copy++) appendFileSync(file, rows);
    const began = performance.now();
    const { stderr } = spawnSync(
      process.execPath,
      ['--import', REPORT_MEMORY, 'dist/src/cli/main.js', 'tennis', 'audit', file, '--json'],
      { stdio: ['ignore', 'ignore', 'pipe'] },
    );
    return { seconds: (performance.now() - began) / 1000, megabytes: Number(stderr) / 1024 };
  });
  const show = ({ seconds, megabytes }) => `${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB`;
  yield {
    what: 'Audit of 50,000 and of 500,000 matches',
    measured: `${show(small)}, then ${show(large)}`,
    target: 'time in line with the rows, memory level',
    met: large.seconds < 12 * small.seconds && large.megabytes < 1.5 * small.megabytes,
  };
}
