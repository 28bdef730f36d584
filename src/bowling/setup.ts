import { areNames, checkOptions, RuleError } from '../rule-error.js';

export interface Options {
  /** Names, in bowling order. */
  players?: readonly string[];
}

/** The options, checked and completed. */
export interface Setup {
  readonly players: readonly string[];
}

export function setUp(options: Options): Setup {
  checkOptions(options, ['players', 'scoring', 'handicap']);
  const { players = ['Player 1'] } = options;
  if (!areNames(players) || players.length === 0) {
    throw new RuleError(
      'invalid-players',
      'bowling takes one or more players, with different names',
    );
  }
  return { players: [...players] };
}
