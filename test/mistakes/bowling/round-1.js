export default [
  {
    name: 'After a strike and a count in the tenth, the last ball faces a full rack',
    edits: [
      [
        'if (left === 0) this.rack = fullRack();',
        'if (left === 0 || this.frames[this.current][0].strike) this.rack = fullRack();',
      ],
    ],
  },
  {
    name: 'With current-frame scoring, the tenth frame is worth only its pins',
    edits: [
      [
        "if (this.scoring === 'current-frame') {",
        "if (this.scoring === 'current-frame' && index < 9) {",
      ],
    ],
  },
  {
    name: 'A foul after a strike in the tenth ends the frame',
    edits: [
      [
        'if (hasFillBalls) return balls.length === (cleared ? 3 : 2);',
        'if (hasFillBalls) return balls.length === (cleared && !(balls[0].strike && balls[1]?.foul) ? 3 : 2);',
      ],
    ],
  },
  {
    name: 'A ninth-frame strike gets no total until the tenth frame is complete',
    edits: [
      [
        'if (later.length < bonusBalls) return null;',
        'if (later.length < bonusBalls) return null; if (index === 8 && first.strike && !this.isComplete(9)) return null;',
      ],
    ],
  },
  {
    name: "The tenth frame's total is entered after two balls, with a fill ball still to come",
    edits: [
      [
        'if (!this.isComplete(index)) return null;',
        'if (!this.isComplete(index) && this.frames[index].length < 2) return null;',
      ],
    ],
  },
  {
    name: 'A foul is passed over when a bonus is counted',
    edits: [
      [
        'this.frames.slice(index + 1).flat();',
        'this.frames.slice(index + 1).flat().filter((ball) => !ball.foul);',
      ],
    ],
  },
  {
    name: 'A foul on the first fill ball does not use up the rack, so ten after it is a strike',
    edits: [
      [
        'if (left === 0) this.rack = fullRack();',
        'if (left === 0 || (ball.foul && this.frames[this.current].length === 2)) this.rack = fullRack();',
      ],
    ],
  },
  {
    name: 'A foul loses track of which pins are standing',
    edits: [
      [
        "if (move === 'foul') return { pins: 0, standing: rack.standing, foul: true };",
        "if (move === 'foul') return { pins: 0, standing: null, foul: true };",
      ],
    ],
  },
  {
    name: 'A dead ball is accepted after the game has ended',
    edits: [
      [
        "if (this.isOver()) throw new Refusal('game-over');",
        "if (this.isOver() && move !== 'dead') throw new Refusal('game-over');",
      ],
    ],
  },
  {
    name: 'A dead ball in the middle of a frame sets up all ten pins again',
    edits: [
      [
        "if (move === 'dead') return;",
        "if (move === 'dead') { const { rack } = this.sheets[this.turn]; Object.assign(rack, { count: 10, standing: ALL_PINS }); return; }",
      ],
    ],
  },
  {
    name: 'More pins may fall than were standing, so long as the extra ones are illegal',
    edits: [
      [
        'for (const count of [fell, illegal]) {',
        'for (const count of [fell - illegal, illegal]) {',
      ],
    ],
  },
  {
    name: "Illegal pinfall is taken off only on a rack's first ball",
    edits: [['const pins = fell - illegal;', 'const pins = rack.fresh ? fell - illegal : fell;']],
  },
  {
    name: 'A leave is a split after a second ball too',
    edits: [['split: rack.fresh && isSplit(standing),', 'split: isSplit(standing),']],
  },
  {
    name: 'A split left by a fill ball is not marked',
    edits: [
      [
        '{ ...ball, strike, spare }',
        '{ ...ball, strike, spare, split: ball.split && this.frames[this.current].length === 0 }',
      ],
    ],
  },
  {
    name: 'A leave with a gap is a split even when the head pin stands',
    edits: [['  if (stands(1)) return false;\n', '']],
  },
  {
    name: 'Two pins side by side are a split even when the pin ahead of them stands',
    edits: [['pair.every(stands) && !stands(ahead)', 'pair.every(stands) && !stands(1)']],
  },
  {
    name: 'A count of nine may be circled as a split',
    edits: [['pins >= 1 && pins <= 8', 'pins >= 1 && pins <= 9']],
  },
  {
    name: 'Standing pins are sorted as text, so the 10 comes before the 7',
    edits: [['.sort((a, b) => a - b)', '.sort()']],
  },
  {
    name: 'After a bare count, a leave may list more pins than were standing',
    edits: [
      ['standing.some(hadFallen) || standing.length > rack.count', 'standing.some(hadFallen)'],
    ],
  },
  {
    name: 'With current-frame scoring, a spare in the tenth still earns a fill ball',
    edits: [
      [
        "index === 9 && this.scoring === 'traditional'",
        "index === 9 && (this.scoring === 'traditional' || Boolean(balls[1]?.spare))",
      ],
    ],
  },
  {
    name: 'The highest possible score always assumes traditional scoring',
    edits: [
      [
        'new Sheet(this.name, this.scoring, this.handicap)',
        "new Sheet(this.name, 'traditional', this.handicap)",
      ],
    ],
  },
  {
    name: 'The highest possible score includes the handicap',
    edits: [['return best.total();', 'return best.total() + this.handicap;']],
  },
  {
    name: 'The handicap is worked out in floating point, and sometimes comes a pin short',
    edits: [['((basis - average) * percent) / 100', '(basis - average) * (percent / 100)']],
  },
  {
    name: 'A tie with handicap goes to the better score without it',
    edits: [
      [
        '(sheet) => sheet.total() + sheet.handicap)',
        '(sheet) => (sheet.total() + sheet.handicap) * 1000 + sheet.total())',
      ],
    ],
  },
  {
    name: 'A refused ball is given the place that the first player has reached',
    edits: [
      ['...game?.place() }', '...game?.place(0) }'],
      [
        'place() {\n    const sheet = this.sheets[this.turn];',
        'place(player = this.turn) {\n    const sheet = this.sheets[player];',
      ],
    ],
  },
];
