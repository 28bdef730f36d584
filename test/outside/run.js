// `npm run test:outside -- DIR`: holds the model to data that others collected and that we may not ship.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { auditChecks } from './audits.js';
import { bowlingChecks } from './bowling.js';
import { caseChecks } from './cases.js';
import { tennisChecks } from './tennis.js';

const [folder] = process.argv.slice(2);
if (!folder || !existsSync(folder)) {
  console.error('Usage: npm run test:outside -- DIR, where DIR holds tennis/ and bowling/');
  process.exit(2);
}

for (const checks of [tennisChecks, bowlingChecks, auditChecks, caseChecks])
  checks((file) => path.resolve(folder, file));
