export default [
  {
    name: 'Side 1 serves first in every tie-break at 6-6, whoever is due',
    edits: [
      [
        'return (this.gameServer + this.serveChanges()) % 2;',
        'const opener = this.inTieBreak() && this.games[0] === 6 ? 0 : this.gameServer; return (opener + this.serveChanges()) % 2;',
      ],
    ],
  },
  {
    name: 'Once a tie-break reaches 6-6, the serve changes after every point',
    edits: [
      [
        'return Math.floor((played + 1) / 2);',
        'return played > 12 ? played - 6 : Math.floor((played + 1) / 2);',
      ],
    ],
  },
  {
    name: 'Ends change after 6 and 12 points, and never again',
    edits: [['return played % 6 === 0;', 'return played === 6 || played === 12;']],
  },
  {
    name: 'Love-thirty, forty-fifteen and fifteen-forty are called the wrong way round',
    edits: [
      [
        'return `${WORDS[serving]}-${WORDS[receiving]}`;',
        "if (['0-2', '3-1', '1-3'].includes(`${serving}-${receiving}`)) return `${WORDS[receiving]}-${WORDS[serving]}`; return `${WORDS[serving]}-${WORDS[receiving]}`;",
      ],
    ],
  },
  {
    name: 'Three points each is called forty-all',
    edits: [["return 'deuce';", "return serving === 3 ? 'forty-all' : 'deuce';"]],
  },
  {
    name: 'In and out are swapped',
    edits: [
      ["'advantage in' : 'advantage out'", "'advantage out' : 'advantage in'"],
      ["'game in' : 'game out'", "'game out' : 'game in'"],
    ],
  },
  {
    name: 'A tie-break is served two points each from the start',
    edits: [['return Math.floor((played + 1) / 2);', 'return Math.floor(played / 2);']],
  },
];
