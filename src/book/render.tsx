import { createHash } from 'node:crypto';
import path from 'node:path';
import { build } from 'esbuild';
import { renderToString } from 'preact-render-to-string';
import { CODE, PACKAGE } from '../package-paths.js';
import { PARTS, type Book } from './book.js';
import { ChapterBlock } from './parts/chapter.js';
import { ChapterList, Cover, partsOf, type Circumstances } from './parts/cover.js';
import { GlossarySection } from './parts/glossary.js';
import { Indexes } from './parts/indexes.js';
import { StrategyChapter } from './parts/strategy.js';

/** The whole book as one HTML file that needs nothing else. */
export async function renderBook(book: Book, circumstances: Circumstances): Promise<string> {
  const [script, style] = await Promise.all([
    bundle(path.join(CODE, 'src/book/page/main.js')),
    bundle(path.join(PACKAGE, 'src/book/styles/index.css')),
  ]);
  // The browser is told to run our one script and to fetch nothing, whatever the text holds.
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${hash}'`;
  const parts = partsOf(book);
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>The Game Rulebook</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>
        <header>
          <a href="#contents">Contents</a>
          {parts.map(([part]) => (
            <a class="part-link" href={`#${part}`}>
              {PARTS[part]}
            </a>
          ))}
          <div id="search" role="search" />
        </header>
        <main>
          <Cover book={book} {...circumstances} />
          {parts.map(([part, chapters]) => (
            <section class={`part ${part}`} id={part}>
              <h2>{PARTS[part]}</h2>
              <nav aria-label={`Chapters on ${PARTS[part]}`}>
                <ChapterList chapters={chapters} />
              </nav>
              <div>
                {chapters.map((chapter, index) => (
                  <ChapterBlock chapter={chapter} number={index + 1} />
                ))}
                {part === 'uno' && <StrategyChapter number={chapters.length + 1} />}
              </div>
            </section>
          ))}
          <Indexes book={book} />
          <GlossarySection glossary={book.glossary} />
        </main>
        <footer>
          Made by game-rulebook from a run of its feature files. UNO is a trademark of Mattel, which
          has no part in this book.
        </footer>
        <dialog id="board" aria-labelledby="board-title" />
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'silent',
  });
  return outputFiles[0].text;
}
