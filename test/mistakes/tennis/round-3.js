export default [
  {
    name: 'A tie-break is won only on exactly its target, so one that goes past 6-6 never ends',
    edits: [['mine >= rules.tieBreak.target', 'mine === rules.tieBreak.target']],
  },
  {
    name: 'A no-ad set whose code has no tie-break gets one anyway, and is not an advantage set',
    edits: [
      [
        "    if (set.tieBreakAt < set.games - 1) throw new Refusal('invalid-format');\n  }",
        "    if (set.tieBreakAt < set.games - 1) throw new Refusal('invalid-format');\n  } else if (set.noAd) {\n    set.tieBreak = readTieBreak('7');\n    set.tieBreakAt = set.games;\n  }",
      ],
    ],
  },
  {
    name: 'A deciding set written as an advantage set keeps the tie-break of the other sets',
    edits: [['? set : readSet(parts[3]);', '? set : { ...set, ...readSet(parts[3]) };']],
  },
  {
    name: 'A format code may ask for a set or a tie-break to zero',
    edits: [['/^[1-9]\\d?$/', '/^\\d\\d?$/']],
  },
  {
    name: 'The grand-slam-5 preset plays its final tie-break at 12-12, as Wimbledon once did',
    edits: [["'SET5-S:6/TB7-F:6/TB10'", "'SET5-S:6/TB7-F:6/TB7@12'"]],
  },
  {
    name: 'An advantage set is won by a lead of one game once it has reached 6-6',
    edits: [
      [
        'return games >= rules.games && games - this.games[other(side)] >= rules.lead;',
        'if (!rules.tieBreak && games > rules.games) return games > this.games[other(side)];\n    return games >= rules.games && games - this.games[other(side)] >= rules.lead;',
      ],
    ],
  },
  {
    name: 'A no-ad set is won by a lead of one game, as its games are by one point',
    edits: [
      [
        'lead: 2, noAd: noAd !== undefined',
        'lead: noAd === undefined ? 2 : 1, noAd: noAd !== undefined',
      ],
    ],
  },
  {
    name: 'The receivers are offered a choice of half by the rules of the other sets, even in a deciding set with its own',
    edits: [['return rules.noAd && levelOn(3);', 'return this.format.set.noAd && levelOn(3);']],
  },
  {
    name: 'The games of the last set are left standing when the match ends',
    edits: [
      [
        '    this.setsWon[side] += 1;\n    this.startSet();',
        '    this.setsWon[side] += 1;\n    if (this.setsWon[side] * 2 < this.format.bestOf) this.startSet();',
      ],
    ],
  },
  {
    name: 'A set point is listed as a match point when either side is one set from winning',
    edits: [
      [
        "if (this.pointWinsMatch(side)) prizes.push('match');",
        "const lastSetNear = Math.max(...this.setsWon) === (this.format.bestOf - 1) / 2;\n    if (this.pointWinsSet(side) && lastSetNear) prizes.push('match');",
      ],
    ],
  },
  {
    name: "Break points are always side 2's, whoever is serving",
    edits: [['side !== this.server() && !this.inTieBreak()', 'side === 1 && !this.inTieBreak()']],
  },
  {
    name: 'A set point in a tie-break is not listed as a game point too',
    edits: [["const prizes = ['game'];", "const prizes = this.inTieBreak() ? [] : ['game'];"]],
  },
  {
    name: 'Each turn of service in a tie-break starts from the right half',
    edits: [
      [
        "    return isOdd(sum(this.points)) ? 'left' : 'right';",
        "    const played = sum(this.points);\n    if (this.inTieBreak() && !this.setRules().tieBreak.short && played > 0) {\n      return isOdd(played) ? 'right' : 'left';\n    }\n    return isOdd(played) ? 'left' : 'right';",
      ],
    ],
  },
  {
    name: 'A long deuce game changes ends every six points, as a tie-break does',
    edits: [
      [
        'this.changeEnds = this.inTieBreak() && this.tieBreakChangesEnds();',
        'this.changeEnds = this.inTieBreak() ? this.tieBreakChangesEnds() : sum(this.points) % 6 === 0;',
      ],
    ],
  },
  {
    name: 'A short-set tie-break changes ends after six points as well as after four',
    edits: [
      [
        'if (this.setRules().tieBreak.short) return played === 4;',
        'if (this.setRules().tieBreak.short && played === 4) return true;',
      ],
    ],
  },
  {
    name: 'The tieBreak field is false during a match tie-break',
    edits: [
      [
        'tieBreak: this.inTieBreak(),',
        'tieBreak: this.inTieBreak() && !this.setRules().onlyTieBreak,',
      ],
    ],
  },
  {
    name: 'The score shows a match tie-break as [0-0] before its first point',
    edits: [
      [
        'const setBegun = sum(this.games) > 0 || sum(this.points) > 0;',
        'const setBegun = sum(this.games) > 0 || sum(this.points) > 0 || this.inTieBreak();',
      ],
    ],
  },
  {
    name: 'The bracket holds the points of the side that received first in the tie-break, whoever lost it',
    edits: [['`(${tieBreakPoints[other(side)]})`', '`(${tieBreakPoints[this.gameServer]})`']],
  },
  {
    name: 'A tie-break is called 0-all before its first point, in place of the call for the game just ended',
    edits: [
      [
        'if (this.gameCall !== null) return this.gameCall;',
        'if (this.gameCall !== null && !this.inTieBreak()) return this.gameCall;',
      ],
      ['if (this.inTieBreak() && serving + receiving > 0) {', 'if (this.inTieBreak()) {'],
    ],
  },
  {
    name: 'In a doubles tie-break, one partner serves all the points of each team',
    edits: [
      ['sum(this.games) + this.serveChanges();', 'sum(this.games) + (this.serveChanges() % 2);'],
    ],
  },
  {
    name: 'Partners take turns to receive the first point of a game, as they take turns to serve',
    edits: [
      [
        'const first = this.firstReceiver[side];',
        'const first = (this.firstReceiver[side] + Math.floor(sum(this.games) / 2)) % 2;',
      ],
    ],
  },
  {
    name: "Choosing a team's first server makes that partner its first receiver too",
    edits: [
      [
        'this.firstServer[side] = partner;',
        'this.firstServer[side] = partner;\n    if (!this.hasReceived[side]) this.firstReceiver[side] = partner;',
      ],
    ],
  },
  {
    name: 'A choice of first server swaps the partners, even when it names the one who was already first',
    edits: [
      [
        'this.firstServer[side] = partner;',
        'this.firstServer[side] = other(this.firstServer[side]);',
      ],
    ],
  },
  {
    name: 'The team that receives first cannot choose its server once the set has begun',
    edits: [['this.hasServed[server] = true;', 'this.hasServed = [true, true];']],
  },
  {
    name: 'Teams of three and one are accepted, because only the four names are counted',
    edits: [['!teams.every(isPair)', '!teams.every(Array.isArray)']],
  },
];
