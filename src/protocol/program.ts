import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../input-error.js';
import { lineBatches, LONGEST_LINE } from './lines.js';
import { readReply, type Reply, type Request } from './messages.js';

const STDERR_KEPT = 2000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Another program, started once and asked one request at a time. */
export class Program {
  /** Why it cannot be used any more, once that is so. */
  failure: InputError | null = null;

  private readonly child: ChildProcessWithoutNullStreams;
  private readonly command: string;
  private readonly timeout: number;
  private readonly closed: Promise<unknown>;
  private waiting: { resolve(reply: Reply): void; reject(error: Error): void } | null = null;
  private lastRequest = '';
  private stderr = '';
  private stopping = false;

  /** `timeout` is the seconds allowed for each reply. */
  constructor([file, ...args]: string[], cwd: string, timeout: number) {
    this.command = [file, ...args].join(' ');
    this.timeout = timeout;
    // A process group of its own lets us end whatever it starts, too.
    this.child = spawn(file, args, { cwd, detached: process.platform !== 'win32' });
    this.closed = new Promise((resolve) => this.child.on('close', resolve));
    this.child.on('error', (error: NodeJS.ErrnoException) => {
      this.fail(
        `could not be started: ${error.code === 'ENOENT' ? 'there is no such program' : error.message}`,
      );
    });
    this.child.on('exit', async (code, signal) => {
      await this.drained();
      if (!this.stopping)
        this.fail(`exited with ${signal ?? `code ${code}`} before the run was over`);
    });
    this.child.stdin.on('error', () => {}); // a closed pipe shows up as an exit or as silence
    this.child.stderr
      .setEncoding('utf8')
      .on('data', (text: string) => (this.stderr = (this.stderr + text).slice(-STDERR_KEPT)));
    this.listen().catch(() => {}); // reading ends in an error when we close the pipe
    process.on('exit', this.kill);
    for (const signal of SIGNALS) process.on(signal, this.interrupt);
  }

  readonly ask = async (request: Request): Promise<Reply | null> => {
    if (this.failure) return null;
    this.lastRequest = JSON.stringify(request);
    const timer = setTimeout(
      () =>
        this.fail(
          `gave no reply in ${this.timeout} s. Does it end each reply with a newline, and flush its output? If it is only slow, raise --timeout`,
        ),
      this.timeout * 1000,
    );
    try {
      return await new Promise<Reply>((resolve, reject) => {
        this.waiting = { resolve, reject };
        this.child.stdin.write(`${this.lastRequest}\n`);
      });
    } finally {
      clearTimeout(timer);
    }
  };

  /** Closes its input, gives it a moment to leave, and then ends it. */
  async stop(): Promise<void> {
    this.stopping = true;
    this.child.stdin.end();
    await this.drained();
    this.kill();
    this.child.stdout.destroy();
    this.child.stderr.destroy();
    process.off('exit', this.kill);
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
  }

  /** The failure in full, with what is needed to look into it. */
  report(): string {
    const request = this.lastRequest && `\nThe last request: ${this.lastRequest}`;
    const stderr = this.stderr.trim()
      ? `\nIts last standard error:\n${this.stderr.replace(/\r/g, '').replace(/\t/g, '  ').trimEnd()}`
      : '\nIt wrote nothing to standard error.';
    return `${this.failure?.message}.${this.child.pid ? request + stderr : ''}`;
  }

  private async listen(): Promise<void> {
    for await (const lines of lineBatches(this.child.stdout)) {
      for (const line of lines) if (line?.trim() !== '') this.receive(line);
    }
  }

  private receive(line: string | null): void {
    if (this.failure || this.stopping) return;
    if (line === null)
      return this.fail(`flooded its output with a line of over ${LONGEST_LINE} characters`);
    const reply = readReply(line);
    if (!reply)
      return this.fail(
        `printed something that is not a reply: ${JSON.stringify(line.slice(0, 200))}. Logs belong on standard error`,
      );
    if (!this.waiting)
      return this.fail('flooded its output with more replies than there were requests');
    this.waiting.resolve(reply);
    this.waiting = null;
  }

  private fail(cause: string): void {
    this.failure ??= new InputError(`"${this.command}" ${cause}`);
    this.kill();
    this.waiting?.reject(this.failure);
    this.waiting = null;
  }

  /** Waits for its last output, but not for a child of its own that holds the pipes open. */
  private async drained(): Promise<void> {
    await Promise.race([this.closed, sleep(500, null, { ref: false })]);
  }

  private readonly kill = (): void => {
    const { pid } = this.child;
    try {
      if (pid) process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
    } catch {
      // It has gone already.
    }
  };

  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.kill();
    process.off(signal, this.interrupt);
    process.kill(process.pid, signal);
  };
}
