/** A move or an option that the rules do not allow. The code is stable; the wording may improve. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  readonly code: string;
  /** Where it happened, in the game's own terms: bowling gives the frame and the ball. */
  readonly place: Readonly<Record<string, number>>;

  constructor(code: string, message: string, place: Record<string, number> = {}) {
    super(message);
    this.code = code;
    this.place = place;
  }
}

/** Refuses what is not an object of known options: a misspelled one would be ignored unseen. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  const isObject = typeof options === 'object' && options !== null && !Array.isArray(options);
  if (!isObject)
    throw new RuleError('invalid-options', `expected an object with ${known.join(', ')}`);
  const stranger = Object.keys(options).find((name) => !known.includes(name));
  if (stranger === undefined) return;
  throw new RuleError(
    'invalid-options',
    `there is no option "${stranger}"; there are ${known.join(', ')}`,
  );
}

/** Whether this is a list of different names, none of them blank. */
export function areNames(names: unknown): names is string[] {
  const isName = (name: unknown): boolean => typeof name === 'string' && name.trim() !== '';
  return Array.isArray(names) && names.every(isName) && new Set(names).size === names.length;
}
