export default [
  {
    name: 'A spare in the tenth earns two fill balls, as a strike does',
    edits: [
      [
        'if (hasFillBalls) return balls.length === (cleared ? 3 : 2);',
        'if (hasFillBalls) return balls.length === (balls[1]?.spare ? 4 : cleared ? 3 : 2);',
      ],
    ],
  },
  {
    name: 'A strike followed by two balls that make ten in the tenth is marked with digits, and not as a spare',
    edits: [
      [
        'const spare = left === 0 && !this.rack.fresh;',
        'const spare = left === 0 && !this.rack.fresh && this.frames[this.current].length === 1;',
      ],
    ],
  },
  {
    name: 'An eighth-frame strike followed by another takes no bonus ball from the tenth',
    edits: [
      [
        'const later = this.frames.slice(index + 1).flat();',
        'const later = this.frames.slice(index + 1, index === 8 ? 10 : 9).flat();',
      ],
      [
        'if (later.length < bonusBalls) return null;',
        'if (this.frames.slice(index + 1).flat().length < bonusBalls) return null;',
      ],
    ],
  },
  {
    name: 'Ten after a foul on the first ball is a strike, because the rack was set up again',
    edits: [
      [
        'else this.rack = { count: left, standing: ball.standing, fresh: false };',
        'else this.rack = { count: left, standing: ball.standing, fresh: Boolean(ball.foul) && this.rack.fresh };',
      ],
    ],
  },
  {
    name: 'A foul on the second ball is marked as a miss',
    edits: [
      [
        "balls.map(markOf).join('')",
        "balls.map((ball, place) => markOf(place === 1 ? { ...ball, foul: false } : ball)).join('')",
      ],
    ],
  },
  {
    name: "A player's total drops to zero while the latest finished frame waits for its bonus",
    edits: [
      [
        'return this.runningTotals().findLast((total) => total !== null) ?? 0;',
        'return this.runningTotals()[this.current - 1] ?? 0;',
      ],
    ],
  },
  {
    name: 'A fractional count is accepted',
    edits: [
      [
        'if (!isWhole(count, 0, Infinity)) throw',
        "if (typeof count !== 'number' || count < 0) throw",
      ],
    ],
  },
  {
    name: 'A negative number of illegal pins is accepted, and adds to the count',
    edits: [['for (const count of [fell, illegal]) {', 'for (const count of [fell]) {']],
  },
  {
    name: 'A ball that fells the whole rack is marked as a strike or spare even when some of the pins were illegal',
    edits: [
      [
        'return { pins, standing: pins === 0 ? rack.standing : null, split: Boolean(split) };',
        "const mark = fell === rack.count ? (rack.fresh ? 'X' : '/') : null;\n  return { pins, mark, standing: pins === 0 ? rack.standing : null, split: Boolean(split) };",
      ],
      [
        "if (ball.foul) return 'F';",
        "if (ball.foul) return 'F';\n  if (ball.mark) return ball.mark;",
      ],
    ],
  },
  {
    name: 'Dead balls are left out when the index of a refused move is counted',
    edits: [
      [
        'return { refused: { code: error.code, move: index, ...game?.place() } };',
        "const dead = moves.slice(0, index ?? 0).filter((move) => move === 'dead').length;\n    return { refused: { code: error.code, move: index === null ? null : index - dead, ...game?.place() } };",
      ],
    ],
  },
  {
    name: 'A pin numbered 0 in a leave is taken for a real pin, and is not refused as invalid-pins',
    edits: [['isWhole(pin, 1, 10)', 'isWhole(pin, 0, 10)']],
  },
  {
    name: 'Standing pins are given back in the order they were listed, and not in rising order',
    edits: [['[...standing].sort((a, b) => a - b)', '[...standing]']],
  },
  {
    name: 'A ball that knocks down no pins, given as a leave of all that were standing, is refused',
    edits: [['standing.length > rack.count', 'standing.length >= rack.count']],
  },
  {
    name: 'The 5 pin is missing from the middle column, so a leave such as the 2-5-9 is a split',
    edits: [['[2, 8], [1, 5], [3, 9]', '[2, 8], [1], [3, 9]']],
  },
  {
    name: 'Two pins side by side are a split only when no other pin stands',
    edits: [['return SIDE_BY_SIDE.some(', 'return standing.length === 2 && SIDE_BY_SIDE.some(']],
  },
  {
    name: 'A miss may be circled as a split',
    edits: [['rack.fresh && pins >= 1 && pins <= 8', 'rack.fresh && pins <= 8']],
  },
  {
    name: 'A second ball after a gutter ball or a foul may leave a split, because it faces ten pins',
    edits: [
      ['split: rack.fresh && isSplit(standing),', 'split: rack.count === 10 && isSplit(standing),'],
      ['const couldBeSplit = rack.fresh &&', 'const couldBeSplit = rack.count === 10 &&'],
    ],
  },
  {
    name: 'With current-frame scoring, a strike in the tenth still earns two fill balls',
    edits: [
      [
        "index === 9 && this.scoring === 'traditional';",
        "index === 9 && (this.scoring === 'traditional' || Boolean(balls[0]?.strike));",
      ],
    ],
  },
  {
    name: 'With current-frame scoring, a gutter ball and then ten is worth 30, as a strike is',
    edits: [
      ['if (first.strike) return 30;', 'if (balls.some((ball) => ball.pins === 10)) return 30;'],
    ],
  },
  {
    name: 'The highest possible score leaves out the bonuses still owed to earlier strikes and spares',
    edits: [
      [
        'return best.total();',
        'let owed = 0;\n    for (let index = 0; index < Math.min(this.current, 9); index++) {\n      if (this.frameScore(index) !== null) continue;\n      owed += best.frameScore(index) - pinsOf(this.frames[index]);\n    }\n    return best.total() - owed;',
      ],
    ],
  },
  {
    name: 'Only the first of the players who tie is named as a winner',
    edits: [
      [
        'return results.flatMap((result, index) => (result === best ? [index] : []));',
        'return [results.indexOf(best)];',
      ],
    ],
  },
  {
    name: 'A game of exactly 100 players is refused',
    edits: [['isWhole(names.length, 1, 100)', 'isWhole(names.length, 1, 99)']],
  },
  {
    name: "A handicap's percent may be over 100, up to the 300 allowed for its other numbers",
    edits: [['isWhole(percent, 0, 100)', 'isWhole(percent, 0, 300)']],
  },
  {
    name: 'The total with handicap is capped at 300',
    edits: [
      [
        'totalWithHandicap: this.total() + this.handicap,',
        'totalWithHandicap: Math.min(300, this.total() + this.handicap),',
      ],
    ],
  },
];
