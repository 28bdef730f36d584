import type { View } from '../uno/index.js';

/** Whose decision it is, or who has won, in a sentence or two. */
export function tableStatus(view: View, names: readonly string[]): string {
  if (view.over)
    return `${view.winners.map((winner) => names[winner]).join(' and ')} ${view.winners.length > 1 ? 'share' : 'wins'} the game.`;
  if (view.turn === null) return `${view.winnerName} wins the round, worth ${view.points} points.`;
  const player = names[view.turn];
  if (view.color === null) return `${player} names the color.`;
  const penalty = view.penalty > 0 ? `, facing ${view.penalty} cards` : '';
  return `${player} to move${penalty}. The color is ${view.color}${view.direction === -1 ? ', and play runs to the right' : ''}.`;
}
