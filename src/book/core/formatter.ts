import { Formatter, type IFormatterOptions } from '@cucumber/cucumber';
import type { Envelope } from '@cucumber/messages';

/**
 * Gathers a run's messages, and writes a book of them. It is a class and not a plugin because,
 * after a Gherkin syntax error, Cucumber closes a plugin's file before the plugin can write to it.
 */
export abstract class BookFormatter<Options> extends Formatter {
  private readonly envelopes: Envelope[] = [];
  private readonly options: Options;

  constructor(options: IFormatterOptions) {
    super(options);
    this.options = options.parsedArgvOptions.book ?? {};
    options.eventBroadcaster.on('envelope', (envelope: Envelope) => this.envelopes.push(envelope));
  }

  /** `options` is what Cucumber's format options hold under "book". */
  protected abstract html(envelopes: Envelope[], options: Options): Promise<string>;

  override async finished(): Promise<void> {
    this.log(await this.html(this.envelopes, this.options));
    await super.finished();
  }
}
