import { Command, CommanderError, Option } from 'commander';
import { InputError } from '../input-error.js';
import { printable } from '../printable.js';
import { RuleError } from '../rule-error.js';
import { commaList, seconds, shieldMisses, splitOffProgram, wholeNumber } from './arguments.js';
import { EXIT, type Io } from './io.js';

/** A game's refusals of its options are mistakes in the call, not broken rules. */
const BAD_OPTIONS = ['invalid-options', 'invalid-format', 'invalid-players'];

/** Runs one command line and gives its exit code. Each command is loaded only when called. */
export async function run(args: string[], io: Io): Promise<number> {
  let exitCode: number = EXIT.ok;
  const [ours, program] = splitOffProgram(args);
  const rulebook = new Command('rulebook')
    .description('An executable rulebook for tennis scoring, ten-pin bowling and Uno.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
    });

  rulebook
    .command('check')
    .description('run the rules, against the built-in games or your program, and write the book')
    .usage('[options] [features...] [-- command...]')
    .argument('[features...]', 'feature files or folders (default: the three games)')
    .option('--tags <expression>', 'only examples with these tags, as in "@tennis and @kata"')
    .option('--out <dir>', 'where to write the book', 'reports')
    .option('--junit <file>', 'also write a JUnit report')
    .option('--timeout <seconds>', 'how long your program may take over a reply', seconds, 5)
    .addOption(new Option('--link-coverage').hideHelp())
    .action(async (features, options) => {
      if (program && !program[0]) throw new InputError('name the program to test after --');
      exitCode = await (await import('./check.js')).check(features, program ?? [], options, io);
    });

  rulebook
    .command('serve')
    .description('answer the protocol with the built-in games, one JSON line at a time')
    .action(async () => {
      exitCode = await (await import('./serve.js')).serve(io);
    });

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
      exitCode = await (await import('./tennis-score.js')).tennisScore(points, options, io);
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
      const { tennisAuditor } = await import('../audit/tennis.js');
      exitCode = await (
        await import('./audit.js')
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
      exitCode = await (await import('./bowling-score.js')).bowlingScore(marks, options, io);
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
      const { bowlingAuditor } = await import('../audit/bowling.js');
      exitCode = await (
        await import('./audit.js')
      ).auditFiles(files, bowlingAuditor(scoring), json, io);
    });

  const uno = rulebook.command('uno').description('play a game, or compare ways of playing');
  const trials = wholeNumber(1, 1e9);
  const seed = wholeNumber(0, Number.MAX_SAFE_INTEGER);
  withHouseRules(uno.command('play'))
    .description('play a game to 500 against computer players')
    .addOption(playersOption('your one to nine opponents, named as for simulate'))
    .option('--name <name>', 'your name', 'Player')
    .option('--seed <number>', 'decides every shuffle (default: a new one each game)', seed)
    .action(async (options) => {
      exitCode = await (await import('./uno-play.js')).unoPlay(options, io);
    });

  withHouseRules(uno.command('simulate'))
    .description('play computer players against each other, and report who wins how often')
    .addOption(
      playersOption(
        'two to ten of random, simple, highest, expert, search or ./your-module.js, with commas',
      ),
    )
    .option('--rounds <count>', 'how many single rounds', trials, 10_000)
    .addOption(
      new Option('--games <count>', 'play whole games to 500 instead')
        .argParser(trials)
        .conflicts('rounds'),
    )
    .option('--seed <number>', 'decides every shuffle and choice', seed, 1)
    .option('--threads <count>', 'how many threads (default: one a core)', wholeNumber(1, 256))
    .option('--json', 'print the results as JSON')
    .action(async (options) => {
      exitCode = await (await import('./uno-simulate.js')).unoSimulate(options, io);
    });

  try {
    await rulebook.parseAsync(shieldMisses(ours), { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.unusable;
    if (!(error instanceof RuleError || error instanceof InputError)) throw error;
    io.stderr.write(`rulebook: ${error.message.split('\n').map(printable).join('\n')}\n`);
    return error instanceof RuleError && !BAD_OPTIONS.includes(error.code)
      ? EXIT.ruleBroken
      : EXIT.unusable;
  }
}

function playersOption(description: string): Option {
  return new Option('--players <strategies>', description)
    .argParser(commaList)
    .default(['expert', 'simple'], 'expert,simple');
}

function withHouseRules(command: Command): Command {
  return command
    .option('--stacking', 'house rule: a draw card may be answered with another like it')
    .option('--draw-until-playable', 'house rule: draw until a card fits')
    .option('--forced-play', 'house rule: a player who can play must');
}
