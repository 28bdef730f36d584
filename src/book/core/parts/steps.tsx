import type { DataTable, Step } from '@cucumber/messages';
import type { JSX } from 'preact';
import { unbroken } from './unbroken.js';

interface Props {
  steps: readonly Step[];
  /** In an outline: the names that stand for values, and the values if one row is being shown. */
  columns?: string[];
  values?: string[];
  /** The line of the step where the example stopped. */
  stoppedAt?: number;
}

type Fill = (text: string) => (string | JSX.Element)[];

const MOST_NARROW_COLUMNS = 5;

/** Steps as they were written. */
export function Steps({ steps, columns = [], values = columns, stoppedAt }: Props): JSX.Element {
  const fill: Fill = (text) =>
    text.split(/(<[^<>]+>)/).flatMap((piece) => {
      const column = columns.findIndex((name) => piece === `<${name}>`);
      return column === -1 ? unbroken(piece) : <var>{unbroken(values[column])}</var>;
    });
  return (
    <ul class="steps">
      {steps.map(({ keyword, text, dataTable, docString, location }) => (
        <li class={location.line === stoppedAt ? 'stopped' : undefined}>
          <b>{keyword}</b>
          <div>{fill(text)}</div>
          {dataTable && table(dataTable, fill)}
          {docString && (
            <pre>
              {docString.mediaType && <small>{fill(docString.mediaType)}</small>}
              <code>{fill(docString.content)}</code>
            </pre>
          )}
        </li>
      ))}
    </ul>
  );
}

function table({ rows }: DataTable, fill: Fill): JSX.Element {
  return (
    <div class={rows[0].cells.length > MOST_NARROW_COLUMNS ? 'data wide' : 'data'}>
      <table>
        {rows.map(({ cells }) => (
          <tr>
            {cells.map(({ value }) => (
              <td>{fill(value)}</td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}
