import { cardNamed, type Card, type CardName, type Color } from './cards.js';
import { refusal } from './refusals.js';
import { apply } from './round.js';
import type { Action, Decision, Round, State } from './state.js';

export interface Move {
  player: number;
  action: Action;
  card?: CardName;
  color?: Color;
  uno?: boolean;
}

export function play(state: State, move: Move): State {
  const round = copyOf(state.round);
  const decision = (
    move.action === 'play' ? { ...move, card: cardNamed(move.card) } : move
  ) as Decision;
  const fault = apply(round, decision);
  if (fault) throw refusal(fault, state.players, round, decision);
  return { ...state, round };
}

function copyOf(round: Round): Round {
  // Looking each card up again lets a state that was cloned or stored be played on.
  const copy = (cards: Card[]): Card[] => cards.map(({ name }) => cardNamed(name));
  return {
    ...round,
    shuffler: { stated: round.shuffler.stated.map(copy), random: { ...round.shuffler.random } },
    hands: round.hands.map(copy),
    discards: copy(round.discards),
    drawPile: copy(round.drawPile),
  };
}
