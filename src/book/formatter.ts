import path from 'node:path';
import { Formatter, type IFormatterOptions } from '@cucumber/cucumber';
import type { Envelope } from '@cucumber/messages';
import { readBook } from './book.js';
import type { Circumstances } from './parts/cover.js';
import { renderBook } from './render.js';

/** A path that is inside Cucumber's folder stays as it is; any other is shown from the user's. */
export function fileNameFrom(cucumberFolder: string, userFolder: string): (uri: string) => string {
  return (uri) =>
    uri.startsWith('..') ? path.relative(userFolder, path.resolve(cucumberFolder, uri)) : uri;
}

/**
 * Writes the book. It is a class and not a plugin because, after a Gherkin syntax error,
 * Cucumber closes a plugin's file before the plugin can write to it.
 */
export default class BookFormatter extends Formatter {
  private readonly envelopes: Envelope[] = [];
  private readonly circumstances: Circumstances;

  constructor(options: IFormatterOptions) {
    super(options);
    this.circumstances = options.parsedArgvOptions.book ?? {};
    options.eventBroadcaster.on('envelope', (envelope: Envelope) => this.envelopes.push(envelope));
  }

  override async finished(): Promise<void> {
    const book = readBook(this.envelopes, fileNameFrom(this.cwd, process.cwd()));
    this.log(await renderBook(book, this.circumstances));
    await super.finished();
  }
}
