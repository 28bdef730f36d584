export default [
  {
    name: 'Advantage is in whenever side 1 has it, even when side 2 is serving',
    edits: [
      [
        "return serving > receiving ? 'advantage in'",
        "return this.points[0] > this.points[1] ? 'advantage in'",
      ],
    ],
  },
  {
    name: 'The call that ends a tie-break goes by who opened it, and not by who served the last point',
    edits: [['this.gameCall = side === server ?', 'this.gameCall = side === this.gameServer ?']],
  },
  {
    name: 'From six points each, a tie-break is called as deuce and advantage',
    edits: [
      [
        'this.inTieBreak() && serving + receiving > 0',
        'this.inTieBreak() && serving + receiving > 0 && Math.min(serving, receiving) < 6',
      ],
    ],
  },
  {
    name: 'After a tie-break, the next set is opened by whoever received its last point',
    edits: [
      [
        'if (winsSet) this.endSet(side, tieBreakPoints);',
        'if (tieBreakPoints !== null) this.gameServer = other(server); if (winsSet) this.endSet(side, tieBreakPoints);',
      ],
    ],
  },
  {
    name: 'Ends change by the games played in the match, and not in the set',
    edits: [
      [
        'this.points = [0, 0];\n    this.setsWon',
        'this.points = [0, 0]; this.gamesPlayed = 0; this.setsWon',
      ],
      [
        'this.changeEnds = isOdd(sum(this.games));',
        'this.gamesPlayed += 1; this.changeEnds = isOdd(this.gamesPlayed);',
      ],
    ],
  },
  {
    name: 'A tie-break that ends on a multiple of six points has two changes of ends, which cancel out',
    edits: [
      [
        'this.changeEnds = isOdd(sum(this.games));',
        'const crossed = tieBreakEnded && sum(this.points) % 6 === 0; this.changeEnds = isOdd(sum(this.games)) && !crossed;',
      ],
      ['this.games[side] += 1;', 'const tieBreakEnded = this.inTieBreak(); this.games[side] += 1;'],
    ],
  },
  {
    name: 'A short-set tie-break changes ends again after eight points',
    edits: [['return played === 4;', 'return played % 4 === 0;']],
  },
  {
    name: 'Any tie-break to five is served as a short-set tie-break, even one that must be won by two',
    edits: [['short: suddenDeath && target === 5', 'short: target === 5']],
  },
  {
    name: 'Any tie-break with a deciding point is served as a short-set tie-break, even one to ten',
    edits: [['short: suddenDeath && target === 5', 'short: suddenDeath']],
  },
  {
    name: 'No-ad games carry over into a deciding set whose code does not ask for them',
    edits: [
      [
        'set : readSet(parts[3]);',
        'set : readSet(parts[3]); if (set.noAd) decidingSet.noAd = true;',
      ],
    ],
  },
  {
    name: 'In a best of five, the third set is played as a deciding set too',
    edits: [
      [
        'sum(this.setsWon) === this.format.bestOf - 1',
        'sum(this.setsWon) >= Math.min(2, this.format.bestOf - 1)',
      ],
    ],
  },
  {
    name: 'The receivers choose the half at 3-3 in the tie-break of a no-ad set',
    edits: [
      [
        'return rules.tieBreak.short && levelOn(4);',
        'return (rules.tieBreak.short && levelOn(4)) || (rules.noAd && levelOn(3));',
      ],
    ],
  },
  {
    name: 'With the tie-break at 12-12, seven games win the set, even at 7-6',
    edits: [
      [
        'return games >= rules.games && games',
        'if (rules.tieBreak && games > rules.games) return true; return games >= rules.games && games',
      ],
    ],
  },
  {
    name: "The bracket after a tie-break set always holds side 2's points",
    edits: [['tieBreakPoints[other(side)]', 'tieBreakPoints[1]']],
  },
  {
    name: "A finished match tie-break is written with the winner's points first",
    edits: [
      [
        "`[${tieBreakPoints.join('-')}]`",
        '`[${tieBreakPoints[side]}-${tieBreakPoints[other(side)]}]`',
      ],
    ],
  },
  {
    name: 'The score leaves out a later set until its first game is over',
    edits: [
      [
        'sum(this.games) > 0 || sum(this.points) > 0',
        'sum(this.games) > 0 || (this.inTieBreak() && sum(this.points) > 0)',
      ],
    ],
  },
  {
    name: 'A set point against the serve in a tie-break is also a break point',
    edits: [['side !== this.server() && !this.inTieBreak()', 'side !== this.server()']],
  },
  {
    name: 'At a deciding point, only the receiver is said to have a big point',
    edits: [
      [
        "const prizes = ['game'];",
        "if (this.receiversChoose() && side === this.server()) return []; const prizes = ['game'];",
      ],
    ],
  },
  {
    name: 'The players are told to change ends after a match whose last set had an odd number of games',
    edits: [['this.winner = side;\n    this.changeEnds = false;', 'this.winner = side;']],
  },
  {
    name: "A doubles tie-break always starts with each team's first server of the set, whoever is due",
    edits: [
      [
        'const turnsInSet = sum(this.games) + this.serveChanges();',
        'const turnsInSet = this.inTieBreak() ? this.serveChanges() : sum(this.games);',
      ],
    ],
  },
  {
    name: "In a tie-break, a team's first receiver takes the first point of each turn of service",
    edits: [
      [
        'const first = this.firstReceiver[side];',
        'const first = this.firstReceiver[side]; if (this.inTieBreak() && !this.setRules().tieBreak.short && sum(this.points) > 0) return this.teams[side][isOdd(sum(this.points)) ? first : other(first)];',
      ],
    ],
  },
  {
    name: "A team's receiving order stays fixed after the first set",
    edits: [['this.hasReceived = [false, false];', 'this.hasReceived ??= [false, false];']],
  },
  {
    name: 'The team that serves first cannot choose its receiver once it has served',
    edits: [
      [
        'if (this.hasReceived[side]) throw',
        'if (this.hasReceived[side] || this.hasServed[side]) throw',
      ],
    ],
  },
  {
    name: 'A team may still choose its server during a match tie-break that the other team opened, after it has served',
    edits: [['this.hasServed[server] = true;', 'this.hasServed[this.gameServer] = true;']],
  },
  {
    name: 'A choice of server or receiver is accepted after the match has ended',
    edits: [
      [
        "if (this.winner !== null) throw new Refusal('match-over');",
        "if (this.winner !== null && typeof move !== 'object') throw new Refusal('match-over');",
      ],
    ],
  },
];
