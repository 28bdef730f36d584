// A trial is one round or one whole game. Its number and the seed decide all of it, so trials can
// be shared among threads in any way and still add up to the same counts.
import { seeded, type Random } from '../random.js';
import { PACK } from '../uno/cards.js';
import { deal } from '../uno/deal.js';
import { nextRound } from '../uno/game.js';
import { shuffled } from '../uno/piles.js';
import { gameWinners } from '../uno/scoring.js';
import { winnerOf, type HouseRules, type Round, type State } from '../uno/state.js';
import { Referee } from './referee.js';
import type { Player } from './seat.js';

export interface Plan {
  unit: 'round' | 'game';
  seed: number;
  rules: HouseRules;
}

export interface Counts {
  rounds: number;
  turns: number;
  /** Trials won by each player, and rounds won from each seat, counted from the dealer's left. */
  wins: number[];
  seatWins: number[];
}

export function noCounts(players: number): Counts {
  return { rounds: 0, turns: 0, wins: Array(players).fill(0), seatWins: Array(players).fill(0) };
}

export function addCounts(total: Counts, more: Counts): void {
  total.rounds += more.rounds;
  total.turns += more.turns;
  more.wins.forEach((wins, player) => (total.wins[player] += wins));
  more.seatWins.forEach((wins, seat) => (total.seatWins[seat] += wins));
}

/** Plays the trials numbered from `first` up to, but not including, `end`. */
export function runTrials(
  players: readonly Player[],
  { unit, seed, rules }: Plan,
  first: number,
  end: number,
): Counts {
  const size = players.length;
  const counts = noCounts(size);
  const names = players.map(({ name }) => name);
  const strategies = players.map(({ strategy }) => strategy);

  function playRound(round: Round, dealer: number, random: Random): number {
    const referee = new Referee(round, names, random, unit === 'game');
    referee.playOut(strategies);
    const winner = winnerOf(round) as number;
    counts.rounds++;
    counts.turns += referee.turns;
    counts.seatWins[(winner - dealer - 1 + size) % size]++;
    return winner;
  }

  function playGame(round: Round, dealer: number, random: Random): number {
    let state: State = {
      players: names,
      lowScore: false,
      earlierScores: names.map(() => 0),
      dealer,
      round,
    };
    for (; ; state = nextRound(state)) {
      playRound(state.round, state.dealer, random);
      const [winner] = gameWinners(state);
      if (winner !== undefined) return winner;
    }
  }

  const playTrial = unit === 'round' ? playRound : playGame;
  for (let trial = first; trial < end; trial++) {
    const shuffler = { stated: [], used: 0, random: seeded(seed, 2 * trial) };
    const dealer = trial % size;
    const round = deal({ rules, shuffler }, size, dealer, shuffled(shuffler, PACK));
    try {
      counts.wins[playTrial(round, dealer, seeded(seed, 2 * trial + 1))]++;
    } catch (error) {
      (error as Error).message = `seed ${seed}, ${unit} ${trial + 1}: ${(error as Error).message}`;
      throw error;
    }
  }
  return counts;
}
