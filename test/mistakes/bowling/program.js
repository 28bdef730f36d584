// A second implementation of bowling, written from docs/protocol.md and sharing nothing with src/.

const ALL_PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const COLUMNS = [[7], [4], [2, 8], [1, 5], [3, 9], [6], [10]];
const SIDE_BY_SIDE = [
  { pair: [2, 3], ahead: 1 },
  { pair: [4, 5], ahead: 2 },
  { pair: [5, 6], ahead: 3 },
  { pair: [7, 8], ahead: 4 },
  { pair: [8, 9], ahead: 5 },
  { pair: [9, 10], ahead: 6 },
];

class Refusal extends Error {
  constructor(code) {
    super(code);
    this.code = code;
  }
}

const isWhole = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;
const pinsOf = (balls) => balls.reduce((pins, ball) => pins + ball.pins, 0);

function isSplit(standing) {
  const stands = (pin) => standing.includes(pin);
  if (stands(1)) return false;
  const occupied = COLUMNS.map((column) => column.some(stands));
  const between = occupied.slice(occupied.indexOf(true), occupied.lastIndexOf(true));
  if (between.includes(false)) return true;
  return SIDE_BY_SIDE.some(({ pair, ahead }) => pair.every(stands) && !stands(ahead));
}

function readPlayers(names = ['Player 1']) {
  if (!Array.isArray(names) || !isWhole(names.length, 1, 100)) throw new Refusal('invalid-players');
  const allNamed = names.every((name) => typeof name === 'string' && name.trim() !== '');
  if (!allNamed || new Set(names).size !== names.length) throw new Refusal('invalid-players');
  return names;
}

function readHandicaps(handicap, names) {
  if (handicap === undefined) return names.map(() => 0);
  const { percent, basis, averages, ...extra } = handicap ?? {};
  const sound =
    Object.keys(extra).length === 0 &&
    isWhole(percent, 0, 100) &&
    isWhole(basis, 0, 300) &&
    Array.isArray(averages) &&
    averages.length === names.length &&
    averages.every((average) => isWhole(average, 0, 300));
  if (!sound) throw new Refusal('invalid-options');
  return averages.map((average) => Math.max(0, Math.floor(((basis - average) * percent) / 100)));
}

// The pins that the next ball faces. `standing` is null when only their number is known.
function fullRack() {
  return { count: 10, standing: ALL_PINS, fresh: true };
}

// Each reader turns a move into a ball: the pins that count, and those left standing.
function readLeave(standing, rack) {
  const sound =
    Array.isArray(standing) &&
    standing.every((pin) => isWhole(pin, 1, 10)) &&
    new Set(standing).size === standing.length;
  if (!sound) throw new Refusal('invalid-pins');
  const hadFallen = (pin) => rack.standing !== null && !rack.standing.includes(pin);
  if (standing.some(hadFallen) || standing.length > rack.count) {
    throw new Refusal('pin-already-down');
  }
  return {
    pins: rack.count - standing.length,
    standing: [...standing].sort((a, b) => a - b),
    split: rack.fresh && isSplit(standing),
  };
}

function readCount({ pins: fell, illegal = 0, split = false }, rack) {
  for (const count of [fell, illegal]) {
    if (!isWhole(count, 0, Infinity)) throw new Refusal('invalid-pins');
    if (count > rack.count) throw new Refusal('too-many-pins');
  }
  if (illegal > fell) throw new Refusal('invalid-pins');
  // Pins that fell illegally are stood up again.
  const pins = fell - illegal;
  const couldBeSplit = rack.fresh && pins >= 1 && pins <= 8;
  if (split && !couldBeSplit) throw new Refusal('not-a-split');
  return { pins, standing: pins === 0 ? rack.standing : null, split: Boolean(split) };
}

function readBall(move, rack) {
  if (move === 'foul') return { pins: 0, standing: rack.standing, foul: true };
  if (typeof move === 'number') return readCount({ pins: move }, rack);
  const counted = move?.pins !== undefined;
  const listed = move?.standing !== undefined;
  if (counted === listed) throw new Refusal('invalid-pins');
  return listed ? readLeave(move.standing, rack) : readCount(move, rack);
}

function markOf(ball) {
  if (ball.foul) return 'F';
  if (ball.strike) return 'X';
  if (ball.spare) return '/';
  return ball.pins === 0 ? '-' : String(ball.pins);
}

// One player's ten frames. `current` is the index of the frame in play, and 10 at the end.
class Sheet {
  constructor(name, scoring, handicap) {
    this.name = name;
    this.scoring = scoring;
    this.handicap = handicap;
    this.frames = Array.from({ length: 10 }, () => []);
    this.current = 0;
    this.rack = fullRack();
  }

  isFinished() {
    return this.current === 10;
  }

