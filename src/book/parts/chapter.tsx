import type { JSX } from 'preact';
import { runsIn, tally, type Chapter, type Section } from '../book.js';
import { cite } from '../sources.js';
import { ExampleBlock } from './example.js';
import { Former } from './former.js';
import { Prose } from './prose.js';
import { Steps } from './steps.js';

export function ChapterBlock({
  chapter,
  number,
}: {
  chapter: Chapter;
  number: number;
}): JSX.Element {
  const { id, title, kata, file, rules } = chapter;
  return (
    <article class="chapter" id={id}>
      <Former id={id} />
      <p class="kicker">{`Chapter ${number}${kata ? ' · the kata' : ''}`}</p>
      <h3>
        <a href={`#${id}`}>{title}</a>
      </h3>
      <Body section={chapter} file={file} scope="chapter" />
      {rules.map((rule) => (
        <section class="rule" id={rule.id}>
          <Former id={rule.id} />
          <h4>
            <a href={`#${rule.id}`}>{rule.title}</a>
          </h4>
          {rule.sources.length > 0 && <p class="sources">{rule.sources.map(cite).join(' · ')}</p>}
          <Body section={rule} file={file} scope="rule" />
          {rule.examples.length === 0 && (
            <p class="trouble">This rule has no example, so nothing checks it.</p>
          )}
        </section>
      ))}
      <p class="colophon">{`${file}: ${tally(runsIn([chapter]))}`}</p>
    </article>
  );
}

function Body({
  section,
  file,
  scope,
}: {
  section: Section;
  file: string;
  scope: 'chapter' | 'rule';
}): JSX.Element {
  return (
    <>
      <Prose text={section.prose} />
      {section.background.length > 0 && (
        <div class="background">
          <p class="kicker">
            {scope === 'chapter'
              ? 'Every example in this chapter starts with'
              : 'The examples of this rule start with'}
          </p>
          <Steps steps={section.background} />
        </div>
      )}
      {section.examples.map((example) => (
        <ExampleBlock example={example} file={file} level={scope === 'rule' ? 'h5' : 'h4'} />
      ))}
    </>
  );
}
