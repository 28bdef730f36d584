// Another domain than ours, with one of each thing that can happen in a run.
import assert from 'node:assert';
import {
  After,
  AfterAll,
  Before,
  defineParameterType,
  Given,
  Then,
  When,
} from '@cucumber/cucumber';

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="40"><rect width="120" height="40" fill="teal"/></svg>';

let points;
let tries = 0;

defineParameterType({ name: 'drink', regexp: /(?:green|black) tea|tea/ });

Before({ name: 'open the drawer', tags: '@drawer' }, () => {});
After({ tags: '@drawer' }, () => assert.fail('the drawer is jammed'));
AfterAll(() => assert(!process.env.SHOP_ALARM, 'the alarm would not set'));

Given('a member with {int} points', (count) => void (points = count));
When('she spends {int} dollars', (dollars) => void (points += dollars));
When('she buys:', (basket) => assert.equal(basket.hashes()[0].item, 'tea | 1kg'));
Then('her receipt reads:', (text) => assert.equal(text, '# Thank you'));
Then('she has {int} points', (count) => assert(points === count, `she has ${points}`));

Given('a gift card', () => 'pending');
Given('a coupon for {drink}', (drink) => assert(drink));
Given(/^a coupon for .*$/, () => {});
Given('the scales are away', () => 'skipped');
Given('the card reader answers', () => assert(++tries > 1, 'the card reader timed out'));
Given('un article est abîmé', () => {});

Given('the camera records', function () {
  this.log('<b>till 3</b> is in view');
  this.attach(Buffer.from('{"frames":24}'), { mediaType: 'application/json', fileName: 'a.json' });
  this.attach(Buffer.from(PICTURE), 'image/svg+xml');
  this.attach(Buffer.from('%PDF'), { mediaType: 'application/pdf', fileName: 'sale.pdf' });
  this.link('https://example.com/sale', 'javascript:void(0)');
});
