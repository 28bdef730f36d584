import type { JSX } from 'preact';
import { PARTS } from '../book.js';
import type { Glossary } from '../glossary.js';

export const OWN_EXAMPLE = `Feature: Our club's argument

  Example: Who serves after a tie-break?
    Given a match in which Ana serves first to Bea
    And the score has reached "6-6"
    When Ana wins 7 points
    Then Bea serves`;

export function GlossarySection({
  glossary: { steps, parameters },
}: {
  glossary: Glossary;
}): JSX.Element {
  const titleOf = (topic: string): string =>
    PARTS[topic as keyof typeof PARTS] ?? 'More than one game';
  const titles = [...Object.values(PARTS), titleOf('')].filter((title) =>
    steps.some(({ topic }) => titleOf(topic) === title),
  );
  return (
    <section class="appendix" id="glossary">
      <h2>Write your own example</h2>
      <p>
        To settle a question that the book does not ask, write it with the steps below. Save it
        anywhere, say as <code>mine.feature</code>:
      </p>
      <pre>{OWN_EXAMPLE}</pre>
      <p>
        Then run <code>rulebook check mine.feature</code>. It tells you whether you were right, and
        writes a book like this one with your example in it.
      </p>
      <p>
        In this glossary of steps, a word in braces stands for a value, a slash separates
        alternatives, and letters in parentheses are optional. A step that ends in a colon takes a
        table.
      </p>
      {titles.map((title) => (
        <>
          <h3>{title}</h3>
          <ul class="glossary">
            {steps
              .filter(({ topic }) => titleOf(topic) === title)
              .map(({ pattern, use }) => (
                <li>
                  <code>{pattern}</code> {use && <small>{use}</small>}
                </li>
              ))}
          </ul>
        </>
      ))}
      <h3>Values</h3>
      <ul class="glossary">
        <li>
          <code>{'{int}, {float}, {string}'}</code>{' '}
          <small>a whole number · any number · text in quotes</small>
        </li>
        {parameters
          .filter(({ values }) => values.length > 0)
          .map(({ name, values }) => (
            <li>
              <code>{`{${name}}`}</code> <small>{values.join(' · ')}</small>
            </li>
          ))}
      </ul>
    </section>
  );
}
