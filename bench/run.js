// `npm run bench [-- NAME...]`: measures the built package against its peers and its targets.
import { cpus } from 'node:os';

const ALL = ['tennis', 'bowling', 'uno', 'search', 'footprint', 'audit'];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;
if (!names.every((name) => ALL.includes(name))) {
  console.error(`The benchmarks are ${ALL.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names) {
  const { measure } = await import(`./${name}.js`);
  for await (const { what, measured, target, met } of measure()) {
    console.log(`${met ? '✓' : '✗'} ${what}: ${measured} (target: ${target})`);
    if (!met) process.exitCode = 1;
  }
}
