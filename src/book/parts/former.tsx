import type { JSX } from 'preact';
import { formerAnchors } from '../games/former-anchors.js';

/** Keeps the links to a title that has since changed. */
export function Former({ id }: { id: string }): JSX.Element {
  return (
    <>
      {formerAnchors(id).map((former) => (
        <span id={former} />
      ))}
    </>
  );
}
