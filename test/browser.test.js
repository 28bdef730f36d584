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
import { linkTo } from '../src/book/board/link.js';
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

  const board = (page) => page.locator('dialog');
  const press = (page, name) => board(page).getByRole('button', { name, exact: true }).click();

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

  test('a name stays text on a board too', () =>
    visit(urlOf('failing'), {}, async (page) => {
      await page.getByText('Try it').click();
      await press(page, `Point to ${NAME}`);
      expect(await board(page).innerText()).to.include('fifteen-love');
      expect(await page.evaluate(() => window.ran)).to.equal(undefined);
    }));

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

  test('search finds rules by word and by number, from the keyboard', () =>
    visit(urlOf('whole'), {}, async (page) => {
      for (let tabs = 0; tabs < 5; tabs++) await page.keyboard.press('Tab');
      await page.keyboard.type('2.1.3');
      expect(await page.locator('.found li').first().innerText()).to.include(
        'A strike is worth ten',
      );
      await page.keyboard.press('Escape');
      await page.keyboard.type('three points each');
      await page.locator('.found li').first().waitFor();
      await page.keyboard.press('Enter');
      await page.waitForURL(/#tennis\/three-points-each-is-deuce$/);
    }));

  test('"Try it" steps through an example, goes on, refuses, undoes, and survives a reload', () =>
    visit(urlOf('whole'), {}, async (page) => {
      const shows = async (text) => expect(await board(page).innerText()).to.include(text);
      await page
        .locator('.example', { hasText: 'The receiver takes the point after deuce' })
        .getByText('Try it')
        .press('Enter');
      await board(page).getByRole('button', { name: /^Next/ }).press('Enter');
      await shows('advantage out');
      const point = board(page)
        .getByRole('button', { name: /^Point to/ })
        .last();
      await point.click();
      await shows('game out');
      await point.click();
      await shows('Refused: the match is over');
      await press(page, 'Undo');
      await page.reload();
      await shows('advantage out');
      await page.keyboard.press('Escape');
      await board(page).waitFor({ state: 'hidden' });
    }));

  for (const [game, buttons, expected] of [
    ['tennis', ['Point to Player 2'], 'love-fifteen'],
    ['bowling', ['10', '7', '4'], '4 pins cannot fall with 3 standing'],
    ['uno', [], 'Ana'],
  ]) {
    test(`a fresh ${game} board works on a phone`, () =>
      visit(urlOf('whole', `#try/${game}`), PHONE, async (page) => {
        for (const name of buttons) await press(page, name);
        expect(await board(page).innerText()).to.include(expected);
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
      }));
  }

  test('an Uno card that does not fit is refused with the reason', () => {
    const position = {
      hands: [
        [
          'red 7',
          'blue 1',
          'green draw two',
          'yellow reverse',
          'red skip',
          'wild',
          'wild draw four',
        ],
        ['green 1'],
      ],
      discards: ['blue skip'],
      drawPile: [],
    };
    return visit(
      urlOf(
        'whole',
        linkTo({ game: 'uno', options: { players: ['Ana', 'Bea'], position }, moves: [], at: 0 }),
      ),
      {},
      async (page) => {
        await press(page, 'red 7');
        expect(await board(page).innerText()).to.include('red 7 does not match blue skip');
        await expectAccessible(page);
        await press(page, 'blue 1');
        expect(await board(page).innerText()).to.include('Bea to move');
      },
    );
  });

  test('a damaged link gets a message', async () => {
    const good = { game: 'bowling', options: {}, moves: [7, 2], at: 2 };
    for (const [hash, message] of [
      [linkTo(good).slice(0, -5), 'This link is damaged'],
      ['#try/chess', 'This link is damaged'],
      [linkTo({ ...good, moves: [7, 7] }), '7 pins cannot fall'],
      [linkTo({ ...good, moves: [7, 2, null] }), 'a move that cannot be read'],
    ]) {
      await visit(urlOf('failing', hash), {}, async (page) =>
        expect(await board(page).innerText()).to.include(message),
      );
    }
  });
});
