interface State {
  players: string[];
  hands: string[][];
}

export function start(options: { players: string[]; position: { hands: string[][] } }): State {
  return { players: options.players, hands: options.position.hands };
}

export function play(state: State, { player, card }: { player: number; card: string }): State {
  const hand = state.hands[player];
  return { ...state, hands: state.hands.with(player, hand.toSpliced(hand.indexOf(card), 1)) };
}

export function view({ players, hands }: State): object {
  const winner = hands.findIndex((hand) => hand.length === 0);
  return { hands, winner: winner < 0 ? null : winner, winnerName: players[winner] ?? null };
}
