/** The call, a file or a program could not be used. The message is for the person who ran it. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
