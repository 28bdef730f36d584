export default [
  {
    name: 'A strike followed by a strike takes its second bonus ball from the empty second box, as zero',
    edits: [
      [
        'const later = this.frames.slice(index + 1).flat();',
        'const later = this.frames.slice(index + 1).flatMap((frame, at) => (index + 1 + at < 9 && frame[0]?.strike ? [...frame, { pins: 0 }] : frame));',
      ],
    ],
  },
  {
    name: 'A ninth-frame strike earns all three balls of the tenth as its bonus',
    edits: [
      [
        'later.slice(0, bonusBalls)',
        'index === 8 && first.strike ? later : later.slice(0, bonusBalls)',
      ],
    ],
  },
  {
    name: 'A spare gets no total until the whole of the next frame is bowled',
    edits: [
      [
        'if (later.length < bonusBalls) return null;',
        'if (later.length < bonusBalls || (bonusBalls === 1 && !this.isComplete(index + 1))) return null;',
      ],
    ],
  },
  {
    name: 'A gutter ball and then ten earns two bonus balls, as a strike does',
    edits: [
      [
        'if (first.strike) bonusBalls = 2;',
        'if (balls.some((ball) => ball.pins === 10)) bonusBalls = 2;',
      ],
    ],
  },
  {
    name: 'A bonus ball that hits nothing is taken for one that has not been bowled yet',
    edits: [['later.length < bonusBalls', 'bonusBalls > 0 && !later[bonusBalls - 1]?.pins']],
  },
  {
    name: "After a spare in the tenth, the fill ball faces the pins that the frame's first ball left",
    edits: [
      [
        'if (left === 0) this.rack = fullRack();\n    else this.rack',
        'if (strike) this.rack = fullRack();\n    else if (!spare) this.rack',
      ],
    ],
  },
  {
    name: 'The tenth frame ends after a strike and a count, because its second ball did not clear the rack',
    edits: [
      [
        'balls.length === (cleared ? 3 : 2)',
        'balls.length === (balls[1]?.strike || balls[1]?.spare ? 3 : 2)',
      ],
    ],
  },
  {
    name: "A player's total includes the pins of frames that are still waiting for a score",
    edits: [
      [
        'return this.runningTotals().findLast((total) => total !== null) ?? 0;',
        'return this.frames.reduce((total, balls, index) => total + (this.frameScore(index) ?? pinsOf(balls)), 0);',
      ],
    ],
  },
  {
    name: 'The game is over as soon as the first player has finished',
    edits: [
      [
        'this.sheets.every((sheet) => sheet.isFinished())',
        'this.sheets.some((sheet) => sheet.isFinished())',
      ],
    ],
  },
  {
    name: 'The turn goes back to the first player when the game is over, and does not become null',
    edits: [['turn: this.isOver() ? null : this.turn,', 'turn: this.turn,']],
  },
  {
    name: 'The winner is chosen without the handicaps',
    edits: [['sheet.total() + sheet.handicap', 'sheet.total()']],
  },
  {
    name: "A foul on the second ball wipes out the pins of the frame's first ball too",
    edits: [
      [
        'const left = this.rack.count - ball.pins;',
        'if (ball.foul && !this.rack.fresh) this.frames[this.current].at(-1).pins = 0;\n    const left = this.rack.count - ball.pins;',
      ],
    ],
  },
  {
    name: 'A dead ball passes the turn to the next player',
    edits: [
      [
        "if (move === 'dead') return;",
        "if (move === 'dead') {\n      this.turn = (this.turn + 1) % this.sheets.length;\n      return;\n    }",
      ],
    ],
  },
  {
    name: 'Pins that fell illegally score nothing but are not set up again',
    edits: [
      ['return { pins, standing: pins === 0', 'return { pins, illegal, standing: pins === 0'],
      ['this.rack = { count: left,', 'this.rack = { count: left - (ball.illegal ?? 0),'],
    ],
  },
  {
    name: 'A circle is judged by the pins that fell, before the illegal ones are taken off',
    edits: [['pins >= 1 && pins <= 8', 'fell >= 1 && fell <= 8']],
  },
  {
    name: 'A leave on the second ball is counted from ten pins, and not from those that were standing',
    edits: [['pins: rack.count - standing.length,', 'pins: 10 - standing.length,']],
  },
  {
    name: 'A leave may list a pin that has already fallen, so long as it is not too long',
    edits: [
      ['standing.some(hadFallen) || standing.length > rack.count', 'standing.length > rack.count'],
    ],
  },
  {
    name: 'A leave may list the same pin twice',
    edits: [[' &&\n    new Set(standing).size === standing.length;', ';']],
  },
  {
    name: 'A miss given as a count loses track of which pins are standing',
    edits: [['standing: pins === 0 ? rack.standing : null', 'standing: null']],
  },
  {
    name: 'The 2-3 is missing from the pairs that are a split when the pin ahead of them is down',
    edits: [['  { pair: [2, 3], ahead: 1 },\n', '']],
  },
  {
    name: 'Only the first split of the tenth frame is listed',
    edits: [['(ball.split ? [place + 1] : [])),', '(ball.split ? [place + 1] : [])).slice(0, 1),']],
  },
  {
    name: 'With current-frame scoring, a spare is worth ten plus its second ball',
    edits: [['return 10 + first.pins;', 'return 10 + second.pins;']],
  },
  {
    name: 'The highest possible score assumes a strike with the next ball, even in the middle of a frame',
    edits: [['best.rack = this.rack;', 'best.rack = fullRack();']],
  },
  {
    name: 'A handicap is rounded to the nearest pin, and its fraction is not dropped',
    edits: [['Math.floor(((basis', 'Math.round(((basis']],
  },
  {
    name: 'A handicap may list more averages than there are players',
    edits: [['averages.length === names.length', 'averages.length >= names.length']],
  },
];
