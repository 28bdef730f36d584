export default [
  {
    name: 'The last ball of the tenth is marked as a spare whenever it makes ten with the ball before',
    edits: [
      [
        "marks: balls.map(markOf).join(''),",
        "marks: balls.map((ball, place) => (place === 2 && balls[1].pins + ball.pins === 10 ? '/' : markOf(ball))).join(''),",
      ],
    ],
  },
  {
    name: 'Ten after a gutter ball in the tenth is marked as a strike',
    edits: [
      [
        "marks: balls.map(markOf).join(''),",
        "marks: balls.map((ball, place) => (index === 9 && place === 1 && ball.pins === 10 ? 'X' : markOf(ball))).join(''),",
      ],
    ],
  },
  {
    name: 'A strike earns only the next ball as its bonus',
    edits: [['bonusBalls = 2;', 'bonusBalls = 1;']],
  },
  {
    name: 'An open tenth frame gets a fill ball',
    edits: [
      [
        'if (hasFillBalls) return balls.length === (cleared ? 3 : 2);',
        'if (hasFillBalls) return balls.length === 3;',
      ],
    ],
  },
];
