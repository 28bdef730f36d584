import type { JSX } from 'preact';
import { PARTS, type Book, type Part, type Rule } from '../book.js';
import { BOOKS, cite, OUT_OF_SCOPE, type Source } from '../sources.js';

const OFFICIAL: Source['book'][] = ['ITF', 'IBF', 'USBC'];
const ONLY_THIS_RUN = (
  <p>No Rule in this run names a source. Run all the features to see the list.</p>
);

export function Indexes({ book }: { book: Book }): JSX.Element {
  const rules = book.chapters.flatMap((chapter) => chapter.rules);
  const games = Object.keys(OUT_OF_SCOPE) as (keyof typeof OUT_OF_SCOPE)[];
  const rulings = (part: Part): Rule[] =>
    citing(
      book.chapters.flatMap((chapter) => (chapter.part === part ? chapter.rules : [])),
      'ruling',
    );
  const hasSources = rules.some(({ sources }) => sources.length > 0);
  const mattel = book.chapters.filter((chapter) => citing(chapter.rules, 'Mattel').length > 0);
  return (
    <>
      <section class="appendix" id="index">
        <h2>Index of official rules</h2>
        <p>
          From a rule's number to the place where this book states it. The wording here is our own.
        </p>
        {!hasSources && ONLY_THIS_RUN}
        {OFFICIAL.map((official) => (
          <NumberIndex official={official} rules={citing(rules, official)} />
        ))}
        {mattel.length > 0 && (
          <>
            <h3>{BOOKS.Mattel}</h3>
            <p>The sheet in the box has no numbers, so its rules are listed by topic.</p>
            <dl>
              {mattel.map((chapter) => (
                <div>
                  <dt>{chapter.title}</dt>
                  <dd>
                    <RuleList rules={citing(chapter.rules, 'Mattel')} />
                  </dd>
                </div>
              ))}
            </dl>
          </>
        )}
      </section>
      <section class="appendix" id="rulings">
        <h2>Our rulings</h2>
        <p>
          Where the official rules are silent, something still has to happen. These choices are
          ours.
        </p>
        {!hasSources && ONLY_THIS_RUN}
        {games
          .filter((game) => rulings(game).length > 0)
          .map((game) => (
            <>
              <h3>{PARTS[game]}</h3>
              <RuleList rules={rulings(game)} />
            </>
          ))}
      </section>
      <section class="appendix" id="out-of-scope">
        <h2>Out of scope</h2>
        <p>
          This book covers keeping the score and the order of play. For these, go to the official
          rules.
        </p>
        {games.map((game) => (
          <>
            <h3>{PARTS[game]}</h3>
            <ul>
              {OUT_OF_SCOPE[game].map((topic) => (
                <li>{topic}</li>
              ))}
            </ul>
          </>
        ))}
      </section>
    </>
  );
}

function citing(rules: Rule[], book: Source['book']): Rule[] {
  return rules.filter((rule) => rule.sources.some((source) => source.book === book));
}

function NumberIndex({
  official,
  rules,
}: {
  official: Source['book'];
  rules: Rule[];
}): JSX.Element | null {
  if (rules.length === 0) return null;
  const citations = (rule: Rule): string[] =>
    rule.sources.filter((source) => source.book === official).map(cite);
  const numbers = [...new Set(rules.flatMap(citations))].sort(
    new Intl.Collator('en', { numeric: true }).compare,
  );
  return (
    <>
      <h3>{BOOKS[official]}</h3>
      <dl>
        {numbers.map((number) => (
          <div>
            <dt>{number}</dt>
            <dd>
              <RuleList rules={rules.filter((rule) => citations(rule).includes(number))} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function RuleList({ rules }: { rules: Rule[] }): JSX.Element {
  return (
    <ul>
      {rules.map(({ id, title }) => (
        <li>
          <a href={`#${id}`}>{title}</a>
        </li>
      ))}
    </ul>
  );
}
