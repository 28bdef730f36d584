import type { DataTable, Step } from '@cucumber/messages';
import type { JSX } from 'preact';

/** Steps as they were written. In an outline, `columns` are the names that stand for values. */
export function Steps({
  steps,
  columns = [],
  stoppedAt,
}: {
  steps: readonly Step[];
  columns?: string[];
  stoppedAt?: number;
}): JSX.Element {
  return (
    <ul class="steps">
      {steps.map(({ keyword, text, dataTable, docString, location }) => (
        <li class={location.line === stoppedAt ? 'stopped' : undefined}>
          <b>{keyword}</b>
          <div>
            {withVariables(text, columns)}
            {dataTable && table(dataTable, columns)}
            {docString && <pre>{docString.content}</pre>}
          </div>
        </li>
      ))}
    </ul>
  );
}

function withVariables(text: string, columns: string[]): (string | JSX.Element)[] {
  return text
    .split(/(<[^<>]+>)/)
    .map((part, index) =>
      index % 2 === 1 && columns.includes(part.slice(1, -1)) ? (
        <var>{part.slice(1, -1)}</var>
      ) : (
        part
      ),
    );
}

function table({ rows }: DataTable, columns: string[]): JSX.Element {
  return (
    <table class={rows[0].cells.length > 5 ? 'data wide' : 'data'}>
      {rows.map(({ cells }) => (
        <tr>
          {cells.map(({ value }) => (
            <td>{withVariables(value, columns)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}
