export default [
  {
    name: 'In the draw for dealer, a 0 beats an action card or a wild instead of tying with it',
    edits: [['(isNumber(card) ? pointsOf(card) : 0)', '(isNumber(card) ? pointsOf(card) : -1)']],
  },
  {
    name: 'Players draw again for the deal only once, and a second tie goes to the earlier seat',
    edits: [
      [
        'while (contenders.length > 1) {',
        'for (let draws = 0; draws < 2 && contenders.length > 1; draws++) {',
      ],
    ],
  },
  {
    name: "With two players, an opening Reverse skips the dealer, so the dealer's opponent begins",
    edits: [
      [
        'this.turn = this.dealer;',
        'this.turn = this.dealer;\n      if (this.seats.length === 2) this.endTurn();',
      ],
    ],
  },
  {
    name: 'An opening Wild in a later round keeps the color that the last round ended on',
    edits: [['this.color = colorOf(first);', 'this.color = colorOf(first) ?? this.color ?? null;']],
  },
  {
    name: 'After drawing a card that fits, a player may play a wild from the old hand instead',
    edits: [
      [
        'this.drawn !== null && card !== this.drawn',
        'this.drawn !== null && !isWild(card) && card !== this.drawn',
      ],
    ],
  },
  {
    name: 'With nothing left to draw, the last card in the hand is treated as just drawn',
    edits: [
      [
        'if (card !== null && this.fits(card)) this.drawn = card;',
        'card = this.hands[player].at(-1);\n    if (this.fits(card)) this.drawn = card;',
      ],
    ],
  },
  {
    name: 'A Skip, Reverse or Draw Two of the current color does not make a Wild Draw Four improper',
    edits: [
      [
        'some((card) => colorOf(card) === this.color)',
        'some((card) => isNumber(card) && colorOf(card) === this.color)',
      ],
    ],
  },
  {
    name: 'A Wild Draw Four that was just drawn is always proper, whatever else is in the hand',
    edits: [
      ['guilty: this.holdsColor(player)', 'guilty: this.drawn === null && this.holdsColor(player)'],
    ],
  },
  {
    name: 'With stacking, a challenge is aimed at the first Wild Draw Four of the stack, not the last',
    edits: [['this.drawFour = { player,', 'this.drawFour ??= { player,']],
  },
  {
    name: 'With stacking, a Draw Two can be challenged if a Wild Draw Four was found guilty earlier',
    edits: [['      this.drawFour = null;\n    } else {', '    } else {']],
  },
  {
    name: 'With stacking, a Draw Two of the named color can be stacked on a Wild Draw Four',
    edits: [
      [
        'this.penalty > 0 && rankOf(card) !== rankOf(this.top)',
        "this.penalty > 0 && rankOf(card) !== rankOf(this.top) && rankOf(card) !== 'draw two'",
      ],
    ],
  },
  {
    name: 'Under forced play with stacking, a player who could stack a Wild Draw Four may not challenge',
    edits: [
      [
        "action === 'accept' && this.canStack(player)",
        "action !== 'play' && this.penalty > 0 && this.canStack(player)",
      ],
    ],
  },
  {
    name: 'When drawing until playable, a player who already holds a card that fits draws only one',
    edits: [['card !== null && !this.fits(card)) {', 'card !== null && !this.canPlay(player)) {']],
  },
  {
    name: 'A player who has called "Uno" once in a round cannot be caught later in that round',
    edits: [
      ['this.points = 0;', 'this.points = 0;\n    this.called = new Set();'],
      [
        'if (hand.length === 1 && uno !== true) this.silent = player;',
        'if (hand.length === 1 && uno === true) this.called.add(player);\n    if (hand.length === 1 && !this.called.has(player)) this.silent = player;',
      ],
    ],
  },
  {
    name: 'With two players, a silent player cannot be caught when the turn comes straight back',
    edits: [
      [
        'this.silent !== null && this.silent !== player ?',
        'this.silent !== null && this.silent !== player && this.silent !== this.turn ?',
      ],
    ],
  },
  {
    name: 'A catch wipes out the cards that the next player owes for a draw card',
    edits: [
      [
        'this.take(this.silent, 2);',
        'this.penalty = 2;\n    this.take(this.silent, this.penalty);\n    this.penalty = 0;\n    this.drawFour = null;',
      ],
    ],
  },
  {
    name: 'A silent player whose next-to-last card is a Draw Two is safe once the two cards are taken',
    edits: [
      [
        'this.take(this.turn, this.penalty);',
        'this.take(this.turn, this.penalty);\n    this.silent = null;',
      ],
    ],
  },
  {
    name: 'Cards that could not be taken for a penalty are still owed, by the next player',
    edits: [
      [
        'this.take(this.turn, this.penalty);\n    this.penalty = 0;',
        'while (this.penalty > 0 && this.takeOne(this.turn) !== null) this.penalty--;',
      ],
    ],
  },
  {
    name: 'Shuffles for a new round start again from the first one stated, even if a reshuffle used it',
    edits: [
      [
        'this.deal(this.shuffle(fullPack()));',
        'const stated = this.packShuffles.shift();\n    this.deal(stated ? arrange(stated, fullPack()) : this.mix(fullPack()));',
      ],
      [
        'this.shuffles = [...(options.shuffles ?? [])];',
        'this.shuffles = [...(options.shuffles ?? [])];\n    this.packShuffles = [...this.shuffles];',
      ],
    ],
  },
  {
    name: 'A lone discard under the top card is not shuffled into a new draw pile',
    edits: [['if (under.length === 0) return;', 'if (under.length <= 1) return;']],
  },
  {
    name: 'Going out on a Wild Draw Four with play running right gives the cards to the player on the left',
    edits: [
      [
        'if (this.penalty > 0) this.takePenalty();',
        'if (this.top === DRAW_FOUR) this.turn = this.leftOf(player);\n    if (this.penalty > 0) this.takePenalty();',
      ],
    ],
  },
  {
    name: 'With low scoring, the cards taken for a last draw card are left out of the tally',
    edits: [
      [
        'if (this.penalty > 0) this.takePenalty();',
        'const held = this.hands.map(handPoints);\n    if (this.penalty > 0) this.takePenalty();',
      ],
      ['score + leftovers[seat]', 'score + held[seat]'],
    ],
  },
  {
    name: '"Uno" is offered with two different cards in hand, so copies of a card are miscounted',
    edits: [
      ['if (this.hands[player].length === 2)', 'if (new Set(this.hands[player]).size === 2)'],
    ],
  },
  {
    name: "A viewer sees everyone's cards once the round is over",
    edits: [['(open || seat === viewer ?', '(open || this.winner !== null || seat === viewer ?']],
  },
  {
    name: 'After drawing, a card that is not in the hand is refused as not the drawn card',
    edits: [
      [
        "if (!this.hands[player].includes(card)) return 'card-not-held';",
        "if (this.drawn === null && !this.hands[player].includes(card)) return 'card-not-held';",
      ],
    ],
  },
];
