import { Command, CommanderError } from 'commander';
import { InputError } from '../input-error.js';
import { RuleError } from '../rule-error.js';
import { EXIT, type Io } from './io.js';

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

  try {
    await rulebook.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.unusable;
    if (!(error instanceof RuleError || error instanceof InputError)) throw error;
    io.stderr.write(`rulebook: ${error.message}\n`);
    return error instanceof RuleError ? EXIT.ruleBroken : EXIT.unusable;
  }
}
