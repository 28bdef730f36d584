import type { Readable, Writable } from 'node:stream';

/** What a command may touch, so that the features can run it without a new process. */
export interface Io {
  stdin: Readable;
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  cwd: string;
}

export const EXIT = { ok: 0, ruleBroken: 1, unusable: 2 } as const;
