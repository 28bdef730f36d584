// A second implementation of tennis, written from docs/protocol.md and sharing nothing with src/.
// Sides are 0 and 1 in here, and 1 and 2 in requests and replies.

const PRESETS = new Map([
  ['best-of-3', 'SET3-S:6/TB7'],
  ['best-of-5', 'SET5-S:6/TB7'],
  ['grand-slam-3', 'SET3-S:6/TB7-F:6/TB10'],
  ['grand-slam-5', 'SET5-S:6/TB7-F:6/TB10'],
  ['tour-doubles', 'SET3-S:6NOAD/TB7-F:TB10'],
  ['fast4', 'SET3-S:4NOAD/TB5NOAD@3'],
  ['pro-set', 'SET1-S:8/TB7'],
]);

const WORDS = ['love', 'fifteen', 'thirty', 'forty'];

class Refusal extends Error {
  constructor(code) {
    super(code);
    this.code = code;
  }
}

const other = (side) => 1 - side;
const sum = (pair) => pair[0] + pair[1];
const isOdd = (number) => number % 2 === 1;

function readNumber(digits) {
  if (!/^[1-9]\d?$/.test(digits)) throw new Refusal('invalid-format');
  return Number(digits);
}

function readTieBreak(digits, noAd) {
  const target = readNumber(digits);
  const suddenDeath = noAd !== undefined;
  return { target, lead: suddenDeath ? 1 : 2, short: suddenDeath && target === 5 };
}

function readSet(text) {
  const alone = /^TB(\d+)(NOAD)?$/.exec(text);
  if (alone) {
    return { onlyTieBreak: true, tieBreak: readTieBreak(alone[1], alone[2]), tieBreakAt: 0 };
  }
  const parts = /^(\d+)(NOAD)?(?:\/TB(\d+)(NOAD)?(?:@(\d+))?)?$/.exec(text);
  if (!parts) throw new Refusal('invalid-format');
  const [, games, noAd, target, tieBreakNoAd, at] = parts;
  const set = { games: readNumber(games), lead: 2, noAd: noAd !== undefined };
  if (target !== undefined) {
    set.tieBreak = readTieBreak(target, tieBreakNoAd);
    set.tieBreakAt = at === undefined ? set.games : readNumber(at);
    if (set.tieBreakAt < set.games - 1) throw new Refusal('invalid-format');
  }
  return set;
}

function readFormat(name = 'best-of-3') {
  if (typeof name !== 'string') throw new Refusal('invalid-format');
  if (name === 'game') {
    const set = { games: 1, lead: 1, noAd: false };
    return { singleGame: true, bestOf: 1, set, decidingSet: set };
  }
  const code = PRESETS.get(name) ?? name.toUpperCase();
  const parts = /^SET([13579])-S:([^-]+)(?:-F:([^-]+))?$/.exec(code);
  if (!parts) throw new Refusal('invalid-format');
  const set = readSet(parts[2]);
  const decidingSet = parts[3] === undefined ? set : readSet(parts[3]);
  return { singleGame: false, bestOf: Number(parts[1]), set, decidingSet };
}

function readTeams(teams) {
  if (teams === undefined) return null;
  const isPair = (list) => Array.isArray(list) && list.length === 2;
  if (!isPair(teams) || !teams.every(isPair)) throw new Refusal('invalid-players');
  const names = teams.flat();
  const allNamed = names.every((name) => typeof name === 'string' && name.trim() !== '');
  if (!allNamed || new Set(names).size !== 4) throw new Refusal('invalid-players');
  return teams;
}

class Match {
  constructor(options) {
    if (Object.keys(options).some((key) => key !== 'format' && key !== 'teams')) {
      throw new Refusal('invalid-options');
    }
    this.format = readFormat(options.format);
    this.teams = readTeams(options.teams);
    this.points = [0, 0];
    this.setsWon = [0, 0];
    this.finishedSets = [];
    this.winner = null;
    this.changeEnds = false;
    // The call for a game that the last point ended.
    this.gameCall = null;
    // The side that serves this game, or the first point of this tie-break.
    this.gameServer = 0;
    // For each team, which partner goes first in a set. It holds until they choose again.
    this.firstServer = [0, 0];
    this.firstReceiver = [0, 0];
    this.startSet();
  }

