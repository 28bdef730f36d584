import { Refusal } from './protocol.js';

export type Card = string;

export interface Position {
  hands: Card[][];
  discards: Card[];
  drawPile: Card[];
}

const COLORS = ['red', 'yellow', 'green', 'blue'];
const PAIRS = [...'123456789', 'skip', 'reverse', 'draw two'].flatMap((face) => [face, face]);
const PACK: Card[] = [
  ...COLORS.flatMap((color) => ['0', ...PAIRS].map((face) => `${color} ${face}`)),
  ...['wild', 'wild draw four'].flatMap((card) => Array(4).fill(card)),
];

const colorOf = (card: Card): string => card.split(' ')[0];
const faceOf = (card: Card): string => card.slice(colorOf(card).length);
const isWild = (card: Card): boolean => colorOf(card) === 'wild';

export class UnoGame {
  hands: Card[][];
  discards: Card[];
  drawPile: Card[];
  turn: number | null = 0;
  winner: number | null = null;
  private readonly names: string[];
  private namedColor?: string;
  private drawn?: Card;

  constructor(names: string[], position?: Position, pack: Card[] = []) {
    const seats = names.length;
    const named = new Set(names.filter((name) => name.trim()));
    insist(seats >= 2 && seats <= 10 && named.size === seats, 'invalid-players');
    const { hands, discards, drawPile } = position ?? deal(seats, pack);
    insistOnCards([...hands.flat(), ...discards, ...drawPile]);
    [this.names, this.hands, this.discards, this.drawPile] = [names, hands, discards, drawPile];
  }

  play(player: number, card: Card, color?: string): void {
    insistOnCards([card]);
    this.insistOnTurn(player);
    const hand = this.hands[player];
    insist(hand.includes(card), 'card-not-held');
    insist(!this.drawn || card === this.drawn, 'not-the-drawn-card');
    insist(this.fits(card), 'no-match');
    if (isWild(card)) insist(COLORS.includes(color ?? ''), 'color-required');
    else insist(!color, 'not-a-wild');
    this.discards.push(...hand.splice(hand.indexOf(card), 1));
    this.namedColor = color;
    this.endTurn(player);
    if (hand.length === 0) [this.winner, this.turn] = [player, null];
  }

  draw(player: number): void {
    this.insistOnTurn(player);
    insist(!this.drawn, 'move-not-open');
    [this.drawn] = this.drawPile.splice(0, 1);
    this.hands[player].push(this.drawn);
    if (!this.fits(this.drawn)) this.endTurn(player);
  }

  pass(player: number): void {
    this.insistOnTurn(player);
    insist(this.drawn !== undefined, 'move-not-open');
    this.endTurn(player);
  }

  top(): Card {
    return this.discards[this.discards.length - 1];
  }

  color(): string {
    return this.namedColor ?? colorOf(this.top());
  }

  winnerName(): string | null {
    return this.winner === null ? null : this.names[this.winner];
  }

  private fits(card: Card): boolean {
    return isWild(card) || colorOf(card) === this.color() || faceOf(card) === faceOf(this.top());
  }

  private insistOnTurn(player: number): void {
    insist(this.winner === null, 'round-over');
    insist(player === this.turn, 'not-your-turn');
  }

  private endTurn(player: number): void {
    this.turn = (player + 1) % this.names.length;
    this.drawn = undefined;
  }
}

function deal(seats: number, top: Card[]): Position {
  const rest = [...PACK];
  for (const card of top) rest.splice(rest.indexOf(card), 1);
  const drawPile = [...top, ...rest];
  const dealt = drawPile.splice(0, 7 * seats);
  const hands = Array.from({ length: seats }, (_, seat) =>
    dealt.filter((_, index) => index % seats === seat),
  );
  return { hands, discards: drawPile.splice(0, 1), drawPile };
}

function insistOnCards(cards: Card[]): void {
  insist(
    cards.every((card) => PACK.includes(card)),
    'unknown-card',
  );
}

function insist(holds: boolean, code: string): void {
  if (!holds) throw new Refusal(code);
}
