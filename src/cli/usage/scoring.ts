import type { Command } from 'commander';
import type { Call } from '../io.js';

export function scoringUsage(rulebook: Command, call: Call): void {
  const { io } = call;
  const tennis = rulebook.command('tennis').description('score a match, or audit files of matches');
  tennis
    .command('score')
    .description('print the scoreboard after these points')
    .argument(
      '<points...>',
      'S or A: the server won the point; R or D: the receiver did; - reads standard input',
    )
    .option('--format <format>', 'a preset or a TODS code', 'best-of-3')
    .option('--each', 'add a line after every point')
    .option('--json', 'print the view as JSON')
    .action(async (points, options) => {
      call.exitCode = await (await import('../tennis-score.js')).tennisScore(points, options, io);
    });

  tennis
    .command('audit')
    .description('report the rows of CSV files that the rules cannot have produced')
    .argument(
      '<files...>',
      'with a pbp or score column, and perhaps winner and best_of; - reads standard input',
    )
    .option('--format <format>', 'the one format to allow (default: any usual one)')
    .option('--json', 'print the rows and problems as JSON')
    .action(async (files, { format, json }) => {
      const { tennisAuditor } = await import('../../audit/tennis/auditor.js');
      call.exitCode = await (
        await import('../audit.js')
      ).auditFiles(files, tennisAuditor(format), json, io);
    });

  const bowling = rulebook.command('bowling').description('score a game, or audit files of games');
  bowling
    .command('score')
    .description('print the score sheet for these marks')
    .argument('<marks...>', 'marks such as "X 7/ 9-", or pin counts; - reads standard input')
    .option('--scoring <scoring>', 'traditional or current-frame', 'traditional')
    .option('--json', 'print the view as JSON')
    .action(async (marks, options) => {
      call.exitCode = await (await import('../bowling-score.js')).bowlingScore(marks, options, io);
    });

  bowling
    .command('audit')
    .description('report impossible games and wrong sums in CSV files')
    .argument(
      '<files...>',
      'with a marks column, and perhaps total and running; - reads standard input',
    )
    .option('--scoring <scoring>', 'traditional or current-frame', 'traditional')
    .option('--json', 'print the rows and problems as JSON')
    .action(async (files, { scoring, json }) => {
      const { bowlingAuditor } = await import('../../audit/bowling/auditor.js');
      call.exitCode = await (
        await import('../audit.js')
      ).auditFiles(files, bowlingAuditor(scoring), json, io);
    });
}
