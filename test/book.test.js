import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadConfiguration, runCucumber } from '@cucumber/cucumber/api';
import { PassThrough } from 'node:stream';
import { expect } from 'chai';
import { readBook, runsIn } from '../src/book/book.js';
import { readLink } from '../src/book/board/link.js';
import { renderBook } from '../src/book/render.js';
import { answer } from '../src/protocol/answer.js';

const envelopes = [];
const environment = { stdout: new PassThrough().resume() };
const { runConfiguration } = await loadConfiguration(
  { file: false, provided: { import: ['step_definitions/**/*.ts'] } },
  environment,
);
await runCucumber(runConfiguration, environment, (envelope) => envelopes.push(envelope));
const whole = readBook(envelopes);
const book = { ...whole, chapters: whole.chapters.filter(({ part }) => part !== 'commands') };
const html = await renderBook(book, {});
const anchors = [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);

test('every Rule of a game has an example and a source', () => {
  const rules = book.chapters.flatMap((chapter) => chapter.rules);
  const lacking = rules.filter(
    (rule) => rule.sources.length === 0 || !rule.examples.some(({ rows }) => rows.length > 0),
  );
  expect(rules).not.to.have.length(0);
  expect(lacking.map(({ title }) => title)).to.deep.equal([]);
});

test('every example of a game belongs to a Rule', () => {
  expect(book.chapters.flatMap(({ examples }) => examples.map(({ title }) => title))).to.deep.equal(
    [],
  );
});

test('every step is used', () => {
  expect(
    whole.glossary.steps.filter(({ use }) => !use).map(({ pattern }) => pattern),
  ).to.deep.equal([]);
});

test('the book is under 1.5 MB', () => {
  expect(Buffer.byteLength(html)).to.be.below(1_500_000);
});

test('anchors are unique, and every link within the book has one', () => {
  expect(new Set(anchors).size).to.equal(anchors.length);
  const links = [...html.matchAll(/ href="#(?!try\/)([^"$]+)"/g)].map(([, id]) => id);
  expect(anchors).to.include.members(links);
});

test('examples that did not run are never shown as passed', async () => {
  const unrun = readBook(envelopes.filter((envelope) => envelope.gherkinDocument));
  expect(new Set(runsIn(unrun.chapters).map(({ result }) => result.status))).to.deep.equal(
    new Set(['not run']),
  );
  expect(await renderBook(unrun, {})).not.to.include('✓');
});

test('every anchor that has been released is still in the book', () => {
  expect(anchors).to.include.members(
    readFileSync('test/released/anchors.txt', 'utf8').trim().split('\n'),
  );
});

test('links to saved games that have been released still open the same game', () => {
  for (const { link, shows } of JSON.parse(readFileSync('test/released/links.json', 'utf8'))) {
    expect(answer(readLink(link)).state).to.deep.include(shows);
  }
});
