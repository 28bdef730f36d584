import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';

interface Entry {
  id: string;
  title: string;
  place: string;
  words: string;
}

const MOST_SHOWN = 30;

/** Lower-case words, each after a space. A rule number such as 2.1.3 stays one word. */
function wordsOf(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+(?:\.\d+)*/gu) ?? [])
    .map((word) => ` ${word}`)
    .join('');
}

/** Rules and chapters first, then examples. The page itself is the index. */
function entries(): Entry[] {
  const own =
    ':scope > :is(h3, h4, .sources, .prose), :scope > * > h5, :scope > .example-body .steps, :scope > .rows td:not(:last-child)';
  return ['.rule', '.chapter', '.example'].flatMap((kind) =>
    [...document.querySelectorAll(kind)].map((element) => {
      const above = (selector: string): string | undefined =>
        element.closest(selector)?.querySelector('h2, h3')?.textContent;
      const title = element.querySelector('h3, h4, h5')?.textContent ?? '';
      const source = element.querySelector(':scope > .sources')?.textContent;
      const texts = [...element.querySelectorAll(own)].map((part) => part.textContent);
      const place = [above('.part'), above('.chapter'), kind === '.example' ? 'example' : source]
        .filter(Boolean)
        .join(' · ');
      return {
        id: element.id,
        title,
        place,
        words: wordsOf([above('.part'), title, ...texts].join(' ')),
      };
    }),
  );
}

export function Search(): JSX.Element {
  const [query, setQuery] = useState('');
  const index = useMemo(entries, []);
  const wanted = wordsOf(query).match(/ \S+/g) ?? [];
  const matches = (words: string): boolean => wanted.every((word) => words.includes(word));
  const inHeading = (entry: Entry): number =>
    Number(matches(wordsOf(`${entry.title} ${entry.place}`)));
  const found =
    wanted.length === 0
      ? []
      : index.filter((entry) => matches(entry.words)).sort((a, b) => inHeading(b) - inHeading(a));

  function onKeyDown({ key, target }: KeyboardEvent): void {
    if (key === 'Enter' && target instanceof HTMLInputElement && found.length > 0) {
      location.hash = found[0].id;
      setQuery('');
    }
    if (key === 'Escape') setQuery('');
  }

  return (
    <div onKeyDown={onKeyDown}>
      <input
        type="search"
        aria-label="Search the rules"
        placeholder="Search: deuce, split, 2.1.3"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <div class="found" hidden={wanted.length === 0}>
        <p role="status">
          {found.length > MOST_SHOWN
            ? `The first ${MOST_SHOWN} of ${found.length}`
            : `${found.length || 'Nothing'} found`}
        </p>
        <ol>
          {found.slice(0, MOST_SHOWN).map(({ id, title, place }) => (
            <li>
              <a href={`#${id}`} onClick={() => setQuery('')}>
                {title} <small>{place}</small>
              </a>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
