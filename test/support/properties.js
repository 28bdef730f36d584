import fc from 'fast-check';

/** Checks a property with a fixed seed, so that a failure can be repeated. */
export function holds(numRuns, ...arbitrariesThenCheck) {
  fc.assert(fc.property(...arbitrariesThenCheck), { seed: 20261225, numRuns });
}

/** Makes any later write to the value throw. */
export function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

export function refusalOf(act) {
  try {
    act();
    return null;
  } catch (error) {
    if (error.name !== 'RuleError') throw error;
    return error;
  }
}
