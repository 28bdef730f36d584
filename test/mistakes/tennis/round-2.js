export default [
  {
    name: 'Deuce is called only the first time, and later level scores are called advantage out',
    edits: [
      [
        "if (serving === receiving) return 'deuce';",
        "if (serving === 3 && receiving === 3) return 'deuce';",
      ],
    ],
  },
  {
    name: "An ordinary game is called with side 1's score first, even when side 2 is serving",
    edits: [
      [
        'return `${WORDS[serving]}-${WORDS[receiving]}`;',
        'return `${WORDS[this.points[0]]}-${WORDS[this.points[1]]}`;',
      ],
    ],
  },
  {
    name: 'A tie-break is called with the score of the side that opened it first, whoever serves next',
    edits: [
      [
        'const server = this.server();\n    const serving =',
        'const server = this.gameServer;\n    const serving =',
      ],
    ],
  },
  {
    name: 'A match tie-break is called in love, fifteen and thirty',
    edits: [
      [
        'if (this.inTieBreak() && serving + receiving > 0) {',
        'if (this.inTieBreak() && !this.setRules().onlyTieBreak && serving + receiving > 0) {',
      ],
    ],
  },
  {
    name: 'The last point of a set is followed by love-all, and not by game in or game out',
    edits: [['this.games = [0, 0];', 'this.games = [0, 0];\n    this.gameCall = null;']],
  },
  {
    name: 'A receiving player is named at a deciding point, where the receivers may choose',
    edits: [
      [
        'if (this.teams === null || this.receiversChoose()) return null;',
        'if (this.teams === null) return null;',
      ],
    ],
  },
  {
    name: 'The tie-break of a no-ad set is won by a lead of one',
    edits: [['readTieBreak(target, tieBreakNoAd)', 'readTieBreak(target, tieBreakNoAd ?? noAd)']],
  },
  {
    name: 'NOAD is ignored after a set that is only a tie-break',
    edits: [['readTieBreak(alone[1], alone[2])', 'readTieBreak(alone[1])']],
  },
  {
    name: 'The ninth point of a short-set tie-break goes back to the side that opened it',
    edits: [['Math.min(Math.floor(played / 2), 3)', 'Math.floor(played / 2)']],
  },
  {
    name: 'The receivers choose the half at 4-4 in every tie-break',
    edits: [['return rules.tieBreak.short && levelOn(4);', 'return levelOn(4);']],
  },
  {
    name: 'The players change ends when a set reaches its tie-break',
    edits: [
      [
        'this.changeEnds = isOdd(sum(this.games));',
        'this.changeEnds = isOdd(sum(this.games)) || this.inTieBreak();',
      ],
    ],
  },
  {
    name: 'The players change ends after every set, even one with an even number of games',
    edits: [['this.setsWon[side] += 1;', 'this.setsWon[side] += 1;\n    this.changeEnds = true;']],
  },
  {
    name: 'A choice of server or receiver wipes out a change of ends that is due',
    edits: [
      [
        'if (move === 1 || move === 2) return',
        'this.changeEnds = false;\n    if (move === 1 || move === 2) return',
      ],
    ],
  },
  {
    name: "A team's choice of first receiver is forgotten when the next set starts",
    edits: [
      [
        'this.hasReceived = [false, false];',
        'this.hasReceived = [false, false];\n    this.firstReceiver = [0, 0];',
      ],
    ],
  },
  {
    name: "The doubles serving rotation runs on into the next set, and does not start again with each team's first server",
    edits: [
      ['this.finishedSets = [];', 'this.finishedSets = [];\n    this.gamesPlayed = 0;'],
      ['this.games[side] += 1;', 'this.games[side] += 1;\n    this.gamesPlayed += 1;'],
      ['const turnsInSet = sum(this.games) +', 'const turnsInSet = this.gamesPlayed +'],
    ],
  },
  {
    name: 'A team may change its server until its first service game is over',
    edits: [['this.hasServed[server] = true;', 'if (winsGame) this.hasServed[server] = true;']],
  },
  {
    name: 'The sides take turns to open the sets, whoever served the last game',
    edits: [
      [
        'this.finishedSets.push(text);',
        'this.finishedSets.push(text);\n    this.gameServer = this.finishedSets.length % 2;',
      ],
    ],
  },
  {
    name: 'A tie-break comes at 6-6 unless the code says otherwise, however many games win the set',
    edits: [
      ['at === undefined ? set.games :', 'at === undefined ? 6 :'],
      ['if (set.tieBreakAt <', 'if (at !== undefined && set.tieBreakAt <'],
    ],
  },
  {
    name: 'A tie-break two games short of the set is accepted in a format code',
    edits: [['set.tieBreakAt < set.games - 1', 'set.tieBreakAt < set.games - 2']],
  },
  {
    name: 'A match of one set ignores the deciding set in its code',
    edits: [
      [
        'const deciding = sum(this.setsWon) === this.format.bestOf - 1;',
        'const deciding = sum(this.setsWon) > 0 && sum(this.setsWon) === this.format.bestOf - 1;',
      ],
    ],
  },
  {
    name: 'Any match longer than a best of three is won with three sets',
    edits: [
      [
        'const setsNeeded = (this.format.bestOf + 1) / 2;',
        'const setsNeeded = { 1: 1, 3: 2 }[this.format.bestOf] ?? 3;',
      ],
    ],
  },
  {
    name: 'The bracket is left off a set whose tie-break was won to love',
    edits: [
      ['else if (tieBreakPoints !== null) text', 'else if (tieBreakPoints?.[other(side)]) text'],
    ],
  },
  {
    name: 'A final set that ends in a tie-break to ten is written as a match tie-break',
    edits: [
      [
        'if (this.setRules().onlyTieBreak) text =',
        'if (this.setRules().onlyTieBreak || (tieBreakPoints && this.setRules().tieBreak.target === 10)) text =',
      ],
    ],
  },
  {
    name: 'A match point is not listed as a set point too',
    edits: [
      [
        "if (this.pointWinsSet(side)) prizes.push('set');",
        "if (this.pointWinsSet(side) && !this.pointWinsMatch(side)) prizes.push('set');",
      ],
    ],
  },
  {
    name: 'The same name may be on both teams',
    edits: [['new Set(names).size !== 4', 'teams.some(([one, two]) => one === two)']],
  },
];
