import { readFileSync } from 'node:fs';
import path from 'node:path';
import MarkdownIt from 'markdown-it';
import type { JSX } from 'preact';
import { PACKAGE } from '../../package-paths.js';

export const STRATEGY = { id: 'uno/the-best-way-to-play', title: 'The best way to play Uno' };

const readDoc = (name: string): string => readFileSync(path.join(PACKAGE, 'docs', name), 'utf8');

/** The manual's page on strategy, with its headings moved down and its chart put inside the book. */
export function StrategyChapter({ number }: { number: number }): JSX.Element {
  const chart = `data:image/svg+xml;base64,${btoa(readDoc('uno-strategy.svg'))}`;
  const text = readDoc('uno-strategy.md').replace(/^# .*/, '').replace(/^## /gm, '#### ');
  const html = new MarkdownIt().render(text).replace('uno-strategy.svg', chart);
  return (
    <article class="chapter" id={STRATEGY.id}>
      <p class="kicker">{`Chapter ${number} · an experiment`}</p>
      <h3>
        <a href={`#${STRATEGY.id}`}>{STRATEGY.title}</a>
      </h3>
      <div class="prose essay" dangerouslySetInnerHTML={{ __html: html }} />
      <p class="colophon">docs/uno-strategy.md: these figures were not measured in this run</p>
    </article>
  );
}
