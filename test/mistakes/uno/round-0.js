export default [
  {
    name: 'A matching number makes a challenge succeed, as a matching color does',
    edits: [
      [
        'guilty: this.holdsColor(player)',
        'guilty: hand.some((held) => !isWild(held) && this.fits(held))',
      ],
    ],
  },
  {
    name: 'Nobody draws when a player goes out on a Draw Two',
    edits: [
      [
        'if (this.penalty > 0) this.takePenalty();',
        'if (this.top === DRAW_FOUR) this.takePenalty();\n    this.penalty = 0;',
      ],
    ],
  },
];
