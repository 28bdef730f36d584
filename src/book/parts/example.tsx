import type { JSX } from 'preact';
import type { Example, Row } from '../book.js';
import { linkTo, type GameName } from '../board/link.js';
import { picture } from '../board/picture.js';
import { isBroken, type Result } from '../results.js';
import { Former } from './former.js';
import { Prose } from './prose.js';
import { Steps } from './steps.js';

const PLAYERS_DRAWN = 4;

const SIGNS = { passed: '✓', failed: '✗', undefined: '?', skipped: '–', 'not run': '○' };

export function ExampleBlock({
  example,
  file,
  level,
}: {
  example: Example;
  file: string;
  level: 'h4' | 'h5';
}): JSX.Element {
  const { id, title, prose, steps, tables, rows } = example;
  const Heading = level;
  const outline = tables.length > 0;
  const pictured: Row | undefined =
    rows.find((row) => isBroken(row.result)) ?? rows.find((row) => row.result.last) ?? rows[0];
  return (
    <div class="example" id={id}>
      <Former id={id} />
      <div class="example-head">
        <Heading>{title}</Heading>
        {!outline && <Outcome result={rows[0].result} />}
      </div>
      <div class="example-body">
        <div>
          <Prose text={prose} />
          <Steps
            steps={steps}
            columns={tables.flatMap((table) => table.header)}
            stoppedAt={pictured?.result.step?.line}
          />
          {!outline && <Trouble row={rows[0]} file={file} />}
        </div>
        {pictured && (
          <Figure
            result={pictured.result}
            caption={outline ? `Row ${rows.indexOf(pictured) + 1}` : undefined}
          />
        )}
      </div>
      {tables.map((table) => (
        <RowTable {...table} file={file} />
      ))}
    </div>
  );
}

function RowTable({
  title,
  header,
  rows,
  file,
}: Example['tables'][number] & { file: string }): JSX.Element {
  return (
    <table class="rows">
      {title && <caption>{title}</caption>}
      <thead>
        <tr>
          {header.map((name) => (
            <th>{name}</th>
          ))}
          <th>result</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <>
            <tr>
              {row.cells.map((cell) => (
                <td>{cell}</td>
              ))}
              <td>
                <Outcome result={row.result} />
              </td>
            </tr>
            {row.result.message && (
              <tr>
                <td colSpan={header.length + 1}>
                  <Trouble row={row} file={file} />
                </td>
              </tr>
            )}
          </>
        ))}
      </tbody>
    </table>
  );
}

function Outcome({ result }: { result: Result }): JSX.Element {
  const { status, last, lastAccepted, given } = result;
  const link =
    last &&
    lastAccepted &&
    !('refused' in last.reply && last.reply.refused.move === null) &&
    linkTo({
      game: last.request.game as GameName,
      names: last.request.game === 'tennis' ? last.names : undefined,
      options: last.request.options ?? {},
      moves: last.request.moves,
      at: Math.min(given, last.request.moves.length),
    });
  return (
    <span class="outcome">
      <span class={status.replace(' ', '-')}>{`${SIGNS[status]} ${status}`}</span>
      {link && (
        <a class="try" href={link}>
          Try it
        </a>
      )}
    </span>
  );
}

/** Why an example did not pass, and where. */
export function Trouble({ row, file }: { row: Row; file: string }): JSX.Element | null {
  const { message, step } = row.result;
  if (!message) return null;
  const line = step?.line ?? row.line;
  return (
    <p class={isBroken(row.result) ? 'trouble broken' : 'trouble'}>
      {message.slice(0, 2000)}
      <small>{`${step ? `“${step.text}” at ` : ''}${file}:${line}${row.cells.length > 0 ? `, with the row on line ${row.line}` : ''}`}</small>
    </p>
  );
}

function Figure({
  result: { last, lastAccepted },
  caption,
}: {
  result: Result;
  caption?: string;
}): JSX.Element | null {
  if (!last || 'unsupported' in last.reply) return null;
  const refused = 'refused' in last.reply ? last.reply.refused : null;
  // A game whose options were refused never began, so there is nothing to draw.
  const shown = refused?.move === null ? undefined : lastAccepted;
  return (
    <figure>
      {shown &&
        'state' in shown.reply &&
        picture(shown.request.game, shown.reply.state, shown.names, PLAYERS_DRAWN)}
      {refused && (
        <p class="refused">
          {`Refused: ${typeof refused.message === 'string' ? refused.message : refused.code}`.slice(
            0,
            500,
          )}
        </p>
      )}
      {caption && <figcaption>{caption} of the table</figcaption>}
    </figure>
  );
}