  startSet() {
    this.games = [0, 0];
    // For each team, whether it is too late to choose an order.
    this.hasServed = [false, false];
    this.hasReceived = [false, false];
  }

  setRules() {
    const deciding = sum(this.setsWon) === this.format.bestOf - 1;
    return deciding ? this.format.decidingSet : this.format.set;
  }

  inTieBreak() {
    if (this.winner !== null) return false;
    const { tieBreak, tieBreakAt } = this.setRules();
    return tieBreak !== undefined && this.games[0] === tieBreakAt && this.games[1] === tieBreakAt;
  }

  // How many times the serve has changed hands in this game or tie-break.
  serveChanges() {
    if (!this.inTieBreak()) return 0;
    const played = sum(this.points);
    // The short-set tie-break goes AA BB AA BB B, and any other A BB AA BB.
    if (this.setRules().tieBreak.short) return Math.min(Math.floor(played / 2), 3);
    return Math.floor((played + 1) / 2);
  }

  server() {
    return (this.gameServer + this.serveChanges()) % 2;
  }

  servingPlayer() {
    if (this.teams === null) return null;
    const side = this.server();
    const turnsInSet = sum(this.games) + this.serveChanges();
    const turnsOfTeam = Math.floor(turnsInSet / 2);
    return this.teams[side][(this.firstServer[side] + turnsOfTeam) % 2];
  }

  receiversChoose() {
    const rules = this.setRules();
    const levelOn = (count) => this.points[0] === count && this.points[1] === count;
    if (this.inTieBreak()) return rules.tieBreak.short && levelOn(4);
    return rules.noAd && levelOn(3);
  }

  court() {
    if (this.receiversChoose()) return 'choice';
    return isOdd(sum(this.points)) ? 'left' : 'right';
  }

  receivingPlayer() {
    if (this.teams === null || this.receiversChoose()) return null;
    const side = other(this.server());
    const first = this.firstReceiver[side];
    return this.teams[side][this.court() === 'right' ? first : other(first)];
  }

  // The next three say what one more point would win for a side.
  pointWinsGame(side) {
    const rules = this.setRules();
    const mine = this.points[side] + 1;
    const lead = mine - this.points[other(side)];
    if (this.inTieBreak()) return mine >= rules.tieBreak.target && lead >= rules.tieBreak.lead;
    return mine >= 4 && lead >= (rules.noAd ? 1 : 2);
  }

  pointWinsSet(side) {
    if (!this.pointWinsGame(side)) return false;
    if (this.inTieBreak()) return true;
    const rules = this.setRules();
    const games = this.games[side] + 1;
    return games >= rules.games && games - this.games[other(side)] >= rules.lead;
  }

  pointWinsMatch(side) {
    const setsNeeded = (this.format.bestOf + 1) / 2;
    return this.pointWinsSet(side) && this.setsWon[side] + 1 === setsNeeded;
  }

  play(move) {
    if (this.winner !== null) throw new Refusal('match-over');
    if (move === 1 || move === 2) return this.playPoint(move - 1);
    const serves = move?.serveFirst !== undefined;
    const receives = move?.receiveFirst !== undefined;
    if (serves === receives) throw new Refusal('invalid-side');
    if (serves) return this.chooseServer(move.serveFirst);
    return this.chooseReceiver(move.receiveFirst);
  }

  findPlayer(name) {
    const side = (this.teams ?? []).findIndex((team) => team.includes(name));
    if (side === -1) throw new Refusal('unknown-player');
    return { side, partner: this.teams[side].indexOf(name) };
  }

  chooseServer(name) {
    const { side, partner } = this.findPlayer(name);
    if (this.hasServed[side]) throw new Refusal('order-fixed');
    this.firstServer[side] = partner;
  }

  chooseReceiver(name) {
    const { side, partner } = this.findPlayer(name);
    if (this.hasReceived[side]) throw new Refusal('order-fixed');
    this.firstReceiver[side] = partner;
  }

