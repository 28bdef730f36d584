// A position as a Gherkin example, in the book's own steps. This runs in the browser too.
import type { GameName } from '../../games.js';
import { RuleError } from '../../rule-error.js';
import { bowlingWriter } from './bowling.js';
import { outcomeOf, type Position, type Writer } from './position.js';
import { reasonFor } from './reasons.js';
import { tennisWriter } from './tennis.js';
import { unoWriter } from './uno.js';

export type { Position } from './position.js';

const WRITERS: Record<GameName, Writer> = {
  tennis: tennisWriter,
  bowling: bowlingWriter,
  uno: unoWriter,
};

/** The shortest example of this position's last move, and of what a player sees after it. */
export function writeExample(position: Position, title = 'A position from the board'): string {
  const short = WRITERS[position.game].shortened(position);
  return writeExactly(short, tellingFields(short), title);
}

/** An example that makes exactly these moves, and expects the model's value of each field. */
export function writeExactly(position: Position, paths: string[], title: string): string {
  const steps = WRITERS[position.game].steps(position, paths);
  const outcomes = outcomeSteps(position, paths);
  const lines = [
    ...under('Given', steps.length > 1 ? steps.slice(0, -1) : []),
    ...under('When', steps.slice(-1)),
    ...under('Then', outcomes),
  ];
  return `Example: ${title}\n${indented(lines.join('\n'))}\n`;
}

/** A whole feature file around an example. */
export function writeFeature(game: GameName, heading: string, example: string): string {
  return `@${game}\nFeature: ${indented(heading).trimStart()}\n\n${indented(example)}`;
}

/** The fields that a person would look at after the last move. */
export function tellingFields(position: Position): string[] {
  const outcome = outcomeOf(position);
  return outcome instanceof RuleError ? [] : WRITERS[position.game].telling(position, outcome);
}

function outcomeSteps(position: Position, paths: string[]): string[] {
  const outcome = outcomeOf(position);
  if (!(outcome instanceof RuleError)) {
    const { outcomes } = WRITERS[position.game];
    return [...new Set(paths.flatMap((path) => outcomes(position, outcome, path)))];
  }
  const { frame, ball } = outcome.place;
  const isPlaced = paths.includes('refused.frame') || paths.includes('refused.ball');
  const subject = isPlaced ? `ball ${ball} of frame ${frame}` : 'that';
  return [`${subject} is refused because ${reasonFor(outcome.code)}`];
}

function under(keyword: string, steps: string[]): string[] {
  return steps.map((step, index) => `${index === 0 ? keyword : 'And'} ${step}`);
}

function indented(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}
