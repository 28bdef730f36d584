export default [
  {
    name: "A foul on a frame's first ball ends the frame",
    edits: [
      [
        'return cleared || balls.length === 2;',
        'return cleared || balls.length === 2 || balls.some((ball) => ball.foul);',
      ],
      ['if (second.spare) return 10', 'if (second?.spare) return 10'],
      ['else if (second.spare)', 'else if (second?.spare)'],
    ],
  },
  {
    name: 'A ball whose pins all fell illegally is bowled again, like a dead ball',
    edits: [
      [
        '    const sheet = this.sheets[this.turn];\n    const frameEnded',
        '    const sheet = this.sheets[this.turn];\n    if (move?.illegal > 0 && readBall(move, sheet.rack).pins === 0) return;\n    const frameEnded',
      ],
    ],
  },
  {
    name: 'A strike and then a spare in the tenth earn a fourth ball',
    edits: [
      [
        'if (hasFillBalls) return balls.length === (cleared ? 3 : 2);',
        'if (hasFillBalls && balls.at(-1)?.spare) return false;\n    if (hasFillBalls) return balls.length >= (cleared ? 3 : 2);',
      ],
    ],
  },
  {
    name: 'A strike in the tenth earns its fill balls as a bonus, so they count twice',
    edits: [
      [
        'if (index === 9) return pinsOf(balls);',
        'if (index === 9) return pinsOf(balls) + (first.strike ? pinsOf(balls.slice(1)) : 0);',
      ],
    ],
  },
  {
    name: 'Ten with the fill ball after a spare is marked as a spare',
    edits: [
      [
        'if (left === 0) this.rack = fullRack();',
        'if (left === 0) this.rack = { ...fullRack(), fresh: strike };',
      ],
    ],
  },
  {
    name: 'A strike gets its total after one bonus ball, and it is corrected after the second',
    edits: [
      [
        'if (later.length < bonusBalls) return null;',
        'if (bonusBalls > 0 && later.length === 0) return null;',
      ],
    ],
  },
  {
    name: 'The turn passes after a strike or spare in the tenth, before its fill balls',
    edits: [
      [
        'if (frameEnded) this.turn = (this.turn + 1) % this.sheets.length;',
        'if (!frameEnded && !sheet.rack.fresh) return;\n    do this.turn = (this.turn + 1) % this.sheets.length;\n    while (!this.isOver() && this.sheets[this.turn].isFinished());',
      ],
    ],
  },
  {
    name: 'The ball number follows the rack, so it goes back to 1 for a fill ball at ten fresh pins',
    edits: [['ball: sheet.frames[index].length + 1', 'ball: sheet.rack.fresh ? 1 : 2']],
  },
  {
    name: 'With current-frame scoring, a frame gets no total until the bonus balls it would have earned are bowled',
    edits: [
      [
        '      if (first.strike) return 30;',
        '      const owed = first.strike ? 2 : Number(second.spare);\n      if (!this.isFinished() && this.frames.slice(index + 1).flat().length < owed) return null;\n      if (first.strike) return 30;',
      ],
    ],
  },
  {
    name: 'The highest possible score forgets the balls of the frame in play',
    edits: [['best.rack = this.rack;', 'if (!best.isFinished()) best.frames[best.current] = [];']],
  },
  {
    name: 'A player whose average is above the basis gets a negative handicap',
    edits: [
      [
        'Math.max(0, Math.floor(((basis - average) * percent) / 100))',
        'Math.floor(((basis - average) * percent) / 100)',
      ],
    ],
  },
  {
    name: 'The handicap takes the percentage of the basis alone, and then subtracts the average',
    edits: [['((basis - average) * percent) / 100', '(basis * percent) / 100 - average']],
  },
  {
    name: 'A handicap with an average of zero is refused, as if the average were missing',
    edits: [['isWhole(average, 0, 300)', 'average && isWhole(average, 0, 300)']],
  },
  {
    name: 'The total with handicap leaves out the handicap until the player has finished',
    edits: [
      [
        'totalWithHandicap: this.total() + this.handicap,',
        'totalWithHandicap: this.total() + (this.isFinished() ? this.handicap : 0),',
      ],
    ],
  },
  {
    name: 'Winners are named as soon as one player has finished',
    edits: [
      [
        'if (!this.isOver()) return [];',
        'if (!this.sheets.some((sheet) => sheet.isFinished())) return [];',
      ],
    ],
  },
  {
    name: 'An empty list of standing pins is refused, so a strike or spare cannot be given as a leave',
    edits: [
      ['Array.isArray(standing) &&', 'Array.isArray(standing) &&\n    standing.length > 0 &&'],
    ],
  },
  {
    name: 'A leave is refused after a bare count, because none of its pins is known to be standing',
    edits: [
      ['rack.standing !== null && !rack.standing.includes(pin)', '!rack.standing?.includes(pin)'],
    ],
  },
  {
    name: 'Two pins alone, one directly behind the other as in the 2-8, are a split',
    edits: [
      [
        '  if (between.includes(false)) return true;',
        '  if (between.includes(false)) return true;\n  if (standing.length === 2 && COLUMNS.some((column) => standing.every((pin) => column.includes(pin)))) return true;',
      ],
    ],
  },
  {
    name: 'A gap makes a split only when every column between the outermost pins is empty',
    edits: [
      [
        'if (between.includes(false)) return true;',
        'if (between.length > 1 && !between.slice(1).includes(true)) return true;',
      ],
    ],
  },
  {
    name: 'A frame is no longer shown as a split once the split is picked up',
    edits: [
      [
        'split: balls.some((ball) => ball.split),',
        'split: balls.some((ball, place) => ball.split && !balls[place + 1]?.spare),',
      ],
    ],
  },
  {
    name: "A circle is refused on a fill ball at a fresh rack, because it is not the frame's first ball",
    edits: [
      [
        'const frameEnded = sheet.enter(readBall(move, sheet.rack));',
        "const ball = readBall(move, sheet.rack);\n    if (move.split && sheet.frames[sheet.current].length > 0) throw new Refusal('not-a-split');\n    const frameEnded = sheet.enter(ball);",
      ],
    ],
  },
  {
    name: 'A ball with any illegal pinfall scores nothing, even for the pins that fell legally',
    edits: [['const pins = fell - illegal;', 'const pins = illegal > 0 ? 0 : fell;']],
  },
  {
    name: 'A count above ten is refused as invalid-pins, and not as too-many-pins',
    edits: [['isWhole(count, 0, Infinity)', 'isWhole(count, 0, 10)']],
  },
  {
    name: 'A bad count after the end is refused for its pins, and not as game-over',
    edits: [
      [
        "if (this.isOver()) throw new Refusal('game-over');",
        "if (typeof move === 'number') readCount({ pins: move }, fullRack());\n    if (this.isOver()) throw new Refusal('game-over');",
      ],
    ],
  },
  {
    name: 'A name made only of spaces is accepted',
    edits: [["name.trim() !== ''", "name !== ''"]],
  },
];
