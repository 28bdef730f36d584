import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadConfiguration, runCucumber } from '@cucumber/cucumber/api';
import { PassThrough } from 'node:stream';
import { expect } from 'chai';
import { readBook, rulebookOf, runsIn } from '../src/book/index.js';
import { THE_RULES } from '../src/suite/cucumber.js';

const envelopes = [];
const environment = { stdout: new PassThrough().resume() };
const { runConfiguration } = await loadConfiguration(
  { file: false, provided: { paths: THE_RULES, import: ['step_definitions/*.ts'] } },
  environment,
);
await runCucumber(runConfiguration, environment, (envelope) => envelopes.push(envelope));
const book = readBook(envelopes);
const html = await rulebookOf(envelopes, {});
const anchors = [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);

test('every Rule of a game has an example and a source', () => {
  const rules = book.chapters.flatMap((chapter) => chapter.rules);
  const lacking = rules.filter(
    (rule) => rule.ownTags.length === 0 || !rule.examples.some(({ rows }) => rows.length > 0),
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
    book.glossary.steps.filter(({ uses }) => uses === 0).map(({ pattern }) => pattern),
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
  expect(
    await rulebookOf(
      envelopes.filter((envelope) => envelope.gherkinDocument),
      {},
    ),
  ).not.to.include('✓');
});

test('every anchor that has been released is still in the book', () => {
  expect(anchors).to.include.members(
    readFileSync('test/released/anchors.txt', 'utf8').trim().split('\n'),
  );
});
