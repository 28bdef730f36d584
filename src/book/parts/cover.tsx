import type { JSX } from 'preact';
import { PARTS, runsIn, tally, type Book, type Chapter, type Part } from '../book.js';
import { PREFIX } from '../board/link.js';
import { isBroken } from '../results.js';
import { Trouble } from './example.js';
import { STRATEGY } from './strategy.js';

/** How the run was made, as far as its messages do not say. */
export interface Circumstances {
  /** The command under test, if it was not the built-in games. */
  program?: string;
  /** The tag expression that chose the examples. */
  tags?: string;
  /** Why the program could not be tested, as when it died at start-up. */
  failure?: string;
  /** Whether c8 is about to write its report beside the book. */
  coverage?: boolean;
}

const BOARDS: Partial<Record<Part, string>> = {
  tennis: 'Score a match',
  bowling: 'Score a game',
  uno: 'Deal a round',
};

/** The parts that this run has chapters for. */
export function partsOf(book: Book): [Part, Chapter[]][] {
  return (Object.keys(PARTS) as Part[])
    .map((part): [Part, Chapter[]] => [
      part,
      book.chapters.filter((chapter) => chapter.part === part),
    ])
    .filter(([, chapters]) => chapters.length > 0);
}

export function Cover({ book, program, coverage }: { book: Book } & Circumstances): JSX.Element {
  return (
    <div class="cover" id="contents">
      <h1>The Game Rulebook</h1>
      <p class="lead">
        The rules of tennis scoring, ten-pin bowling and Uno, each shown by examples that a computer
        can check.
      </p>
      <RunLine book={book} program={program} />
      <Failures book={book} />
      <nav aria-label="Contents">
        <div class="shelf">
          {partsOf(book).map(([part, chapters]) => (
            <div class={`volume ${part}`}>
              <h2>
                <a href={`#${part}`}>{PARTS[part]}</a>
              </h2>
              <ChapterList chapters={chapters} />
              {BOARDS[part] && (
                <a class="try" href={PREFIX + part}>
                  {BOARDS[part]}
                </a>
              )}
            </div>
          ))}
        </div>
        <p class="also">
          <a href="#index">Index of official rules</a>
          <a href="#rulings">Our rulings</a>
          <a href="#out-of-scope">Out of scope</a>
          <a href="#glossary">Write your own example</a>
          <a href="cucumber.html">Cucumber's report</a>
          {coverage && <a href="coverage/index.html">Coverage</a>}
        </p>
      </nav>
    </div>
  );
}

export function ChapterList({ chapters }: { chapters: Chapter[] }): JSX.Element {
  return (
    <ol>
      {chapters.map((chapter) => (
        <li>
          <a href={`#${chapter.id}`}>{chapter.title}</a>
          {chapter.kata && <small> kata</small>}
          {runsIn([chapter]).some(({ result }) => isBroken(result)) && (
            <small class="failed"> ✗ failed</small>
          )}
        </li>
      ))}
      {chapters[0].part === 'uno' && (
        <li>
          <a href={`#${STRATEGY.id}`}>{STRATEGY.title}</a>
        </li>
      )}
    </ol>
  );
}

function RunLine({ book, program }: { book: Book; program?: string }): JSX.Element {
  const runs = runsIn(book.chapters);
  const when = book.started.toLocaleString('en-US', {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone: 'UTC',
  });
  const tail = `${program ? ` against “${program}”` : ''} on ${when} UTC.`;
  if (book.syntaxErrors.length > 0)
    return <p class="run failed">✗ Nothing ran, because a feature file could not be read.</p>;
  if (runs.length > 0 && runs.every(({ result }) => result.status === 'passed')) {
    return (
      <p class="run passed">{`✓ ${runs.length === 1 ? 'The one example' : `All ${runs.length} examples`} passed${tail}`}</p>
    );
  }
  const broken = runs.some(({ result }) => isBroken(result));
  return (
    <p
      class={broken ? 'run failed' : 'run'}
    >{`${broken ? '✗ ' : ''}${tally(runs)}. Checked${tail}`}</p>
  );
}

/** Enough to start on, without burying the contents. */
const FAILURES_SHOWN = 10;

function Failures({ book }: { book: Book }): JSX.Element | null {
  const broken = runsIn(book.chapters).filter(({ result }) => isBroken(result));
  if (broken.length + book.syntaxErrors.length === 0) return null;
  const items = broken.map((run) => (
    <li>
      <a href={`#${run.example.id}`}>{`${run.section.title}: ${run.example.title}`}</a>
      <Trouble row={run} file={run.chapter.file} />
    </li>
  ));
  return (
    <div class="failures">
      <h2>What went wrong</h2>
      {book.syntaxErrors.map(({ file, message }) => (
        <p class="trouble broken">
          {message}
          <small>{file}</small>
        </p>
      ))}
      {items.length > 0 && <ol>{items.slice(0, FAILURES_SHOWN)}</ol>}
      {items.length > FAILURES_SHOWN && (
        <details>
          <summary>{`${items.length - FAILURES_SHOWN} more`}</summary>
          <ol start={FAILURES_SHOWN + 1}>{items.slice(FAILURES_SHOWN)}</ol>
        </details>
      )}
    </div>
  );
}
