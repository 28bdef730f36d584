// A Cucumber project of any size: ten folders, five Rules to a feature, five scenarios to a Rule.
const THINGS = 'kettle parcel invoice voucher ladder teapot blanket lantern basket ticket'.split(
  ' ',
);
const STATES = 'damaged late missing returned reserved discounted wrapped'.split(' ');
const [RULES, SCENARIOS] = [5, 5];

const STEPS = `import { Given } from '${import.meta.resolve('@cucumber/cucumber')}';
Given('order {int} holds these:', (order, table) => {});
Given('the {word} is {word}', (thing, state) => {});
Given('the refund is {int} dollars', function (dollars) { this.log(\`paid \${dollars}\`); });
`;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const wordsFor = (number) => [THINGS[number % THINGS.length], STATES[number % STATES.length]];

function scenario(number) {
  const [thing, state] = wordsFor(number);
  return `
    Scenario: Order ${number} has a ${state} ${thing}
      Given order ${number} holds these:
        | item | price |
        | ${thing} | ${number % 97} |
      When the ${thing} is ${state}
      Then the refund is ${number % 97} dollars`;
}

function rule(number) {
  const [thing, state] = wordsFor(number);
  return `
  @policy-${number}
  Rule: A ${state} ${thing} is refunded under policy ${number}
    The customer gets back what they paid for the ${thing}, by the way that they paid it.
${times(SCENARIOS, (at) => scenario(number * SCENARIOS + at)).join('\n')}`;
}

/** Its files, by their paths. */
export function largeProject(scenarios) {
  const features = times(scenarios / RULES / SCENARIOS, (number) => [
    `features/${wordsFor(number)[0]}s/${number}.feature`,
    `Feature: Refunds in shop ${number}\n${times(RULES, (at) => rule(number * RULES + at)).join('\n')}`,
  ]);
  return { 'steps.mjs': STEPS, ...Object.fromEntries(features) };
}
