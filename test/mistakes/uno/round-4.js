export default [
  {
    name: 'The cards drawn for the deal are taken out of the pack and never put back',
    edits: [
      [
        'this.deal(options.pack ? arrange(options.pack, fullPack()) : this.mix(fullPack()));',
        'const pack = options.pack ? arrange(options.pack, fullPack()) : this.mix(fullPack());\nfor (const card of options.dealerDraw ?? []) pack.splice(pack.lastIndexOf(card), 1);\nthis.deal(pack);',
      ],
    ],
  },
  {
    name: 'In the draw for dealer, a tie between two lower cards makes those players draw again, though another drew higher',
    edits: [
      [
        'const highest = Math.max(...values);',
        'const tied = values.filter((value, place) => values.indexOf(value) !== place);\nconst highest = Math.max(...(tied.length > 0 ? tied : values));',
      ],
    ],
  },
  {
    name: 'An opening Reverse in a later round turns the direction that the last round ended with, so play may run left',
    edits: [
      ['  nextRound() {', '  nextRound() {\nthis.lastDirection = this.direction;'],
      ['      this.direction = -1;', 'this.direction = -(this.lastDirection ?? 1);'],
    ],
  },
  {
    name: 'An opening Draw Two is paid before the card is turned up, so the penalty includes the Draw Two itself',
    edits: [
      ['const first = this.drawPile.shift();', 'const first = this.drawPile[0];'],
      [
        '      if (!this.stacking) this.takePenalty();\n    }',
        'if (!this.stacking) this.takePenalty();\n}\nthis.drawPile.shift();',
      ],
    ],
  },
  {
    name: 'For a new round, the cards that a stated shuffle does not name follow in the order they were gathered, not in pack order',
    edits: [
      [
        'this.deal(this.shuffle(fullPack()));',
        'const gathered = [...this.hands.flat(), ...this.discards, ...this.drawPile];\nthis.deal(this.shuffle(arrange(gathered, fullPack())));',
      ],
    ],
  },
  {
    name: 'A card fits on a wild if it has the number or symbol of the card under the wild',
    edits: [
      [
        'return isWild(card) || colorOf(card) === this.color || rankOf(card) === rankOf(this.top);',
        'const last = this.discards.findLast((discard) => !isWild(discard)) ?? this.top;\nreturn isWild(card) || colorOf(card) === this.color || rankOf(card) === rankOf(last);',
      ],
    ],
  },
  {
    name: "A color named with a card that is not a wild is accepted if it is the card's own color",
    edits: [
      [
        'if (!isWild(card) && color !== undefined) return',
        'if (!isWild(card) && color !== undefined && color !== colorOf(card)) return',
      ],
    ],
  },
  {
    name: 'With stacking, a Wild Draw Four stacked on another is judged by the color from before the stack began',
    edits: [
      [
        'if (card === DRAW_FOUR) this.drawFour = { player, guilty: this.holdsColor(player) };',
        'if (card === DRAW_FOUR) {\nconst before = this.drawFour?.before ?? this.color;\nthis.drawFour = { player, before, guilty: hand.some((held) => colorOf(held) === before) };\n}',
      ],
    ],
  },
  {
    name: 'A challenger who loses takes the two extra cards only from what the draw pile holds, with no reshuffle',
    edits: [
      [
        '      this.penalty += 2;\n      this.takePenalty();',
        'const challenger = this.turn;\nthis.takePenalty();\nthis.hands[challenger].push(...this.drawPile.splice(0, 2));',
      ],
    ],
  },
  {
    name: 'After a guilty challenge, the color goes back to what it was before the Wild Draw Four',
    edits: [
      [
        '{ player, guilty: this.holdsColor(player) }',
        '{ player, guilty: this.holdsColor(player), before: this.color }',
      ],
      [
        '      this.take(accused, this.penalty);',
        'this.take(accused, this.penalty);\nthis.color = this.drawFour.before;',
      ],
    ],
  },
  {
    name: 'A player who has just been skipped, or made to take two cards, may not catch the silent player',
    edits: [
      [
        '      return this.silent !== null && this.silent !== player ?',
        "if (this.missed === player) return 'nobody-to-catch';\nreturn this.silent !== null && this.silent !== player ?",
      ],
      [
        '    if (hand.length === 0) this.goOut(player);',
        "if (rank === 'skip' || (rank === 'draw two' && !this.stacking)) this.missed = this.turn;\nif (hand.length === 0) this.goOut(player);",
      ],
      [
        '    // Once the next player begins a turn, it is too late for a catch.',
        'this.missed = null;',
      ],
    ],
  },
  {
    name: 'A silent player can still be caught after the next player draws a card that fits, until it is played or kept',
    edits: [
      [
        '    // Once the next player begins a turn, it is too late for a catch.',
        'const wasSilent = this.silent;',
      ],
      [
        '    else this.challenge();',
        'else this.challenge();\nif (this.drawn !== null && wasSilent !== player) this.silent = wasSilent;',
      ],
    ],
  },
  {
    name: 'A player who goes down to one card by stacking a draw card is never open to a catch',
    edits: [
      [
        'if (hand.length === 1 && uno !== true)',
        'if (hand.length === 1 && uno !== true && this.penalty === 0)',
      ],
    ],
  },
  {
    name: 'A late call of "Uno" is refused while a draw card waits for its answer',
    edits: [
      [
        "if (action === 'call') return this.silent === player ?",
        "if (action === 'call') return this.silent === player && this.penalty === 0 ?",
      ],
    ],
  },
  {
    name: 'A player who is caught for silence is cleared of an improper Wild Draw Four, as if one penalty covered both',
    edits: [
      [
        '    this.take(this.silent, 2);',
        'this.take(this.silent, 2);\nif (this.drawFour !== null) this.drawFour.guilty = false;',
      ],
    ],
  },
  {
    name: 'The discards are shuffled as soon as a penalty empties the draw pile, before another card is needed',
    edits: [
      [
        'for (let taken = 0; taken < count; taken++) this.takeOne(seat);',
        'for (let taken = 0; taken < count; taken++) this.takeOne(seat);\nif (this.drawPile.length === 0) this.reshuffle();',
      ],
    ],
  },
  {
    name: 'After a last draw card, the next player takes only what the draw pile holds, because the round is over and nothing is reshuffled',
    edits: [
      [
        '    if (under.length === 0) return;',
        'if (under.length === 0 || this.hands.some((hand) => hand.length === 0)) return;',
      ],
    ],
  },
  {
    name: 'When drawing until playable runs out of cards, the player keeps the turn and must pass',
    edits: [
      [
        '    if (card !== null && this.fits(card)) this.drawn = card;',
        'if (card !== null && this.fits(card)) this.drawn = card;\nelse if (this.drawUntilPlayable) this.drawn = this.hands[player].at(-1);',
      ],
    ],
  },
  {
    name: 'Under forced play without stacking, a player who holds a proper Wild Draw Four may not accept one',
    edits: [['    if (!this.stacking) return false;\n', '']],
  },
  {
    name: 'Under forced play with stacking, a player who holds the current color may accept a Draw Two in place of stacking another',
    edits: [
      [
        'if (this.top === DRAW_FOUR && this.holdsColor(seat)) return false;',
        'if (this.holdsColor(seat)) return false;',
      ],
    ],
  },
  {
    name: 'With low scoring, the lowest score is found before the last round is added in',
    edits: [
      [
        '    const leftovers = this.hands.map(handPoints);',
        'const before = [...this.scores];\nconst leftovers = this.hands.map(handPoints);',
      ],
      [
        'this.winners = this.seats.filter((seat) => this.scores[seat] === best);',
        'this.winners = this.seats.filter((seat) => this.lowScore ? before[seat] === Math.min(...before) : this.scores[seat] === best);',
      ],
    ],
  },
  {
    name: 'Two copies of a card left in one hand are scored only once',
    edits: [['return hand.reduce(', 'return [...new Set(hand)].reduce(']],
  },
  {
    name: 'A position with a Wild Draw Four on top and no color is refused, though one with a Wild is not',
    edits: [
      [
        '  need(discards.length > 0);',
        'need(discards.length > 0);\nneed(discards.at(-1) !== DRAW_FOUR || color !== undefined);',
      ],
    ],
  },
];
