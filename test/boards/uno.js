import { test } from 'node:test';
import { expect } from 'chai';
import { unoRound } from './games.js';

export function unoCanBePlayed(visit) {
  const PASSED_AROUND = { seats: [null, null, null] };
  const cardsShown = (phone) => phone.board.locator(':is(.tray, .seats) .card:not(.back)').count();

  test('a new game is dealt against the computer players chosen', () =>
    visit('#try/uno', async (phone) => {
      await phone.choose('Plays as', 'Search');
      await phone.board.getByLabel('Stacking').check();
      await phone.press('Deal');
      await phone.shows('The first to 500 wins. House rules: stacking.');
      await phone.shows('deals, and turns up');
      expect(await phone.board.locator('.seats .card:not(.back)').count()).to.equal(0);
    }));

  test('a computer moves by itself and catches, and Undo goes back past its moves', () => {
    const hands = [
      ['red 1', 'red 2'],
      ['red 5', 'blue 5', 'blue 6'],
    ];
    return visit(unoRound(hands, { seats: [null, 'expert'] }), async (phone) => {
      await phone.press('red 1');
      expect(await phone.focused()).to.equal('red 2');
      await phone.wait(3000);
      await phone.shows('Bea catches Ana, who did not call Uno.');
      await phone.wait(1000);
      await phone.shows('Bea plays red 5.');
      await phone.press('Undo', 'Uno!', 'red 2');
      await phone.shows('Ana plays red 2 and calls Uno.');
      await phone.wait(3000);
      await phone.shows('Bea plays red 5.');
      expect(await phone.text('.story')).not.to.include('catches');
    });
  });

  test('a phone that is passed around shows a hand only to its player, and tells a bluff', () => {
    const hands = [['wild draw four', 'red 1', 'red 2'], ['blue 5'], ['blue 6']];
    return visit(unoRound(hands, PASSED_AROUND), async (phone) => {
      expect(await cardsShown(phone)).to.equal(0);
      await phone.press('I am Ana: show my hand');
      expect(await cardsShown(phone)).to.equal(3);
      await phone.press('wild +4', 'blue');
      expect(await cardsShown(phone)).to.equal(0);
      expect(await phone.focused()).to.equal('I am Bea: show my hand');
      await phone.press('I am Bea: show my hand', 'Challenge');
      await phone.shows('Bea challenges. Ana was bluffing, and takes 4 cards.');
      expect(await phone.text()).not.to.include('green');
      await phone.expectAccessible();
    });
  });

  test('a color is named with the hand in sight, and the focus is on a move that is open', () =>
    visit(unoRound([['red 1', 'blue 1', 'wild'], ['yellow 2']]), async (phone) => {
      await phone.press('any Wild', 'Cancel', 'any Wild');
      expect(await phone.button('blue 1').isVisible()).to.equal(true);
      expect(await phone.focused()).to.equal('red');
      await phone.press('blue');
      expect(await phone.focused()).to.equal('Draw 6 left');
      await phone.page.keyboard.press('Enter');
      await phone.shows('Bea draws green 1.');
      expect(await phone.focused()).to.equal('blue 1');
    }));

  test('the controls are the same whether or not there is anyone to catch', () =>
    visit(unoRound([['red 1', 'red 2'], ['blue 5'], ['blue 6']], PASSED_AROUND), async (phone) => {
      const controls = () => phone.board.locator('.controls').innerHTML();
      await phone.press('I am Ana: show my hand', 'red 1');
      const whileSilent = await controls();
      await phone.press('Uno!');
      await phone.shows('Ana calls Uno.');
      expect(await controls()).to.equal(whileSilent);
      await phone.press('Catch');
      await phone.shows('Refused');
      await phone.press('Undo', 'Catch');
      await phone.shows('Bea catches Ana');
    }));

  test('a round is scored, and the next one dealt', () =>
    visit(unoRound([['red 1'], ['wild'], ['blue 6']]), async (phone) => {
      await phone.press('red 1');
      await phone.shows('Ana wins the round, worth 56 points. Scores: Ana 56, Bea 0, Cleo 0.');
      await phone.press('Deal the next round');
      await phone.shows('Ana deals, and turns up');
    }));

  test('a low-score game tells who adds what, and ends with the offer of another', () => {
    const game = unoRound([['red 1'], ['wild'], ['blue 6']], {}, { scores: [20, 450, 0] });
    return visit({ ...game, options: { ...game.options, lowScore: true } }, async (phone) => {
      await phone.shows('The lowest score wins when someone reaches 500');
      await phone.press('red 1');
      await phone.shows('adds nothing. Bea adds 50 points. Cleo adds 6 points.');
      await phone.shows('Cleo wins the game.');
      await phone.press('New game');
      expect(await phone.board.getByLabel('Lowest score wins').isChecked()).to.equal(true);
    });
  });
}
