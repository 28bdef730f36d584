export default [
  {
    name: 'A spare earns the next two balls as its bonus, as a strike does',
    edits: [['else if (second.spare) bonusBalls = 1;', 'else if (second.spare) bonusBalls = 2;']],
  },
  {
    name: 'A strike takes the whole of the next frame as its bonus, so a second strike adds only ten',
    edits: [
      [
        'const later = this.frames.slice(index + 1).flat();',
        'if (first.strike && index < 8 && this.isComplete(index + 1)) {\n      return 10 + pinsOf(this.frames[index + 1]);\n    }\n    const later = this.frames.slice(index + 1).flat();',
      ],
    ],
  },
  {
    name: 'A frame that has no score yet repeats the running total of the frame before it',
    edits: [
      [
        'total: totals[index],',
        'total: totals[index] ?? totals.findLast((total) => total !== null) ?? null,',
      ],
    ],
  },
  {
    name: 'A running total of zero is taken for one that is not known yet',
    edits: [['total: totals[index],', 'total: totals[index] || null,']],
  },
  {
    name: "An open frame gets its total after the frame's first ball",
    edits: [
      [
        'if (!this.isComplete(index)) return null;',
        'if (!this.isComplete(index)) {\n      const [only] = this.frames[index];\n      return only && !only.strike && index < 9 ? only.pins : null;\n    }',
      ],
    ],
  },
  {
    name: "The tenth frame's second ball may knock down up to ten pins, whatever the first ball left",
    edits: [
      [
        'const frameEnded = sheet.enter(readBall(move, sheet.rack));',
        "const unchecked = sheet.current === 9 && sheet.frames[9].length === 1 && typeof move === 'number';\n    const frameEnded = sheet.enter(readBall(move, unchecked ? fullRack() : sheet.rack));",
      ],
    ],
  },
  {
    name: 'A miss with the last fill ball leaves the game unfinished',
    edits: [
      [
        'if (hasFillBalls) return balls.length === (cleared ? 3 : 2);',
        'if (hasFillBalls) return cleared ? Boolean(balls[2]?.pins) || balls.length > 3 : balls.length === 2;',
      ],
    ],
  },
  {
    name: 'A gutter ball and then ten in the tenth earns no fill ball',
    edits: [
      [
        'const cleared = balls.some((ball) => ball.strike || ball.spare);',
        'const cleared = balls.some((ball) => ball.strike || (ball.spare && ball.pins < 10));',
      ],
    ],
  },
  {
    name: 'A ball after the end is ignored, and not refused',
    edits: [["if (this.isOver()) throw new Refusal('game-over');", 'if (this.isOver()) return;']],
  },
  {
    name: 'A negative count is refused as too-many-pins, and not as invalid-pins',
    edits: [
      [
        "if (!isWhole(count, 0, Infinity)) throw new Refusal('invalid-pins');",
        "if (!Number.isInteger(count)) throw new Refusal('invalid-pins');",
      ],
      ['if (count > rack.count) throw', 'if (count < 0 || count > rack.count) throw'],
    ],
  },
  {
    name: 'A foul on the second ball of the tenth earns a third ball, because the rack is set up again',
    edits: [
      [
        'return balls.length === (cleared ? 3 : 2);',
        'return balls.length === (cleared || balls[1]?.foul ? 3 : 2);',
      ],
    ],
  },
  {
    name: 'A ball whose pins all fell illegally is marked as a foul',
    edits: [
      [
        'return { pins, standing: pins === 0 ? rack.standing : null, split: Boolean(split) };',
        'return { pins, standing: pins === 0 ? rack.standing : null, split: Boolean(split), foul: illegal > 0 && pins === 0 };',
      ],
    ],
  },
  {
    name: 'The list of standing pins is not reset when the rack is set up for a fill ball',
    edits: [
      [
        'if (left === 0) this.rack = fullRack();',
        'if (left === 0) this.rack = { ...fullRack(), standing: ball.standing };',
      ],
    ],
  },
  {
    name: 'A leave with more pins than were standing is refused as too-many-pins, and not as pin-already-down',
    edits: [
      [
        'if (standing.some(hadFallen) || standing.length > rack.count) {',
        "if (standing.length > rack.count) throw new Refusal('too-many-pins');\n  if (standing.some(hadFallen)) {",
      ],
    ],
  },
  {
    name: 'A gap of only one column is not a split, as in the 2-7 and the 3-10',
    edits: [
      [
        'if (between.includes(false)) return true;',
        'if (between.filter((stands) => !stands).length > 1) return true;',
      ],
    ],
  },
  {
    name: 'A second ball may be circled as a split',
    edits: [['const couldBeSplit = rack.fresh && pins >= 1', 'const couldBeSplit = pins >= 1']],
  },
  {
    name: 'A split on a fill ball is listed as ball 1, because its place is counted from the fresh rack',
    edits: [['(ball.split ? [place + 1] : [])', '(ball.split ? [1] : [])']],
  },
  {
    name: "A strike or spare takes its bonus from the next balls bowled on the lane, even another player's",
    edits: [
      [
        'this.turn = 0;',
        'this.turn = 0;\n    const lane = [];\n    for (const sheet of this.sheets) sheet.lane = lane;',
      ],
      [
        'this.frames[this.current].push({ ...ball, strike, spare });',
        'this.frames[this.current].push({ ...ball, strike, spare });\n    this.lane?.push(this.frames[this.current].at(-1));',
      ],
      [
        'const later = this.frames.slice(index + 1).flat();',
        'const later = this.lane\n      ? this.lane.slice(this.lane.indexOf(balls.at(-1)) + 1)\n      : this.frames.slice(index + 1).flat();',
      ],
    ],
  },
  {
    name: 'The frame number moves on as soon as the first player has finished the frame',
    edits: [
      [
        'const index = Math.min(sheet.current, 9);\n    return { frame: index + 1,',
        'const index = Math.min(sheet.current, 9);\n    return { frame: Math.min(this.sheets[0].current, 9) + 1,',
      ],
    ],
  },
  {
    name: 'Two players may have the same name',
    edits: [['!allNamed || new Set(names).size !== names.length', '!allNamed']],
  },
  {
    name: 'An unknown kind of scoring falls back to traditional, and is not refused',
    edits: [
      [
        "if (!['traditional', 'current-frame'].includes(scoring)) throw new Refusal('invalid-options');",
        "if (scoring !== 'current-frame') scoring = 'traditional';",
      ],
    ],
  },
  {
    name: "Every player gets the handicap of the first player's average",
    edits: [['handicaps[index]', 'handicaps[0]']],
  },
  {
    name: 'A handicap of zero percent is refused, as if the percent were missing',
    edits: [['isWhole(percent, 0, 100)', 'isWhole(percent, 1, 100)']],
  },
  {
    name: 'The highest possible score leaves out the fill balls until the tenth frame has earned them',
    edits: [
      [
        'while (!best.isFinished()) best.enter({ pins: best.rack.count, standing: [] });',
        'const earned = this.frames[9].some((ball) => ball.strike || ball.spare);\n    const isFill = () => best.frames[9].some((ball) => ball.strike || ball.spare);\n    while (!best.isFinished()) {\n      best.enter({ pins: !earned && isFill() ? 0 : best.rack.count, standing: [] });\n    }',
      ],
    ],
  },
  {
    name: 'A count leaves the list of standing pins as it was, and does not make it null',
    edits: [['standing: pins === 0 ? rack.standing : null', 'standing: rack.standing']],
  },
];
