import { Command, CommanderError } from 'commander';
import { InputError } from '../input-error.js';
import { printable } from '../printable.js';
import { RuleError } from '../rule-error.js';
import { EXIT, type Io } from './io.js';

/** A game's refusals of its options are mistakes in the call, not broken rules. */
const BAD_OPTIONS = ['invalid-options', 'invalid-format', 'invalid-players'];

/** Runs one command line and gives its exit code. Each command is loaded only when called. */
export async function run(args: string[], io: Io): Promise<number> {
  let exitCode: number = EXIT.ok;
  const rulebook = new Command('rulebook')
    .description('An executable rulebook for tennis scoring, ten-pin bowling and Uno.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
    });

  rulebook
    .command('check')
    .description('run the rules and write the book')
    .option('--tags <expression>', 'only examples with these tags, as in "@tennis and @kata"')
    .option('--out <dir>', 'where to write the book', 'reports')
    .action(async (options) => {
      exitCode = await (await import('./check.js')).check(options, io);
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

  try {
    await rulebook.parseAsync(shieldMisses(args), { from: 'user' });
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

/** Bowling marks may begin with a miss. A leading space keeps them from being read as options. */
function shieldMisses(args: string[]): string[] {
  if (args[0] !== 'bowling' || args[1] !== 'score') return args;
  const isOption = (arg: string): boolean =>
    /^(-h?$|--[a-z]{2})/.test(arg) && !/^--[xfg]{2}/.test(arg);
  // By habit, "--" may come before marks that begin with a dash; there it is no frame.
  const isEndOfOptions = (index: number): boolean =>
    args[index] === '--' && /^-.*[\s|]/.test(args[index + 1] ?? '');
  return args
    .filter((_, index) => !isEndOfOptions(index))
    .map((arg) => (arg.startsWith('-') && !isOption(arg) ? ` ${arg}` : arg));
}
