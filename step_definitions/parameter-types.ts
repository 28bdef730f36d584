import { defineParameterType } from '@cucumber/cucumber';

defineParameterType({
  name: 'count',
  regexp: /an?|no|\d+/,
  transformer: (count) => ({ a: 1, an: 1, no: 0 })[count] ?? Number(count),
});

defineParameterType({
  name: 'side',
  regexp: /the server|the receiver/,
  transformer: (side) => side,
});

defineParameterType({
  name: 'call',
  regexp:
    /(?:love|fifteen|thirty|forty)-(?:love|fifteen|thirty|forty|all)|deuce|advantage (?:in|out)/,
  transformer: (call) => call,
});
