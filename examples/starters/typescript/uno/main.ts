// Connects your class to the rulebook. Add to it when you go on to `rulebook kata --all`.
import { serve } from './protocol.js';
import { UnoGame, type Card, type Position } from './uno.js';

interface Options {
  players: string[];
  position?: Position;
  pack?: Card[];
}

interface Move {
  player: number;
  action: string;
  card: Card;
  color?: string;
}

await serve('uno', {
  start: ({ players, position, pack }: Options) => new UnoGame(players, position, pack),
  play(game, { player, action, card, color }: Move) {
    if (action === 'play') game.play(player, card, color);
    else if (action === 'draw') game.draw(player);
    else if (action === 'pass') game.pass(player);
    else throw new Error(`the action "${action}" is not connected yet`);
  },
  view: (game) => ({
    turn: game.turn,
    hands: game.hands,
    top: game.top(),
    color: game.color(),
    drawPile: game.drawPile,
    discards: game.discards,
    winner: game.winner,
    winnerName: game.winnerName(),
  }),
});
