/* global document, window, axe, scrollY */
import { readFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import axeCore from 'axe-core';
import { expect } from 'chai';
import { chromium } from 'playwright-core';
import { runShop } from './book/shop.js';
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
const PHONE = { viewport: { width: 320, height: 700 } };
const RULE = 'bowling/a-spare-is-worth-ten-plus-the-next-ball';

/** axe takes a minute over the whole book, which `npm run bench -- book` gives it. */
function dropLookalikes() {
  for (const kind of [
    '.example',
    '.rule',
    '.chapter',
    '.glossary > li',
    'dl > div',
    '.appendix li',
  ]) {
    const seen = new Set();
    for (const block of document.querySelectorAll(kind)) {
      const before = seen.size;
      const part = block.closest('main > *').id;
      for (const { tagName, className, parentElement } of block.querySelectorAll('*'))
        seen.add([part, parentElement.className, tagName, className].join());
      if (seen.size === before) block.remove();
    }
  }
}

describe('the book in a browser', { skip: NO_BROWSER }, () => {
  const folder = scratchFolder({
    'marked.feature': MARKED_UP,
    'shop.ndjson': runShop(['--format', 'message']),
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
    await rulebook(folder, ['book', 'shop.ndjson', '--out', 'shop']);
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

  const topOf = async (page, id) => (await page.locator(`[id="${id}"]`).boundingBox()).y;

  async function expectAccessible(page, part = 'html') {
    await page.evaluate(axeCore.source);
    const { violations } = await page.evaluate(
      (one) => axe.run(one, { resultTypes: ['violations'] }),
      part,
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.deep.equal([]);
  }

  async function expectNoSidewaysScroll(page) {
    const overflow = await page.evaluate(
      () => document.documentElement.scrollWidth - window.innerWidth,
    );
    expect(overflow).to.equal(0);
  }

  test('the book has no axe violation, in light at a desk and in dark on a phone', async () => {
    for (const options of [{ colorScheme: 'light' }, { colorScheme: 'dark', ...PHONE }])
      await visit(urlOf('whole'), options, async (page) => {
        await expectNoSidewaysScroll(page);
        await page.evaluate(dropLookalikes);
        await expectAccessible(page);
      });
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
    await visit(`http://127.0.0.1:${server.address().port}/#${RULE}`, {}, async (page) => {
      expect(await topOf(page, RULE)).to.be.within(50, 120);
    }).finally(() => server.close());
  });

  test('a book for another domain has no axe violation, nor have the results of a search', () =>
    visit(urlOf('shop'), PHONE, async (page) => {
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
      await page.getByRole('combobox').fill('the till');
      await page.getByRole('option').first().waitFor();
      await expectAccessible(page, 'header');
    }));

  test("search is worked by the keys, closes at a tap elsewhere, and keeps the reader's place", () =>
    visit(urlOf('whole', `#${RULE}`), {}, async (page) => {
      const place = await page.evaluate(() => scrollY);
      const found = page.locator('.found');
      await page.locator('#search input').click();
      await page.keyboard.type('+2 on +2');
      await found.waitFor();
      await page.mouse.click(5, 400);
      await found.waitFor({ state: 'hidden' });
      await page.locator('#search input').click();
      await found.waitFor();
      await page.keyboard.press('ArrowDown');
      await page.locator('#found [aria-selected=true]', { hasText: 'With stacking' }).waitFor();
      expect(await page.evaluate(() => scrollY)).to.equal(place);

      await page.keyboard.press('Enter');
      await page.waitForURL(/#uno\/with-stacking/);
      await page.locator('[aria-current=true]', { hasText: 'House rules' }).waitFor();
      await page.goBack();
      await page.waitForFunction((was) => scrollY === was, place);
    }));

  test('"Rules only" keeps the place, survives a reload, and prints a game on a few pages', () =>
    visit(urlOf('whole', `#${RULE}`), {}, async (page) => {
      const examples = page.locator('.example:visible');
      await page.locator('#switch').check();
      expect(await topOf(page, RULE)).to.be.within(50, 120);
      await page.reload();
      expect(await examples.count()).to.equal(0);

      await page.addStyleTag({ content: '@media print { main > :not(#uno) { display: none } }' });
      const pages = (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g);
      expect(pages.length).to.be.within(2, 6);

      const example = await page.locator('.example').first().getAttribute('id');
      await page.evaluate((id) => (window.location.hash = id), example);
      await examples.first().waitFor();
    }));
});