  isComplete(index) {
    const balls = this.frames[index];
    const cleared = balls.some((ball) => ball.strike || ball.spare);
    const hasFillBalls = index === 9 && this.scoring === 'traditional';
    if (hasFillBalls) return balls.length === (cleared ? 3 : 2);
    return cleared || balls.length === 2;
  }

  // Enters a ball, and says whether it ended the frame.
  enter(ball) {
    const left = this.rack.count - ball.pins;
    const strike = left === 0 && this.rack.fresh;
    const spare = left === 0 && !this.rack.fresh;
    this.frames[this.current].push({ ...ball, strike, spare });
    if (this.isComplete(this.current)) {
      this.current += 1;
      this.rack = fullRack();
      return true;
    }
    if (left === 0) this.rack = fullRack();
    else this.rack = { count: left, standing: ball.standing, fresh: false };
    return false;
  }

  // What one frame is worth, or null while that is unknown.
  frameScore(index) {
    if (!this.isComplete(index)) return null;
    const balls = this.frames[index];
    const [first, second] = balls;
    if (this.scoring === 'current-frame') {
      if (first.strike) return 30;
      if (second.spare) return 10 + first.pins;
      return pinsOf(balls);
    }
    if (index === 9) return pinsOf(balls);
    let bonusBalls = 0;
    if (first.strike) bonusBalls = 2;
    else if (second.spare) bonusBalls = 1;
    const later = this.frames.slice(index + 1).flat();
    if (later.length < bonusBalls) return null;
    return pinsOf(balls) + pinsOf(later.slice(0, bonusBalls));
  }

  runningTotals() {
    let total = 0;
    return this.frames.map((_, index) => {
      const score = this.frameScore(index);
      total = total === null || score === null ? null : total + score;
      return total;
    });
  }

  total() {
    return this.runningTotals().findLast((total) => total !== null) ?? 0;
  }

  // Plays out a copy in which every ball clears the rack.
  max() {
    const best = new Sheet(this.name, this.scoring, this.handicap);
    best.frames = this.frames.map((balls) => [...balls]);
    best.current = this.current;
    best.rack = this.rack;
    while (!best.isFinished()) best.enter({ pins: best.rack.count, standing: [] });
    return best.total();
  }

  view() {
    const totals = this.runningTotals();
    return {
      name: this.name,
      total: this.total(),
      max: this.max(),
      handicap: this.handicap,
      totalWithHandicap: this.total() + this.handicap,
      frames: this.frames.map((balls, index) => ({
        marks: balls.map(markOf).join(''),
        total: totals[index],
        split: balls.some((ball) => ball.split),
        splitBalls: balls.flatMap((ball, place) => (ball.split ? [place + 1] : [])),
      })),
    };
  }
}

class Game {
  constructor({ players, scoring = 'traditional', handicap, ...unknown }) {
    if (Object.keys(unknown).length > 0) throw new Refusal('invalid-options');
    const names = readPlayers(players);
    if (!['traditional', 'current-frame'].includes(scoring)) throw new Refusal('invalid-options');
    const handicaps = readHandicaps(handicap, names);
    this.sheets = names.map((name, index) => new Sheet(name, scoring, handicaps[index]));
    this.turn = 0;
  }

  isOver() {
    return this.sheets.every((sheet) => sheet.isFinished());
  }

  play(move) {
    if (this.isOver()) throw new Refusal('game-over');
    if (move === 'dead') return;
    const sheet = this.sheets[this.turn];
    const frameEnded = sheet.enter(readBall(move, sheet.rack));
    if (frameEnded) this.turn = (this.turn + 1) % this.sheets.length;
  }

  // Where the next ball goes.
  place() {
    const sheet = this.sheets[this.turn];
    const index = Math.min(sheet.current, 9);
    return { frame: index + 1, ball: sheet.frames[index].length + 1 };
  }

  winners() {
    if (!this.isOver()) return [];
    const results = this.sheets.map((sheet) => sheet.total() + sheet.handicap);
    const best = Math.max(...results);
    return results.flatMap((result, index) => (result === best ? [index] : []));
  }

  view() {
    const { rack } = this.sheets[this.turn];
    return {
      over: this.isOver(),
      turn: this.isOver() ? null : this.turn,
      winners: this.winners(),
      ...this.place(),
      pinsStanding: rack.count,
      standing: rack.standing,
      players: this.sheets.map((sheet) => sheet.view()),
    };
  }
}

export function answer({ game: name, options = {}, moves = [] }) {
  if (name !== 'bowling') return { unsupported: 'This program plays only bowling.' };
  let game = null;
  let index = null;
  try {
    game = new Game(options);
    for (index = 0; index < moves.length; index++) game.play(moves[index]);
    return { state: game.view() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refused: { code: error.code, move: index, ...game?.place() } };
  }
}
