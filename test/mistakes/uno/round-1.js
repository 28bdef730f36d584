export default [
  {
    name: 'In the draw for dealer, a Skip, Reverse or Draw Two counts 20',
    edits: [['(isNumber(card) ? pointsOf(card) : 0)', '(isWild(card) ? 0 : pointsOf(card))']],
  },
  {
    name: 'After a tie for the deal, the cards drawn again go to the first seats, whoever tied',
    edits: [
      ['contenders = contenders.filter((_, place)', 'contenders = this.seats.filter((_, place)'],
    ],
  },
  {
    name: 'The deal always starts with the first player, whoever deals',
    edits: [['let seat = this.dealer;', 'let seat = this.seats.length - 1;']],
  },
  {
    name: 'A second Wild Draw Four turned up as the first card stays there',
    edits: [['while (this.drawPile[0] === DRAW_FOUR)', 'if (this.drawPile[0] === DRAW_FOUR)']],
  },
  {
    name: 'On an opening Reverse the last player begins, even when another has dealt',
    edits: [['this.turn = this.dealer;', 'this.turn = this.seats.length - 1;']],
  },
  {
    name: 'With stacking, an opening Draw Two is taken at once and cannot be passed on',
    edits: [['if (!this.stacking) this.takePenalty();', 'this.takePenalty();']],
  },
  {
    name: 'The deal passes to the right after a round that ended with play running right',
    edits: [['this.dealer = this.leftOf(this.dealer);', 'this.dealer = this.after(this.dealer);']],
  },
  {
    name: 'A Reverse always sends play to the right, so a second one does not turn it back',
    edits: [['this.direction = -this.direction;', 'this.direction = -1;']],
  },
  {
    name: 'With play running right, a Skip gives the turn to the second player on the left',
    edits: [
      [
        "else if (rank === 'skip') this.endTurn();",
        "else if (rank === 'skip') this.turn = this.leftOf(this.leftOf(player));",
      ],
    ],
  },
  {
    name: 'A drawn card that matches only by number or symbol cannot be played',
    edits: [
      [
        'if (card !== null && this.fits(card)) this.drawn = card;',
        'if (card !== null && (isWild(card) || colorOf(card) === this.color)) this.drawn = card;',
      ],
    ],
  },
  {
    name: 'A Draw Two fits on a Wild Draw Four of any color',
    edits: [
      [
        'rankOf(card) === rankOf(this.top);\n  }\n\n  holdsColor',
        "rankOf(card) === rankOf(this.top) || (card.includes('draw') && this.top.includes('draw'));\n  }\n\n  holdsColor",
      ],
    ],
  },
  {
    name: 'A Wild Draw Four played on a wild is always proper, whatever color had been named',
    edits: [
      ['guilty: this.holdsColor(player)', 'guilty: !isWild(this.top) && this.holdsColor(player)'],
    ],
  },
  {
    name: 'A challenge is judged by the hand as it is now, with the cards taken for a catch',
    edits: [
      [
        'const { player: accused, guilty } = this.drawFour;',
        'const { player: accused, color } = this.drawFour;\n    const guilty = this.hands[accused].some((card) => colorOf(card) === color);',
      ],
      ['{ player, guilty: this.holdsColor(player) }', '{ player, color: this.color }'],
    ],
  },
  {
    name: 'With play running right, the cards for a guilty challenge go to the wrong neighbor',
    edits: [
      [
        'this.take(accused, this.penalty);',
        'this.take((this.turn + this.seats.length - 1) % this.seats.length, this.penalty);',
      ],
    ],
  },
  {
    name: 'With stacking, a failed challenge costs six cards however many were owed',
    edits: [['} else {\n      this.penalty += 2;', '} else {\n      this.penalty = 6;']],
  },
  {
    name: 'A silent player can still be caught after the next player accepts or challenges',
    edits: [
      [
        '    this.silent = null;\n    if (move.action',
        "    if (move.action === 'play' || move.action === 'draw') this.silent = null;\n    if (move.action",
      ],
    ],
  },
  {
    name: 'A silent player who plays a card just drawn cannot be caught',
    edits: [
      [
        'if (hand.length === 1 && uno !== true)',
        'if (hand.length === 1 && uno !== true && this.drawn === null)',
      ],
    ],
  },
  {
    name: 'A caught player takes only what the draw pile holds, with no reshuffle',
    edits: [
      [
        'this.take(this.silent, 2);',
        'this.hands[this.silent].push(...this.drawPile.splice(0, 2));',
      ],
    ],
  },
  {
    name: 'A reshuffle under a wild forgets the color that was named',
    edits: [
      [
        'this.discards = [this.top];',
        'this.discards = [this.top];\n    this.color = colorOf(this.top);',
      ],
    ],
  },
  {
    name: 'A stated shuffle is used up when there are no discards to shuffle',
    edits: [
      [
        'if (under.length === 0) return;',
        'if (under.length === 0) {\n      this.shuffles.shift();\n      return;\n    }',
      ],
    ],
  },
  {
    name: 'Drawing until playable stops at the end of the draw pile, with no reshuffle',
    edits: [
      [
        'this.drawUntilPlayable && card !== null &&',
        'this.drawUntilPlayable && this.drawPile.length > 0 &&',
      ],
    ],
  },
  {
    name: 'Under forced play, a player whose only playable card is a wild may draw',
    edits: [
      ['some((card) => this.fits(card))', 'some((card) => !isWild(card) && this.fits(card))'],
    ],
  },
  {
    name: "With stacking, going out on a draw card makes the next player take only that card's share",
    edits: [
      [
        'if (this.penalty > 0) this.takePenalty();',
        'this.penalty = Math.min(this.penalty, this.top === DRAW_FOUR ? 4 : 2);\n    if (this.penalty > 0) this.takePenalty();',
      ],
    ],
  },
  {
    name: 'With low scoring, a tie for the lowest score goes to the player who went out',
    edits: [
      [
        'this.winners = this.seats.filter((seat) => this.scores[seat] === best);',
        'this.winners = this.scores[player] === best ? [player] : this.seats.filter((seat) => this.scores[seat] === best);',
      ],
    ],
  },
  {
    name: "A viewer is offered no late call or catch while it is another player's turn",
    edits: [
      [
        '(open ? this.seats : [viewer])',
        '(open ? this.seats : [viewer].filter((seat) => this.turn === null || seat === this.turn))',
      ],
    ],
  },
];
