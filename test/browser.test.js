/* global document, window, axe */
import { readFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import axeCore from 'axe-core';
import { expect } from 'chai';
import { chromium } from 'playwright-core';
import { CHROMIUM, NO_BROWSER } from './support/browser.js';
import { always } from './support/processes.js';
import { rulebook } from './support/rulebook.js';
import { scratchFolder } from './support/scratch.js';

const MARKUP = '<script>window.ran=1</script><img/src=x/onerror=window.ran=1>';
const NAME = '<script>window.ran=1</script>';
const MARKED_UP = `Feature: ${MARKUP}
  ${MARKUP} ![picture](picture.png) [link](javascript:window.ran=1)
  Rule: ${MARKUP}
    Example: ${MARKUP}
      Given a match in which ${NAME} serves first to Bea
      Then the call is "${MARKUP}"
    Example: Never defined
      Given ${MARKUP}
`;
const PHONE = { viewport: { width: 390, height: 800 } };

describe('the book in a browser', { skip: NO_BROWSER }, () => {
  const folder = scratchFolder({
    'marked.feature': MARKED_UP,
    'broken.feature': `Feature: A\nExample: B\nGiven x\n${MARKUP}`,
  });
  let browser;

  before(async () => {
    const books = {
      whole: [],
      failing: ['marked.feature'],
      foreign: [
        'marked.feature',
        '--',
        ...always({ state: { call: `${MARKUP}!`, [MARKUP]: MARKUP } }),
      ],
      broken: ['broken.feature'],
    };
    await Promise.all(
      Object.entries(books).map(([name, args]) =>
        rulebook(folder, ['check', '--out', name, ...args]),
      ),
    );
    browser = await chromium.launch({ executablePath: CHROMIUM });
  });
  after(() => browser?.close());

  const urlOf = (book, hash = '') => pathToFileURL(path.join(folder, book, 'index.html')) + hash;

  /** Every visit also checks that the page fetched nothing and raised no error. */
  async function visit(url, options, use) {
    const page = await browser.newPage(options);
    const trouble = [];
    page.on(
      'request',
      (request) =>
        request.isNavigationRequest() ||
        request.url().startsWith('data:') ||
        trouble.push(request.url()),
    );
    page.on('pageerror', (error) => trouble.push(error.message));
    await page.addInitScript(() => (Math.random = () => 0.5)); // the same fresh Uno deal every time
    await page.goto(url);
    await use(page);
    await page.close();
    expect(trouble).to.deep.equal([]);
  }

  async function expectAccessible(page) {
    await page.evaluate(axeCore.source);
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.deep.equal([]);
  }

  async function expectNoSidewaysScroll(page) {
    const overflow = await page.evaluate(() =>
      [document.documentElement, document.querySelector('dialog')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    );
    expect(overflow).to.deep.equal([0, 0]);
  }

  test('the whole book has no axe violation, in light at a desk and in dark on a phone', async () => {
    await Promise.all([
      visit(urlOf('whole'), { colorScheme: 'light' }, expectAccessible),
      visit(urlOf('whole'), { colorScheme: 'dark', ...PHONE }, async (page) => {
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
      }),
    ]);
  });

  for (const book of ['failing', 'foreign', 'broken']) {
    test(`a ${book} run shows its trouble at the top, and markup in it stays text`, () =>
      visit(urlOf(book), PHONE, async (page) => {
        expect(await page.locator('.failures').innerText())
          .to.include(MARKUP)
          .and.include('.feature')
          .and.not.match(/^\s+at /m);
        expect(
          await page.locator('main script, main img, main a[href^=javascript], .passed').count(),
        ).to.equal(0);
        expect(await page.evaluate(() => window.ran)).to.equal(undefined);
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
      }));
  }

  test('every rule and example can be read with JavaScript off, and in print', () =>
    visit(urlOf('whole'), { javaScriptEnabled: false }, async (page) => {
      const written = readFileSync(path.join(folder, 'whole/index.html'), 'utf8').match(
        /class="(rule|example)"/g,
      );
      for (const media of ['screen', 'print']) {
        await page.emulateMedia({ media });
        expect(await page.locator(':is(.rule, .example):visible').count()).to.equal(written.length);
      }
    }));

  test('it works as a static site, and an anchor scrolls to its rule', async () => {
    const html = readFileSync(path.join(folder, 'whole/index.html'));
    const server = createServer((_, response) => response.end(html)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const id = 'bowling/a-spare-is-worth-ten-plus-the-next-ball';
    await visit(`http://127.0.0.1:${server.address().port}/#${id}`, {}, async (page) => {
      expect((await page.locator(`[id="${id}"]`).boundingBox()).y).to.be.within(50, 120);
    }).finally(() => server.close());
  });
});
