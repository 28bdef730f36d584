/** A move or an option that the rules do not allow. The code is stable; the wording may improve. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
