import { Option, type Command } from 'commander';
import { InputError } from '../../input-error.js';
import { seconds } from '../arguments.js';
import type { Call } from '../io.js';

export function checkUsage(rulebook: Command, call: Call): void {
  const { io, program } = call;
  rulebook
    .command('check')
    .description('run the rules, against the built-in games or your program, and write the book')
    .usage('[options] [features...] [-- command...]')
    .argument('[features...]', 'feature files or folders (default: the three games)')
    .option('--tags <expression>', 'only examples with these tags, as in "@tennis and @kata"')
    .option('--fields <list>', 'compare only these fields, as in "call,server" or "players.total"')
    .option('--out <dir>', 'where to write the book', 'reports')
    .option('--junit <file>', 'also write a JUnit report')
    .option('--timeout <seconds>', 'how long your program may take over a reply', seconds, 5)
    .addOption(new Option('--link-coverage').hideHelp())
    .action(async (features, options) => {
      if (program && !program[0]) throw new InputError('name the program to test after --');
      call.exitCode = await (
        await import('../check.js')
      ).check(features, program ?? [], options, io);
    });

  rulebook
    .command('serve')
    .description('answer the protocol with the built-in games, one JSON line at a time')
    .action(async () => {
      call.exitCode = await (await import('../serve.js')).serve(io);
    });
}
