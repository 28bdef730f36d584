// Where the Rules come from, as their tags say, and what the book leaves out.

export interface Source {
  /** A rule book, or one of the two tags for what no rule book says. */
  book: keyof typeof BOOKS;
  /** A rule number or a topic; empty where the rule book has none. */
  rule: string;
}

export const BOOKS = {
  ITF: 'ITF Rules of Tennis',
  IBF: 'IBF playing rules',
  USBC: 'USBC playing rules',
  Mattel: "Mattel's instructions",
  variant: 'Common practice',
  ruling: 'Our ruling',
};

const TAG = new RegExp(`^@(${Object.keys(BOOKS).join('|')})(?:-(.+))?$`);

export function sourcesIn(tags: readonly string[]): Source[] {
  return tags.flatMap((tag) => {
    const [, book, rule = ''] = TAG.exec(tag) ?? [];
    return book
      ? {
          book: book as Source['book'],
          rule: rule.replace('alternative', 'alternative scoring').replaceAll('-', ' '),
        }
      : [];
  });
}

export function cite({ book, rule }: Source): string {
  return rule ? `${book} ${rule}` : BOOKS[book];
}

export const OUT_OF_SCOPE = {
  tennis: [
    'The court, its fixtures, the ball and the racket (ITF 1 to 4).',
    'Where players stand, and the toss for ends and service (ITF 8 and 9). Side 1 is whoever serves first.',
    'How a point is won: the ball in play, lines, the service action, faults, lets, good returns and hindrance (ITF 11 to 13, 16, 18 to 26, and the rest of 17).',
    'Correcting a mistake in the order of play after points have been played (ITF 27).',
    'Officials, rest periods, coaching and technology (ITF 28 onward), code violations, retirements and ball changes.',
    'Wheelchair tennis, timed sets, and who must receive a deciding point in mixed doubles.',
  ],
  bowling: [
    'Lanes, pins and balls, and the alternation between a pair of lanes.',
    'Judging a foul, illegal pinfall or a dead ball. The book scores each once it has been called.',
    'Provisional balls, protests, bowling out of turn and slow play.',
    'Team, Baker and series formats, roll-offs for a tie, absent bowlers, and how an average is established.',
  ],
  uno: [
    'Partnership play and elimination tournaments.',
    'The penalty for suggesting a move to another player.',
    'Showing the hand to a challenger. The game judges the challenge itself.',
    'The extra wild cards of 112-card editions, and the four-card penalty for silence that one of them has.',
    'House rules other than the three here, such as jumping in and swapping hands on 7 and 0.',
  ],
};