  playPoint(side) {
    const server = this.server();
    const winsGame = this.pointWinsGame(side);
    const winsSet = this.pointWinsSet(side);
    const winsMatch = this.pointWinsMatch(side);
    this.hasServed[server] = true;
    this.hasReceived[other(server)] = true;
    this.points[side] += 1;
    if (!winsGame) {
      this.gameCall = null;
      this.changeEnds = this.inTieBreak() && this.tieBreakChangesEnds();
      return;
    }
    this.gameCall = side === server ? 'game in' : 'game out';
    const tieBreakPoints = this.inTieBreak() ? this.points : null;
    this.endGame(side);
    if (winsSet) this.endSet(side, tieBreakPoints);
    if (winsMatch) this.endMatch(side);
  }

  tieBreakChangesEnds() {
    const played = sum(this.points);
    if (this.setRules().tieBreak.short) return played === 4;
    return played % 6 === 0;
  }

  // A tie-break counts as one game, both for the serve and for the ends.
  endGame(side) {
    this.games[side] += 1;
    this.gameServer = other(this.gameServer);
    this.changeEnds = isOdd(sum(this.games));
    if (!this.format.singleGame) this.points = [0, 0];
  }

  endSet(side, tieBreakPoints) {
    let text = this.games.join('-');
    if (this.setRules().onlyTieBreak) text = `[${tieBreakPoints.join('-')}]`;
    else if (tieBreakPoints !== null) text += `(${tieBreakPoints[other(side)]})`;
    this.finishedSets.push(text);
    this.setsWon[side] += 1;
    this.startSet();
  }

  endMatch(side) {
    this.winner = side;
    this.changeEnds = false;
  }

  call() {
    if (this.gameCall !== null) return this.gameCall;
    const server = this.server();
    const serving = this.points[server];
    const receiving = this.points[other(server)];
    if (this.inTieBreak() && serving + receiving > 0) {
      return serving === receiving ? `${serving}-all` : `${serving}-${receiving}`;
    }
    if (serving >= 3 && receiving >= 3) {
      if (serving === receiving) return 'deuce';
      return serving > receiving ? 'advantage in' : 'advantage out';
    }
    if (serving === receiving) return `${WORDS[serving]}-all`;
    return `${WORDS[serving]}-${WORDS[receiving]}`;
  }

  score() {
    const sets = [...this.finishedSets];
    const setBegun = sum(this.games) > 0 || sum(this.points) > 0;
    if (this.winner === null && setBegun) {
      const { onlyTieBreak } = this.setRules();
      sets.push(onlyTieBreak ? `[${this.points.join('-')}]` : this.games.join('-'));
    }
    return sets.length === 0 ? '0-0' : sets.join(' ');
  }

  bigPoints(side) {
    if (this.winner !== null || !this.pointWinsGame(side)) return [];
    const prizes = ['game'];
    if (side !== this.server() && !this.inTieBreak()) prizes.push('break');
    if (this.format.singleGame) return prizes;
    if (this.pointWinsSet(side)) prizes.push('set');
    if (this.pointWinsMatch(side)) prizes.push('match');
    return prizes;
  }

  view() {
    return {
      call: this.call(),
      points: this.points,
      games: this.games,
      setsWon: this.setsWon,
      tieBreak: this.inTieBreak(),
      score: this.score(),
      server: this.server() + 1,
      servingPlayer: this.servingPlayer(),
      receivingPlayer: this.receivingPlayer(),
      court: this.court(),
      changeEnds: this.changeEnds,
      bigPoints: [this.bigPoints(0), this.bigPoints(1)],
      winner: this.winner === null ? null : this.winner + 1,
    };
  }
}

export function answer({ game, options = {}, moves = [] }) {
  if (game !== 'tennis') return { unsupported: 'This program plays only tennis.' };
  let index = null;
  try {
    const match = new Match(options);
    for (index = 0; index < moves.length; index++) match.play(moves[index]);
    return { state: match.view() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refused: { code: error.code, move: index } };
  }
}
